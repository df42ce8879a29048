// Splits separated text into cells, and finds which separator it uses.
#pragma once

#include "core/io/grid.h"
#include "core/io/read_progress.h"

namespace neuronlab {

/// A tab, a semicolon, a bar, a comma or a space, judged by the first lines.
char findSeparator(std::string_view text);

/// With `mergeRuns`, and always for spaces, several separators in a row count as one.
/// Refuses a quotation that never ends, and text far past the limits.
Grid splitCells(std::string_view text, char separator, bool mergeRuns,
                const ReadProgress& progress);

} // namespace neuronlab
