// The blanks of an exercise on the delta rule or backpropagation, and the remarks on its slips.
#pragma once

#include "core/teaching/worksheets/quiz.h"

namespace neuronlab {

/// A slip is named in the part where it first shows.
std::vector<QuizPart> descentQuiz(const Worksheets& sheets, const Exercise& exercise);

} // namespace neuronlab
