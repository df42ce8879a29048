// A run as it is handed out, which tells nothing of rows that a person erased or changed.
#pragma once

#include "core/training/experiment.h"

namespace neuronlab {

struct Handout {
    Experiment experiment;
    State state;
    bool isRetrained = false; ///< So its numbers are not those of the run that it was made from.
};

/// `state` is the experiment's at some step. Means, weights and the names of inputs can each give a
/// former row away. Where they would, the run is trained again on the rows of that step, and as far
/// towards it as the run goes. A ProgressWatch can cancel that.
Handout handoutOf(const Experiment& experiment, const State& state);

/// Tells whoever hands them out that these were trained again. Empty if there are none.
std::string retrainingNote(const std::vector<std::string>& titles);

} // namespace neuronlab
