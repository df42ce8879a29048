// Whether an action is about rows and weights that are there.
#pragma once

#include "core/teaching/lab/lab_state.h"

namespace neuronlab {

/// One that comes from a file need not be, nor one from a view whose frame is out of date.
bool fits(const Action& action, const LabState& lab);

} // namespace neuronlab
