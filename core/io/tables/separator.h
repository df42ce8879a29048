// Finds what stands between the cells of a text.
#pragma once

#include "core/io/tables/cell_grid.h"

namespace neuronlab {

char markOf(Separator separator);

/// Judged by the first lines.
Separator findSeparator(std::string_view text);

/// The same cells without the empty ones, as if several separators in a row were one.
CellGrid withoutEmptyCells(const CellGrid& grid);

} // namespace neuronlab
