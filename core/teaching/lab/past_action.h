// What a student has done on a lesson's page, and not undone.
#pragma once

#include "core/teaching/lab/action.h"

namespace neuronlab {

struct StampedAction {
    std::int64_t step = 0; ///< Where the run or the race stood.
    Action action;
};

/// States that undo keeps share the actions that they have in common.
struct PastAction {
    StampedAction done;
    std::shared_ptr<const PastAction> before;
};

/// With one more. While `dragging`, it takes the place of the last if that leaves no trace.
std::shared_ptr<const PastAction> followedBy(std::shared_ptr<const PastAction> past,
                                             StampedAction next, bool dragging);

/// The earliest first.
std::vector<StampedAction> actionsOf(const PastAction* past);

} // namespace neuronlab
