// Pencil arithmetic for the delta rule on one neuron, whose steps students work on paper.
// The kernel calls these between its own stages. They remove rounding noise and nothing else.
#pragma once

#include "core/training/rules/descent_kernel.h"

namespace neuronlab {

class PencilNeuron {
public:
    PencilNeuron(DescentSpace& space, const DescentJob& job);

    /// Whether the job trains one neuron in pencil arithmetic.
    bool applies() const { return applies_; }

    /// A net that is 0 on paper counts as 0, and an output that meets its target there meets it.
    void tidyOutputs(std::span<const std::uint32_t> rows);

    /// Notes how large the terms of these rows' gradients were.
    void addSizes(std::span<const std::uint32_t> rows);

    /// A parameter that cancels becomes 0. Ends the step, and says whether any parameter changed.
    bool tidyParameters(double share);

private:
    DescentSpace& space_;
    const DescentJob& job_;
    const PackedLayer& layer_;
    bool applies_;
    std::vector<double> weights_;
    std::vector<double> sizes_; ///< Σ |signal × input|, the threshold's last.
};

} // namespace neuronlab
