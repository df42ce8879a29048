// Turns the chosen columns into the numbers that a model takes in.
#pragma once

#include "core/data/dataset.h"

namespace neuronlab {

/// Sets `inputs`, `values` and `isTruthTable` from these columns and rows of the dataset's table,
/// and notes how words were coded. Throws a Refusal past the limits.
void codeInputs(Dataset& data, const std::vector<std::size_t>& columns,
                const std::vector<std::size_t>& rows);

/// Whether every combination of two values for each input stands exactly once in the rows.
bool isTruthTable(const std::vector<double>& values, std::size_t inputs);

/// Likewise, but two points to fit are none.
bool isTruthTable(const Dataset& data);

/// Refuses a column that holds, in one of `rows`, a number too large to be squared.
void requireModestNumbers(const Column& column, const std::vector<std::size_t>& rows);

} // namespace neuronlab
