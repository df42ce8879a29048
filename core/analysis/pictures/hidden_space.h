// The rows as a hidden layer sees them.
#pragma once

#include "core/analysis/geometry/line.h"
#include "core/training/settings/settings.h"

namespace neuronlab {

struct HiddenSpace {
    /// How a layer's many outputs come down to two axes.
    enum class Kind {
        Neurons,     ///< It has one or two neurons, and each is an axis.
        AlongOutput, ///< Across is the sum that the one output neuron forms, so its line is true.
        Principal,   ///< The two directions in which the rows spread most.
    };

    std::size_t layer = 0;
    Kind kind = Kind::Neurons;
    std::vector<std::uint32_t> rows; ///< All, or an even sample.
    std::vector<Point> points;
    Range across;
    Range up;
    std::optional<Line> line; ///< The output neuron's, where it reads this layer and classifies.
};

/// `layer` must be a hidden one.
HiddenSpace hiddenSpaceOf(const Network& network, const Conventions& conventions,
                          const Examples& examples, std::size_t layer);

} // namespace neuronlab
