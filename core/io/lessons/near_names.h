// Finds the names that a mistyped one may have been meant for.
#pragma once

#include <span>
#include <string>
#include <vector>

namespace neuronlab {

/// Those that are fewest slips of the finger away, if that is few for its length, and then those
/// that are one of its words. There are none for a name that is among them.
std::vector<std::string> namesNear(const std::string& typed,
                                   std::span<const std::string_view> names);

} // namespace neuronlab
