// Finds where a grid's table begins: below any titles, its header and a row of units.
#pragma once

#include "core/io/tables/cell_grid.h"

#include <optional>

namespace neuronlab {

struct Heading {
    std::optional<std::size_t> header;
    std::size_t firstData = 0;
    std::size_t usualWidth = 0; ///< Of the rows of data.
    std::size_t usualReach = 0;
};

/// `header` says whether there is one, where that is known. The grid must have a row.
Heading findHeading(const CellGrid& grid, bool isSpaced, std::optional<bool> header);

/// A line of prose rather than of the table: one text alone, or a comment that begins with #.
bool isRemark(const CellGrid& grid, std::size_t row);

} // namespace neuronlab
