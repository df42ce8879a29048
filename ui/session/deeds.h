// Does on a session what a lesson's solution says.
#pragma once

#include "core/teaching/lessons/deed.h"

namespace neuronlab {

class Session;

/// The session must have a frame.
void perform(const Deed& deed, Session& session);

} // namespace neuronlab
