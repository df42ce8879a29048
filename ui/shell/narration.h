// What to say while a run can go on: an invitation at its start, then what each step is about.
#pragma once

#include "core/analysis/frame.h"

namespace neuronlab {

/// `blur` is true while steps pass too fast to be read.
Verdict narrationOf(const Frame& frame, bool blur);

} // namespace neuronlab
