// Whether one script with fixed settings can repeat a run, and how closely.
#pragma once

#include "core/training/experiment.h"

namespace neuronlab {

/// Throws a Refusal with the cause, unless the setup alone leads to `end`.
void requireRepeatable(const Experiment& experiment, const State& end);

/// Empty, unless a change in the last digit of the starting weights leads elsewhere. PyTorch adds
/// in another order, which is a change of that size.
std::string roundingNote(const Experiment& experiment, const State& end);

} // namespace neuronlab
