// A race at one step, as the window shows it.
#pragma once

#include "core/analysis/comparison/lane.h"
#include "core/analysis/comparison/theory.h"
#include "core/analysis/pictures/boundary.h"

namespace neuronlab {

/// What follows from the setup alone.
struct RaceCourse {
    Setup setup;
    State start;
    std::vector<double> suggested;
    Range sweepRange;
    std::optional<RateTheory> theory;
};

struct RaceFrame {
    std::shared_ptr<const RaceCourse> course; ///< The same object for as long as the setup is.
    std::vector<Lane> lanes;
    std::vector<Boundary> boundaries; ///< A small one for each lane.
    std::string goal;                 ///< What a run must reach to have finished.
    std::int64_t step = 0;
    std::int64_t stepsPerEpoch = 1;
    bool canStep = false;
};

} // namespace neuronlab
