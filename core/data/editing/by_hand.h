// Data to make by hand: a sheet to draw on, and room for one more input.
#pragma once

#include "core/data/dataset.h"
#include "core/data/editing/row_edit.h"

namespace neuronlab {

inline constexpr std::size_t maxTruthTableInputs = 8;

/// Two inputs from −1 to 1, and a few rows of two classes. It stays a hand exercise at any size.
DatasetPtr blankData();

/// A truth table doubles its rows, and other data get zeros. Throws a Refusal past the limits.
DatasetPtr withInputAdded(const Dataset& data);

/// A row to add, like this one. An empty cell becomes 0, or a first word: the mean that fills it,
/// or another row's value, would stay in the table and tell of rows that are erased later.
RowContent rowLike(const Examples& examples, std::uint32_t row);

} // namespace neuronlab
