// A change that a message offers, with the words for its button.
#pragma once

#include "core/training/experiment.h"

namespace neuronlab {

struct Remedy {
    std::string label;
    Edit edit;
    bool restarts = false;  ///< Always set where one of the edits is a SetupEdit.
    std::vector<Edit> more; ///< Made after `edit`, which would not help without them.
};

/// With the remedy taken at `step`. If it restarts, the cursor belongs at step 0.
Experiment remedied(Experiment experiment, std::int64_t step, const Remedy& remedy);

} // namespace neuronlab
