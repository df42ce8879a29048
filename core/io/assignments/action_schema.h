// The keys under which a hand-in holds what a student did. Change none.
#pragma once

#include "core/io/experiments/run_schema.h"
#include "core/teaching/lab/past_action.h"

namespace neuronlab {

/// Only for actions that a lesson can allow. A setting is read back as its option would be, and so
/// is within its range.
void visitMembers(JsonWriter& member, const StampedAction& stamped);
void visitMembers(JsonReader& member, StampedAction& stamped);

} // namespace neuronlab
