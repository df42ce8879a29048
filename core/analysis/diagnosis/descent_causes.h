// Why gradient descent has not reached its goal, or has reached it the wrong way.
#pragma once

#include "core/analysis/diagnosis/stopped_run.h"

namespace neuronlab {

std::optional<Cause> memorising(const StoppedRun& run);

/// For a run that has stalled or is at its limit. Nothing where no cause shows.
std::optional<Cause> causeOfShortfall(const StoppedRun& run);

} // namespace neuronlab
