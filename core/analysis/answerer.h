// Turns requests into frames. All that it holds is a cache: a fresh one gives the same numbers.
#pragma once

#include "core/analysis/frame.h"

namespace neuronlab {

class Answerer {
public:
    /// Gives nothing if `cancelled` returned true on the way.
    FramePtr answer(const Request& request, const Timeline::Interrupt& cancelled = {});

private:
    Phase travel(const Request& request, const Timeline::Interrupt& cancelled);

    std::optional<Timeline> timeline_;
    Trail trail_;
    RaceFrames races_;
    WeightPictures runWeights_;
    WeightPictures raceWeights_;
};

} // namespace neuronlab
