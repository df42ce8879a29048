// Which steps of a run an animation shows, and for how long.
#pragma once

#include <cstdint>
#include <vector>

namespace neuronlab {

inline constexpr int leastSeconds = 2;
inline constexpr int usualSeconds = 10;
inline constexpr int mostSeconds = 60;

struct Shot {
    std::int64_t step = 0;
    int hundredths = 0; ///< Of a second, which is what a GIF counts in.
};

/// From step 0 to `lastStep`, which is at least 1, and in `seconds` exactly. The first steps come
/// one by one and the later ones in growing leaps. The last stays for a second or more.
std::vector<Shot> shotsOf(std::int64_t lastStep, int seconds);

} // namespace neuronlab
