// The way that a run takes through two of its parameters.
#pragma once

#include "core/analysis/geometry/plane.h"
#include "core/model/network.h"

namespace neuronlab {

/// Two different indices into a network's parameters. Every network has the first two.
struct ParameterPair {
    std::size_t across = 0;
    std::size_t up = 1;

    Point pointOf(std::span<const double> parameters) const {
        return {parameters[across], parameters[up]};
    }

    /// This pair, or the first two if the network does not have it, as after a change of shape.
    ParameterPair within(const Network& network) const {
        return across != up && std::max(across, up) < network.parameters.size() ? *this
                                                                                : ParameterPair{};
    }

    bool operator==(const ParameterPair&) const = default;
};

struct PathPoint {
    std::int64_t step = 0;
    Point at;
    bool byHand = false; ///< An edit led here from the point before, which is of the same step.

    bool operator==(const PathPoint&) const = default;
};

using WeightPath = std::vector<PathPoint>;

} // namespace neuronlab
