// What can be proved about the rate, each claim only under its own conditions.
#pragma once

#include "core/training/settings/setup.h"
#include "core/training/training_blocker.h"

namespace neuronlab {

/// 2 ÷ λ, where λ is the steepest curvature of the loss with its L2 penalty. Only for one linear
/// neuron under full-batch descent without momentum, Adam, decay or L1, on data that can be solved
/// in a moment.
std::optional<double> stableLimit(const Setup& setup);

/// For one linear neuron: the parameters with the lowest loss, penalties aside. Where many are as
/// good, those nearest to the start.
std::optional<std::vector<double>> leastErrorParameters(const Setup& setup);

/// Whether this is the perceptron from all zeros, whose weights the rate only rescales.
bool rateOnlyRescales(const Setup& setup);

struct RateTheory {
    std::string statement;
    std::optional<double> stableBelow;
    std::optional<Remedy> remedy; ///< A start from which the rate matters.
};

/// Nothing where neither claim holds.
std::optional<RateTheory> rateTheoryOf(const Setup& setup);

} // namespace neuronlab
