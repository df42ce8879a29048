// Ways to begin a run again with other weights or other training rows.
#pragma once

#include "core/training/experiment.h"

namespace neuronlab {

/// Restarts with every weight at 0, and every threshold that learns.
Experiment startedFromZero(Experiment experiment, std::int64_t step);

/// Restarts with just these rows to train on. All others are held out.
Experiment trainedOnRows(Experiment experiment, std::int64_t step,
                         std::span<const std::uint32_t> rows);

/// Likewise, with one row changing sides. Throws a Refusal if none would be left to train on.
Experiment withRowPicked(Experiment experiment, std::int64_t step, std::uint32_t row);

} // namespace neuronlab
