// The borders between regions of a grid, by marching squares.
#pragma once

#include "core/analysis/geometry/line.h"

#include <functional>

namespace neuronlab {

/// Samples on an even grid, from its top left corner to its bottom right one.
struct SampleGrid {
    int width = 0;
    int height = 0;
    Range across;
    Range up;

    Point pointOf(std::size_t sample) const {
        const std::size_t line = sample / width;
        return {across.at(static_cast<double>(sample % width) / (width - 1)),
                up.at(1 - static_cast<double>(line) / (height - 1))};
    }
};

/// What share of the way from one sample to its neighbour the border lies.
using Crossing = std::function<double(std::size_t from, std::size_t to)>;

/// `regions` has a number for each sample. Pieces that join stand one after another, each beginning
/// where the last one ended, and those in a straight line are merged.
std::vector<Segment> contourOf(const SampleGrid& grid, std::span<const std::uint16_t> regions,
                               const Crossing& crossing);

/// Nested borders in one pass. Border k lies between the bands up to k and those above, and
/// `crossings[k]` places it.
std::vector<std::vector<Segment>> bandBorders(const SampleGrid& grid,
                                              std::span<const std::uint16_t> bands,
                                              std::span<const Crossing> crossings);

} // namespace neuronlab
