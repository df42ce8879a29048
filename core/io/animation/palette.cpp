// giflib's own quantiser keeps five bits of each channel, which turns a white page grey.
#include "core/io/animation/palette.h"

#include <algorithm>
#include <array>
#include <cmath>

namespace neuronlab {
namespace {

constexpr int channels = 3;

struct Counted {
    Rgb colour = 0;
    std::int64_t count = 0;

    /// Less than the count, or the shading would leave no colours for thin lines and type.
    double weight() const { return std::sqrt(static_cast<double>(count)); }
};

/// Colours that one entry of the palette stands for.
struct Group {
    std::span<Counted> colours;
    std::array<double, channels> means{};
    std::array<double, channels> errors{}; ///< Weighted squares about the means.

    explicit Group(std::span<Counted> members) : colours(members) {
        for (int channel = 0; channel < channels; ++channel) {
            double weight = 0;
            double sum = 0;
            for (const Counted& one : colours) {
                weight += one.weight();
                sum += one.weight() * channelOf(one.colour, channel);
            }
            means[channel] = sum / weight;
            for (const Counted& one : colours) {
                const double off = channelOf(one.colour, channel) - means[channel];
                errors[channel] += one.weight() * off * off;
            }
        }
    }

    double error() const { return colours.size() > 1 ? errors[0] + errors[1] + errors[2] : -1; }

    /// The commonest, if most of the pixels have it, and otherwise the mean.
    Rgb colour() const {
        std::int64_t pixels = 0;
        for (const Counted& one : colours) {
            pixels += one.count;
        }
        const Counted& commonest = *std::ranges::max_element(colours, {}, &Counted::count);
        if (2 * commonest.count > pixels) {
            return commonest.colour;
        }
        Rgb mean = 0;
        for (const double part : means) {
            mean = mean << 8 | static_cast<Rgb>(std::lround(part));
        }
        return mean;
    }
};

} // namespace

void ColourTally::add(std::span<const Rgb> pixels) {
    for (std::size_t first = 0, next = 0; first < pixels.size(); first = next) {
        while (next < pixels.size() && pixels[next] == pixels[first]) {
            ++next;
        }
        counts_[pixels[first] & 0xffffff] += static_cast<std::int64_t>(next - first);
    }
}

std::vector<Rgb> ColourTally::palette(std::size_t most) const {
    std::vector<Counted> all;
    all.reserve(counts_.size());
    for (const auto& [colour, count] : counts_) {
        all.push_back({colour, count});
    }
    if (all.empty()) {
        return {0};
    }
    std::ranges::sort(all, {}, &Counted::colour); // A hash table's order differs between libraries.
    std::vector groups{Group(all)};
    while (groups.size() < std::min(most, all.size())) {
        Group& worst = *std::ranges::max_element(groups, {}, &Group::error);
        const auto channel =
            static_cast<int>(std::ranges::max_element(worst.errors) - worst.errors.begin());
        const std::span<Counted> whole = worst.colours;
        const std::size_t above = std::ranges::stable_partition(whole, [&](const Counted& one) {
                                      return channelOf(one.colour, channel) < worst.means[channel];
                                  }).size();
        worst = Group(whole.first(whole.size() - above));
        groups.emplace_back(whole.last(above));
    }
    std::vector<Rgb> colours(groups.size());
    std::ranges::transform(groups, colours.begin(), &Group::colour);
    return colours;
}

std::size_t nearestIn(std::span<const Rgb> palette, Rgb colour) {
    const auto distance = [colour](Rgb other) {
        int sum = 0;
        for (int channel = 0; channel < channels; ++channel) {
            const int off = channelOf(colour, channel) - channelOf(other, channel);
            sum += off * off;
        }
        return sum;
    };
    return static_cast<std::size_t>(std::ranges::min_element(palette, {}, distance) -
                                    palette.begin());
}

} // namespace neuronlab
