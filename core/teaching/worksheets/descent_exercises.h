// Finds and solves exercises on the delta rule and backpropagation.
#pragma once

#include "core/teaching/worksheets/exercise.h"

namespace neuronlab {

/// Only starts where the rounding hides no change and no slip. One may come twice. Those with a
/// hidden net of 0, or with two neurons of a layer that could be mixed up unseen, come last.
void findDescentStarts(const WorksheetPlan& plan, std::span<const std::uint32_t> rows,
                       const StartTaker& take);

Exercise solvedDescentExercise(const WorksheetPlan& plan, std::span<const std::uint32_t> rows,
                               const std::vector<double>& start);

} // namespace neuronlab
