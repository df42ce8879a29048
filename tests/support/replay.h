// The plainest way to a step, for tests to hold the timeline against.
#pragma once

#include "core/training/experiment.h"
#include "core/training/trainer.h"

namespace neuronlab {

/// From step 0, one step and one edit at a time, with no checkpoints.
inline State replay(const Experiment& experiment, std::int64_t step) {
    Trainer trainer(experiment.setup);
    while (trainer.state().step < step && trainer.canStep()) {
        trainer.step();
        for (const auto& [when, edit] : experiment.edits) {
            if (when == trainer.state().step) {
                trainer.apply(edit);
            }
        }
    }
    return trainer.state();
}

} // namespace neuronlab
