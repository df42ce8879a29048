// Picks a few of many rows to stand for them all.
#pragma once

#include <cmath>
#include <cstddef>
#include <numbers>

namespace neuronlab {

/// One of `all` places, from stretch `index` of `count` equal ones. Its place within the stretch
/// moves on by the golden ratio, because a fixed one would meet few classes where they take turns.
inline std::size_t sampledPlace(std::size_t index, std::size_t count, std::size_t all) {
    const std::size_t first = index * all / count;
    const std::size_t length = (index + 1) * all / count - first;
    const double place = std::fmod(static_cast<double>(index) * std::numbers::phi, 1.0);
    return first + static_cast<std::size_t>(place * static_cast<double>(length));
}

} // namespace neuronlab
