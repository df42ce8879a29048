#include "ui/session/session_snapshot.h"

#include "core/analysis/frames/frame.h"
#include "core/training/timeline.h"

namespace neuronlab {

State SessionSnapshot::state() const {
    if (frame != nullptr) {
        return frame->state;
    }
    Timeline timeline(experiment);
    timeline.seek(step);
    return timeline.state();
}

} // namespace neuronlab
