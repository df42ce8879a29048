// A run as it is handed out: scaled by the rows that it holds, and by no row that was erased.
#pragma once

#include "core/training/experiment.h"

namespace neuronlab {

struct Handout {
    Experiment experiment;
    State state;
    bool isRetrained = false; ///< The scaling has changed, and so have the run's numbers.
};

/// `state` is the experiment's at some step. If the scaling changes, the run is trained again as
/// far as it goes towards that step, which a ProgressWatch can cancel.
Handout handoutOf(const Experiment& experiment, const State& state);

} // namespace neuronlab
