// Carries a row edit from the units of the plots back into the cells of the table.
#pragma once

#include "core/data/row_edit.h"

namespace neuronlab {

/// The edit must fit the examples. Rows and columns that are not in use stay as they are.
Table editedTable(const Examples& examples, const RowEdit& edit);

} // namespace neuronlab
