// The few colours that stand for all those of some pictures. Flat areas keep theirs exactly.
#pragma once

#include <cstdint>
#include <span>
#include <unordered_map>
#include <vector>

namespace neuronlab {

using Rgb = std::uint32_t; ///< 0xRRGGBB. The top byte is ignored.

/// Red, green or blue, for 0, 1 or 2.
inline int channelOf(Rgb colour, int channel) {
    return static_cast<int>((colour >> (16 - 8 * channel)) & 0xff);
}

class ColourTally {
public:
    void add(std::span<const Rgb> pixels);

    /// At most `most` colours. If there are no more than that, they are all there.
    std::vector<Rgb> palette(std::size_t most) const;

private:
    std::unordered_map<Rgb, std::int64_t> counts_;
};

/// The place in `palette` of the colour that is most like this one.
std::size_t nearestIn(std::span<const Rgb> palette, Rgb colour);

} // namespace neuronlab
