#include "ui/dialogs/replay.h"

#include "core/analysis/frames/frame.h"
#include "core/training/timeline.h"

namespace neuronlab {

State stateOf(const SessionSnapshot& work, const ReadProgress& progress) {
    progress.reach(0, 1);
    if (work.frame != nullptr) {
        return work.frame->state;
    }
    constexpr std::size_t checkpoints = 2; // It never goes back.
    Timeline timeline(work.experiment, checkpoints);
    timeline.seek(work.step, [&] {
        progress.reach(timeline.state().step, work.step);
        return false;
    });
    return timeline.state();
}

State stateOf(const SessionSnapshot& work, const ReadWatch& watch) {
    double reported = 0;
    return stateOf(work, ReadProgress(watch, reported));
}

} // namespace neuronlab
