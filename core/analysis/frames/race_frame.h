// A race at one step, as the window shows it.
#pragma once

#include "core/analysis/comparison/race.h"
#include "core/analysis/comparison/theory.h"
#include "core/analysis/frames/request.h"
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

class RaceFrames {
public:
    /// Moves the race as the request says. Leaves the boundaries to the caller, who has the plane.
    /// Gives nothing if it was interrupted.
    std::optional<RaceFrame> answer(const Request& request, const Timeline::Interrupt& interrupted);

private:
    std::int64_t stepAfter(const Request& request) const;

    std::shared_ptr<const RaceCourse> course_;
    std::optional<Race> race_;
};

} // namespace neuronlab
