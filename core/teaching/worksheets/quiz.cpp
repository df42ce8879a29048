#include "core/teaching/worksheets/quiz.h"

#include "core/teaching/worksheets/descent_quiz.h"
#include "core/teaching/worksheets/step_quiz.h"

#include <cmath>

namespace neuronlab {

void QuizBlank::addSlip(QuizAnswer slip) {
    const auto takes = [&](const QuizAnswer& answer) {
        return std::abs(slip.value - answer.value) <= answer.tolerance;
    };
    if (std::isfinite(slip.value + slip.tolerance) && !takes(right) &&
        std::ranges::none_of(slips, takes)) {
        slips.push_back(std::move(slip));
    }
}

std::vector<QuizPart> quizOf(const Worksheets& sheets, const Exercise& exercise) {
    return sheets.plan.descends() ? descentQuiz(sheets, exercise) : stepQuiz(sheets.plan, exercise);
}

} // namespace neuronlab
