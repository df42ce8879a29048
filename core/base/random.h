// Seeded random numbers that are the same with every compiler, library and CPU.
#pragma once

#include <cstdint>
#include <span>
#include <utility>

namespace neuronlab {

/// Each use of a seed has its own stream, so that drawing more for one does not move the others.
enum class Stream : std::uint64_t { Points = 1, Split = 2, Order = 3, Weights = 4 };

/// Spreads every bit of `bits` over the whole result (the SplitMix64 finaliser).
constexpr std::uint64_t scramble(std::uint64_t bits) {
    bits = (bits ^ (bits >> 30)) * 0xbf58476d1ce4e5b9;
    bits = (bits ^ (bits >> 27)) * 0x94d049bb133111eb;
    return bits ^ (bits >> 31);
}

/// SplitMix64. The standard distributions and std::shuffle differ between libraries.
class Random {
public:
    Random(std::uint64_t seed, Stream stream, std::uint64_t index = 0)
        : state_(scramble(scramble(scramble(seed) + static_cast<std::uint64_t>(stream)) + index)) {}

    std::uint64_t bits() { return scramble(state_ += 0x9e3779b97f4a7c15); }

    /// A whole number in [0, count).
    std::uint32_t below(std::uint32_t count) {
        return static_cast<std::uint32_t>(((bits() >> 32) * count) >> 32);
    }

    /// A number in [low, high).
    double between(double low, double high) {
        return low + (high - low) * (static_cast<double>(bits() >> 11) * 0x1p-53);
    }

    /// Close to normal, with mean 0 and deviation 1, and never beyond ±3: a sum of three draws.
    double bell() {
        const double first = between(-1, 1);
        const double second = between(-1, 1);
        return first + second + between(-1, 1);
    }

    void shuffle(std::span<std::uint32_t> items) {
        for (auto left = static_cast<std::uint32_t>(items.size()); left > 1; --left) {
            std::swap(items[left - 1], items[below(left)]);
        }
    }

private:
    std::uint64_t state_;
};

} // namespace neuronlab
