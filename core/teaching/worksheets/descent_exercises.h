// Finds and solves exercises on the delta rule and backpropagation.
#pragma once

#include "core/teaching/worksheets/exercise.h"

namespace neuronlab {

/// Only starts where the rounding hides no change and no slip. One may come twice.
void findDescentStarts(const WorksheetPlan& plan, std::span<const std::uint32_t> rows,
                       const StartTaker& take);

Exercise solvedDescentExercise(const WorksheetPlan& plan, std::span<const std::uint32_t> rows,
                               const std::vector<double>& start);

} // namespace neuronlab
