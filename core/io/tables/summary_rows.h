// Knows the totals, averages and other statistics that people write below a table.
#pragma once

#include "core/io/tables/cell_grid.h"

#include <span>

namespace neuronlab {

/// In small letters. A label of these and the next alone, such as "class average", marks a summary.
std::span<const std::string_view> summaryWords();
std::span<const std::string_view> qualifyingWords();

/// These mark one only where the numbers agree, since Max and Min are people too.
std::span<const std::string_view> extremeWords();

/// Those of `rows` that sum the others up: subtotals anywhere, and a block of statistics at the
/// end.
std::vector<std::uint32_t> summaryRows(const CellGrid& grid, std::span<const std::uint32_t> rows);

} // namespace neuronlab
