// The best that a linear neuron can do, found by algebra instead of by training.
#pragma once

#include "core/training/state.h"

namespace neuronlab {

/// The lowest squared loss on the training rows that any weights give. Unknown unless the model is
/// one layer of linear neurons, and where the data are too large to solve at once.
std::optional<double> lowestPossibleLoss(const State& state, const Examples& examples);

} // namespace neuronlab
