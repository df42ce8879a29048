// Rows that have the table's shape yet cannot be meant as data, and the notes that name them.
#pragma once

#include "core/io/tables/cell_grid.h"

#include <span>

namespace neuronlab {

/// Adds a note with the rows' lines, unless there are none. `what` they are is in the plural.
void noteSkipped(const CellGrid& grid, std::span<const std::uint32_t> rows, std::string_view what,
                 Layout& layout);

/// Takes a second header, full marks and summaries from the layout's rows, with a note on each.
void skipRowsThatAreNoData(const CellGrid& grid, Layout& layout);

} // namespace neuronlab
