#include "ui/session/session_snapshot.h"

#include "core/analysis/frames/frame.h"
#include "core/training/timeline.h"

namespace neuronlab {

State SessionSnapshot::state() const {
    return frame != nullptr ? frame->state : stateAt(experiment, step);
}

} // namespace neuronlab
