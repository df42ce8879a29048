// Checks a run that was read from a file for all that the trainer and the views take for granted.
#pragma once

#include "core/training/experiment.h"

namespace neuronlab {

/// These throw Damage, or the Refusal of a row edit that cannot be made.
void checkRecipe(const Experiment& experiment);
void checkState(const State& state, const Setup& setup);
void checkRates(std::span<const double> rates);

} // namespace neuronlab
