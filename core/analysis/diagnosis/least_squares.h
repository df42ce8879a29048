// The best that a layer of linear neurons can do, found by algebra instead of by training.
#pragma once

#include "core/training/rules/state.h"

namespace neuronlab {

struct LeastSquares {
    double loss = 0; ///< The lowest squared loss on the training rows that any weights give.
    /// Those that give it. Where inputs depend on each other many do, and these are the nearest to
    /// the network's own, which is where descent ends.
    std::vector<double> parameters;
};

/// In rows × inputs². The first takes about a tenth of a second, and the second a few seconds.
inline constexpr double quickSolving = 2e8;
inline constexpr double patientSolving = 1e10;

/// Unknown unless the network is one layer of linear neurons that sum their inputs, and where the
/// data would take more than `mostWork`.
std::optional<LeastSquares> leastSquares(const Network& network, const Settings& settings,
                                         const Examples& examples, double mostWork = quickSolving);

/// Its loss alone.
std::optional<double> lowestPossibleLoss(const State& state, const Examples& examples,
                                         double mostWork = quickSolving);

} // namespace neuronlab
