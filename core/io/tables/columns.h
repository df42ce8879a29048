// Reads each column of a sheet as numbers or as words.
#pragma once

#include "core/data/table.h"
#include "core/io/files/read_progress.h"
#include "core/io/tables/cell_grid.h"

namespace neuronlab {

/// A cell that cannot be read becomes its column's flaw. Adds to `notes` what was interpreted.
std::vector<Column> readColumns(const Sheet& sheet, std::vector<std::string>& notes,
                                const ReadProgress& progress = {});

} // namespace neuronlab
