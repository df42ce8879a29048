// Tells from a column's name and cells whether it is fit to be an input.
#pragma once

#include "core/data/table.h"

namespace neuronlab {

/// Row names, or a name such as "id", "No." or "PassengerId".
bool isNamedLikeIdentifier(const Column& column);

/// Why a column is no input unless it is asked for; nothing if it is one.
std::optional<std::string> whyNoInput(const Table& table, std::size_t column, bool hasOtherInputs);

} // namespace neuronlab
