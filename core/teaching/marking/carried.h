// What a goal's numbers come to for a student who has slipped before, and works on correctly.
#pragma once

#include "core/teaching/lessons/lesson.h"

namespace neuronlab {

/// `wrong` has the student's numbers for each goal up to this one. A blank that is right, or empty,
/// is not a number there. Gives the goal's questions anew, or none if nothing carries over to it.
std::vector<Question> carriedQuestions(const LessonPage& listed, const Page& page, std::size_t goal,
                                       const Answers& wrong);

} // namespace neuronlab
