// Finds what stands between the cells of a text.
#pragma once

#include "core/io/tables/grid.h"

namespace neuronlab {

char markOf(Separator separator);

/// Judged by the first lines.
Separator findSeparator(std::string_view text);

/// The same cells without the empty ones, as if several separators in a row were one.
Grid withoutEmptyCells(const Grid& grid);

} // namespace neuronlab
