// Codes rows that a model has not met, from a file or typed in, as its own rows were coded.
#pragma once

#include "core/data/dataset.h"

namespace neuronlab {

/// A column of the training table that feeds the model.
struct InputField {
    std::string name;
    std::size_t column = 0;         ///< In the training table.
    std::vector<std::string> words; ///< All that its cells may hold. Empty for numbers.
    std::size_t firstInput = 0;     ///< Among the dataset's inputs.
    std::size_t inputs = 1;
};

/// In the order of the dataset's inputs.
std::vector<InputField> inputFieldsOf(const Dataset& data);

/// A row as in Dataset::values, from a text for each input column. An empty text gives NaN.
/// Throws a Refusal that names the column of a text that is no number, or an unknown word.
std::vector<double> typedRow(const Dataset& data, std::span<const std::string> cells);

/// Whether the table has a header, with the name of every input column in some letter case.
bool namesEveryInput(const Dataset& data, const Table& table);

/// Where in `table` each input column stands: by name, or by position if either table has no
/// header. Looks at no cells. Throws a Refusal that names what is missing.
std::vector<std::size_t> matchColumns(const Dataset& data, const Table& table);

struct NewRows {
    std::vector<double> values;     ///< As Dataset::values.
    std::vector<std::string> notes; ///< Empty cells, and columns that were matched by position.
};

/// Throws a Refusal that names a missing column, an unknown word or a cell that is no number.
NewRows newRows(const Dataset& data, const Table& table);

} // namespace neuronlab
