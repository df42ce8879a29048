// Why the perceptron or pocket rule has not converged.
#pragma once

#include "core/analysis/diagnosis/stopped_run.h"

namespace neuronlab {

Cause causeOfCycle(const StoppedRun& run);

/// Nothing where it may only have needed longer.
std::optional<Cause> causeOfMistakesAtLimit(const StoppedRun& run);

} // namespace neuronlab
