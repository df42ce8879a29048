// The commas and semicolons of a Chinese or Japanese keyboard, which look as if they parted cells.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace neuronlab {

/// For a row that has too few cells: what to do, if this cell of it holds such a mark.
std::optional<std::string> wideMarkAdvice(std::string_view cell);

} // namespace neuronlab
