// Does on a session what a lesson's solution says.
#pragma once

#include "core/teaching/lessons/solution_move.h"

namespace neuronlab {

class Session;

/// The session must have a frame.
void perform(const SolutionMove& solutionMove, Session& session);

} // namespace neuronlab
