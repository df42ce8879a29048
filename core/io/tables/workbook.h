// Reads a sheet of an .xlsx workbook.
#pragma once

#include "core/io/files/read_progress.h"
#include "core/io/tables/cell_grid.h"
#include "core/io/tables/read_options.h"

#include <QIODevice>

namespace neuronlab {

/// The sheet that the options name, or else the first that holds a table. `file` is a zip archive.
/// Throws a Refusal, which names any other kind of archive.
Sheet readWorkbook(QIODevice& file, const ReadOptions& options, const ReadProgress& progress);

} // namespace neuronlab
