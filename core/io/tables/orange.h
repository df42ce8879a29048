// The header of Orange's .tab files: a line of names, one of types, and one of flags.
#pragma once

#include "core/io/tables/heading.h"

namespace neuronlab {

struct OrangeHeader {
    Heading heading;
    bool hasFlags = false; ///< Their line is blank where no column has one.
};

/// Nothing unless the grid begins with such a header.
std::optional<OrangeHeader> orangeHeaderOf(const CellGrid& grid);

/// Gives each column the type and the purpose that the header states.
void declareColumns(const CellGrid& grid, const OrangeHeader& header,
                    std::vector<ColumnPlan>& columns);

} // namespace neuronlab
