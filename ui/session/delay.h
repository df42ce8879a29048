// Why the views do not show what was last asked for.
#pragma once

#include "core/base/loop_progress.h"

namespace neuronlab {

struct Delay {
    enum class Kind { Working, Stopped, OutOfMemory };

    Kind kind = Kind::Working;
    Activity activity = Activity::Scoring; ///< While it is working.
    double share = 0;

    bool operator==(const Delay&) const = default;
};

} // namespace neuronlab
