// The one reader of tables: CSV, TSV, columns separated by spaces, ARFF and workbooks.
#pragma once

#include "core/data/table.h"
#include "core/io/files/read_progress.h"
#include "core/io/tables/cell_grid.h"
#include "core/io/tables/read_options.h"

#include <QByteArray>
#include <QString>

namespace neuronlab {

/// Throws a Refusal that names the cause and, where there is one, the line and the column.
/// Throws ReadCancelled if the watch stops it. The table tells how it was read.
Table readTable(const QByteArray& bytes, const std::string& title, const ReadOptions& options = {},
                const ReadWatch& watch = {});

/// Likewise. The title is the file's name.
Table readTableFile(const QString& path, const ReadOptions& options = {},
                    const ReadWatch& watch = {});

/// The first stage of those, for a caller that needs the cells as they were written.
Sheet readSheet(const QByteArray& bytes, const ReadOptions& options);

} // namespace neuronlab
