// What momentum and Adam carry from one step to the next.
#pragma once

#include <vector>

namespace neuronlab {

/// Each list is in the order of the parameters, and empty where the optimiser has no use for it.
struct OptimizerState {
    std::vector<double> first;  ///< Momentum's velocity, or Adam's running mean of −gradient.
    std::vector<double> second; ///< Adam's running mean of its square.
    double firstCorrection = 0; ///< Adam's 1 − β₁ᵗ, after t steps.
    double secondCorrection = 0;

    bool operator==(const OptimizerState&) const = default;
};

} // namespace neuronlab
