// One run of a race.
#pragma once

#include "core/analysis/comparison/lane_verdict.h"
#include "core/analysis/geometry/weight_path.h"

namespace neuronlab {

inline constexpr std::size_t mostLanes = 8;

/// One rate's run at the race's step, or where it stopped before that.
struct Lane {
    double rate = 0;
    State state;
    Score training; ///< Of the run's result: the pocket's, under the pocket rule.
    Score heldOut;
    WeightPath path;
    LaneVerdict laneVerdict = LaneVerdict::TooEarly;
    std::optional<std::int64_t> epochsToGoal;

    bool operator==(const Lane&) const = default;
};

} // namespace neuronlab
