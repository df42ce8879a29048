// The different values of a column, sorted and named: its classes, or the words to code.
#pragma once

#include "core/data/table.h"

namespace neuronlab {

struct Levels {
    static constexpr std::uint32_t none = UINT32_MAX;

    std::vector<std::string> names;    ///< Numbers by value, then words in any letter case.
    std::vector<std::uint32_t> ofRow;  ///< An index into `names`, or `none` for an empty cell.
    std::vector<std::uint32_t> pinned; ///< The levels of the column's pinned cells.
};

/// Words that are the same number, such as +1 and 1, are one level.
Levels levelsOf(const Column& column);

/// The level of exactly this name, or else the first that differs from it only in letter case.
std::optional<std::uint32_t> findLevel(const Levels& levels, const std::string& name);

/// The levels that occur in `rows` or are pinned, in rising order.
std::vector<std::uint32_t> levelsIn(const Levels& levels, const std::vector<std::size_t>& rows);

/// Gives a lone level its opposite: 1 for 0, "yes" for "no". That of 1 is −1 where `bipolar`.
void addOpposite(Levels& levels, bool bipolar);

/// Whether a word says yes, so that a column of it and its opposite needs no further label.
bool meansTrue(const std::string& word);

/// How many cells are not empty.
std::size_t filledCells(const Column& column);

/// The column's different cells, pinned ones too, in rising order. Stops once past `most`.
std::vector<double> distinctCells(const Column& column, std::size_t most = SIZE_MAX);

} // namespace neuronlab
