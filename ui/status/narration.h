// What the window says: why a run has stopped, an invitation at its start, or what a step is about.
#pragma once

#include "core/analysis/diagnosis/verdict.h"

namespace neuronlab {

class Session;

/// The session must have a frame.
Verdict messageOf(const Session& session);

} // namespace neuronlab
