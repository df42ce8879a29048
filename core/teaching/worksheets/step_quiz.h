// The blanks of an exercise on a step neuron, and the remarks on its slips.
#pragma once

#include "core/teaching/worksheets/quiz.h"

namespace neuronlab {

/// The first update, where a slip can still be told from another, and the result.
std::vector<QuizPart> stepQuiz(const WorksheetPlan& plan, const Exercise& exercise);

} // namespace neuronlab
