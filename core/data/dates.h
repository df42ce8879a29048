// Knows a date or a time by its shape. Nothing here needs to know which day it is.
#pragma once

#include <string_view>

namespace neuronlab {

/// Such as 2024-03-01, 1/3/24, 01.03.2024 09:30, 1 Mar 2024, March 1, 2024 or 9:30.
bool isDateOrTime(std::string_view word);

} // namespace neuronlab
