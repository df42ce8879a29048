// Rows made by hand, which no file and no generator can give back.
#pragma once

#include "core/training/experiment.h"

namespace neuronlab {

/// At any step. Rows that one click gives back do not count: the four that a drawing starts with,
/// and a Boolean function of two inputs.
bool hasHandRows(const Experiment& experiment);

/// Whether a change made at `step` has lost such rows, with their data or with the later edits.
bool dropsHandRows(const Experiment& before, std::int64_t step, const Experiment& after);

} // namespace neuronlab
