// The one reader of tables: CSV, TSV, columns separated by spaces, and ARFF.
#pragma once

#include "core/data/table.h"
#include "core/io/grid.h"
#include "core/io/read_progress.h"

#include <QByteArray>
#include <QString>

namespace neuronlab {

/// Whatever is not given is found from the text. ARFF declares both.
struct ReadOptions {
    std::optional<bool> header;
    std::optional<char> separator; ///< A space stands for any run of spaces and tabs.
};

/// Throws a Refusal that names the cause and, where there is one, the line and the column.
/// Throws ReadCancelled if the watch stops it. The table tells its header and its separator.
Table readTable(QByteArray bytes, const std::string& title, const ReadOptions& options = {},
                const ReadWatch& watch = {});

/// Likewise. The title is the file's name.
Table readTableFile(const QString& path, const ReadOptions& options = {},
                    const ReadWatch& watch = {});

/// The first stage of those, for a caller that needs the cells as they were written.
Sheet readSheet(QByteArray bytes, const ReadOptions& options, const ReadProgress& progress = {});

} // namespace neuronlab
