#include "tests/monkey/answers.h"

#include "core/analysis/frames/frame.h"
#include "core/base/number_text.h"
#include "core/teaching/lessons/step_questions.h"
#include "tests/monkey/words.h"
#include "ui/lessons/goal_row.h"
#include "ui/lessons/tutor.h"
#include "ui/style/text.h"
#include "ui/views/practice_view.h"
#include "ui/widgets/blanks.h"

#include <QAbstractButton>
#include <QLineEdit>

namespace neuronlab {
namespace {

bool pressThis(Seat& seat, const QWidget* wanted) {
    return seat.press([wanted](const QWidget* widget) { return widget == wanted; });
}

bool fillIn(Seat& seat, const Blanks& blanks, std::span<const Question> questions, bool rightly) {
    const auto* first = blanks.findChild<QLineEdit*>();
    const std::vector<double> numbers = answersTo(questions);
    if (first == nullptr || first->isReadOnly() || !pressThis(seat, first)) {
        return false;
    }
    for (const double right : numbers) {
        seat.hands.key(Qt::CTRL | Qt::Key_A);
        seat.type((rightly || seat.dice.oneIn(2) ? qt(editedText(right)) : anyNumber(seat.dice)) +
                  '\n');
    }
    return true;
}

bool answerGoal(Seat& seat, const GoalRow& row, const PageGoal& goal, bool rightly) {
    if (const auto* blanks = row.findChild<Blanks*>()) {
        return fillIn(seat, *blanks, goal.questions(), rightly);
    }
    const auto* asked = std::get_if<MultipleChoice>(&goal.test);
    const QList<QAbstractButton*> choices = row.findChildren<QAbstractButton*>();
    return asked != nullptr && !choices.isEmpty() &&
           pressThis(seat, rightly ? choices.value(static_cast<qsizetype>(asked->right))
                                   : seat.dice.among(choices));
}

bool answerPage(Seat& seat, bool rightly) {
    const Tutor& tutor = seat.window().tutor();
    const std::vector<QWidget*> rows = seat.all(is<GoalRow>);
    if (rows.empty() || !tutor.isTeaching() || rows.size() != tutor.page().goals.size()) {
        return false;
    }
    const PagePtr page = tutor.sharedPage();
    const auto attempt = [&](std::size_t goal) {
        return answerGoal(seat, *static_cast<GoalRow*>(rows[goal]), page->goals[goal], rightly);
    };
    for (std::size_t goal = 0; goal < rows.size(); ++goal) {
        if (tutor.attempt().isOpen(goal) && attempt(goal)) {
            return true;
        }
    }
    return tutor.isAssigned() && attempt(seat.dice.between(0, static_cast<int>(rows.size()) - 1));
}

bool practise(Seat& seat, bool rightly) {
    const std::vector<QWidget*> views = seat.all(is<PracticeView>);
    const FramePtr frame = views.empty() ? nullptr : static_cast<View*>(views.front())->frame();
    if (frame == nullptr || !suits(ViewKind::Practice, *frame)) {
        return false;
    }
    const std::vector<StepQuestion> questions =
        stepQuestions(frame->subject(), frame->shownRow,
                      frame->next && !frame->probing ? &*frame->next : nullptr);
    const QList<Blanks*> stages = views.front()->findChildren<Blanks*>();
    // Those of an earlier step may still wait to be deleted, and come first.
    auto stage = stages.rbegin();
    for (auto asked = questions.rbegin(); asked != questions.rend() && stage != stages.rend();
         ++asked, ++stage) {
        if (fillIn(seat, **stage, {&asked->question, 1}, rightly)) {
            return true;
        }
    }
    return false;
}

} // namespace

bool answer(Seat& seat, bool rightly) {
    return answerPage(seat, rightly) || practise(seat, rightly);
}

} // namespace neuronlab
