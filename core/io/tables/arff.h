// Reads Weka's ARFF format, dense or sparse.
#pragma once

#include "core/io/tables/cell_grid.h"
#include "core/io/tables/text_reader.h"

namespace neuronlab {

/// Whether the first line that is no comment declares a relation or an attribute.
bool isArff(std::string_view text);

/// Throws a Refusal that names the line.
Sheet readArff(TextReader& text);

} // namespace neuronlab
