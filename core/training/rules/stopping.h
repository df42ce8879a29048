// When a run ends, and why. docs/mathematics.md states these rules.
#pragma once

#include "core/training/rules/state.h"

namespace neuronlab {

/// Begins to watch a run whose loss is now `loss`.
StopMonitor watchFrom(std::int64_t epochsDone, double loss);

std::uint64_t fingerprintOf(std::span<const double> parameters);

/// Judges the epoch that has just ended, before it joins the history.
std::optional<Stop> stopAfterEpoch(State& state, const EpochRecord& record);

std::optional<Stop> stopAtLimit(const State& state);

} // namespace neuronlab
