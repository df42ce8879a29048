// Classes that a table spells out in other columns: one column of 0 and 1 for each, or a code.
#pragma once

#include "core/data/column_references.h"
#include "core/data/dataset.h"

namespace neuronlab {

/// This column and its neighbours, if together they have exactly one 1 in each row and leave the
/// table an input. Otherwise none.
Columns classColumnsAround(const Table& table, std::size_t column);

/// With one more column, whose word in each row is the name of the column that has the 1 there.
/// Throws a Refusal that names a row with no 1, or with several.
Table withJoinedClasses(Table table, const Columns& columns);

/// The targets as the file has them: for a joined column, those that it was made from.
Columns targetsInFile(const Dataset& data);

/// The columns that only say the target's class again, so that nothing is learned from them.
/// Rising.
Columns columnsGivingAway(const Table& table, std::size_t target);

} // namespace neuronlab
