// The vector kernel of gradient descent, and the memory that it works in.
#pragma once

#include "core/base/aligned.h"
#include "core/training/settings/settings.h"

namespace neuronlab {

/// Where one layer lies. A lane is a neuron, so its weights are stored input by input.
struct PackedLayer {
    std::size_t size = 0;
    std::size_t fanIn = 0;
    std::size_t stride = 0; ///< `size`, padded with neurons whose weights and signals stay 0.
    Activation activation = Activation::Linear;
    std::size_t weights = 0;    ///< In the parameters: fanIn × stride.
    std::size_t thresholds = 0; ///< In the parameters, after the weights of all layers.
    std::size_t values = 0;     ///< In each list of RowValues: mostRows × stride.
};

/// The parameters and the optimiser's state, in the order of the packed layers.
struct Packed {
    Aligned<double> parameters;
    Aligned<double> first;
    Aligned<double> second;
    double firstCorrection = 0;
    double secondCorrection = 0;
};

/// Every neuron's numbers for the rows in hand.
struct RowValues {
    static constexpr std::size_t mostRows = 32;

    Aligned<double> sums;
    Aligned<double> outputs;
    Aligned<double> deltas; ///< The signals. Qt has taken that word for a macro.
};

struct DescentSpace {
    std::vector<PackedLayer> layers;
    Packed now;
    Packed before;                    ///< As things stood before the latest step.
    Aligned<double> negativeGradient; ///< Σ δ × x over the latest batch: the way downhill.
    RowValues values;
    Aligned<double> inputs; ///< The rows in hand.
    Aligned<double> turned; ///< One layer's weights, neuron by neuron.
};

struct DescentJob {
    const Settings& settings;
    const Examples& examples;
    std::span<const std::uint32_t> rows; ///< One batch after another.
    double rate = 0;
    double lossLimit = 0;
    double ordinary = 0; ///< While all parameters are below this, no loss can overflow.
};

struct DescentResult {
    std::int64_t steps = 0;
    std::size_t rows = 0;
    std::int64_t updates = 0;
    /// The last step changed something, and met a row whose loss may pass the limit or made a
    /// number so large that the next may overflow. The kernel goes no further than such a step.
    bool suspect = false;
};

DescentResult descend(DescentSpace& space, const DescentJob& job);

} // namespace neuronlab
