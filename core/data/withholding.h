// What of a table stays out of a file: a class list's names and addresses have no place in one.
#pragma once

#include "core/data/dataset.h"

namespace neuronlab {

/// For the confirmation of a save: names the private columns, which are those that are not in use
/// and hold identifiers or free text. Nothing if there are none.
std::optional<std::string> withheldNote(const Dataset& data);

// These two take a dataset apart from its table, and need none of its values or targets. The rows
// that the model sees stay the same.

/// Empties the private columns. They keep their names and positions, which `predict` goes by.
void emptyPrivateColumns(Table& table, Dataset& data);

/// Removes every row, column, word and note that is not in use. Built-in data stay whole, as
/// everyone has them.
void keepOnlyWhatIsUsed(Table& table, Dataset& data);

} // namespace neuronlab
