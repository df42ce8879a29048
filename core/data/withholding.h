// What of a table stays out of a file: a class list's names and addresses have no place in one.
#pragma once

#include "core/data/dataset.h"

namespace neuronlab {

/// For the confirmation of a save: the columns that are not in use, and what becomes of them. The
/// private ones are those that hold identifiers or free text.
std::vector<std::string> savingNotes(const Dataset& data);

/// Whether rows of a person's own were edited. The ranges and means from before would then tell
/// what an erased or changed row held.
bool mayTellOfFormerRows(const Table& table);

// These two take a dataset apart from its table, and need none of its values or targets. The rows
// that the model sees stay the same.

/// Empties the private columns. They keep their names and positions, which `predict` goes by.
void emptyPrivateColumns(Table& table, Dataset& data);

/// Removes every row, column, word and note that is not in use. Built-in data stay whole, as
/// everyone has them.
void keepOnlyWhatIsUsed(Table& table, Dataset& data);

} // namespace neuronlab
