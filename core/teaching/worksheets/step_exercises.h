// Finds and solves exercises on a step neuron, by the perceptron, pocket or Hebb rule.
#pragma once

#include "core/teaching/worksheets/exercise.h"

namespace neuronlab {

/// The most fitting come first, and one may come twice.
void findStepStarts(const WorksheetPlan& plan, const StartTaker& take);

Exercise solvedStepExercise(const WorksheetPlan& plan, const std::vector<double>& start);

/// Where the trainer stops.
State endOfExercise(const Setup& setup);

} // namespace neuronlab
