// How the tutor keeps a student's work and progress, and takes a page up again.
#include "core/base/refusal.h"
#include "core/io/lessons/lesson_file.h"
#include "core/teaching/marking/replay.h"
#include "ui/lessons/kept_work.h"
#include "ui/lessons/progress.h"
#include "ui/lessons/tutor.h"
#include "ui/widgets/number_field.h"

#include <ranges>

namespace neuronlab {
namespace {

Attempt::Answers answersIn(const Lesson& lesson) {
    return lesson.isStudentsCopy ? Attempt::Answers::Kept : Attempt::Answers::Judged;
}

std::ptrdiff_t answeredIn(const PageWork& work) {
    return std::ranges::count_if(work.goals, &GoalWork::isAnswered);
}

/// What was typed or chosen, without what was done with the controls.
PageWork onlyAnswersOf(PageWork work) {
    work.counted.clear();
    for (GoalWork& goal : work.goals) {
        goal.moment.reset();
    }
    return work;
}

} // namespace

std::optional<Tutor::Opening> Tutor::resumed(const PagePtr& page, Attempt::Answers answers,
                                             const KeptTry& kept,
                                             const std::function<void()>& check) {
    const bool isCopy = answers == Attempt::Answers::Kept;
    std::optional<Opening> opening;
    try {
        if (PageTry again(page, answers, 1); again.resume(kept.work, check) && kept.left) {
            opening.emplace(
                Opening{again, Replay(*page, check).sceneAt(*kept.left), kept.left->actions, true});
        }
    } catch (const Refusal&) {
        opening.reset(); // The lesson's file has been changed, and no longer allows that work.
    }
    if (isCopy && !opening) {
        opening.emplace(Opening{{page, answers, 1}, page->scene});
        opening->pageTry.resume(onlyAnswersOf(kept.work), check);
    }
    if (isCopy) {
        opening->isReissued = answeredIn(opening->pageTry.work()) < answeredIn(kept.work);
    }
    return opening;
}

Tutor::Opening Tutor::afresh(const LessonPtr& lesson, const Student& student, std::size_t number,
                             PagePtr page) const {
    const std::optional<KeptTry> best = KeptWork(*lesson, student).best(number);
    Scene scene = page->scene;
    return {{std::move(page), answersIn(*lesson), best ? best->work.tries + 1 : 1},
            std::move(scene)};
}

void Tutor::open(const LessonPtr& lesson, const QString& file, const Student& student,
                 std::size_t number) {
    keepWork();
    const auto arrive = [=, this](Opening opening) {
        NumberField::finishTyping(); // It is meant for what is on screen now.
        keepWork();
        lesson_ = lesson;
        file_ = file;
        student_ = student;
        previews_ = false;
        show(number, std::move(opening));
    };
    const LessonPage& listed = lesson->pages.at(number);
    const std::optional<KeptTry> kept = KeptWork(*lesson, student).unfinished(number);
    const std::optional<std::uint64_t> seed = lesson->isStudentsCopy ? seedFor(*lesson, student)
                                              : kept ? std::optional(kept->work.seed)
                                                     : std::nullopt;
    const auto opening = std::make_shared<std::optional<Opening>>();
    const auto showPage = [=, this](const PagePtr& page) {
        arrive(*opening ? std::move(**opening) : afresh(lesson, student, number, page));
    };
    if (!kept) {
        turner_.turnTo(listed, showPage, seed);
        return;
    }
    const auto resume = [=, answers = answersIn(*lesson)](const ReadWatch& watch) {
        PagePtr page = listed.made(watch.stop, listed.isDrawn ? *seed : 0);
        const auto check = [&] {
            if (watch.stop.stop_requested()) {
                throw ReadCancelled();
            }
        };
        *opening = resumed(page, answers, *kept, check);
        return page;
    };
    turner_.turnTo(listed.title, resume, showPage);
}

void Tutor::keepWork() {
    keeping_.stop();
    if (!std::exchange(isChanged_, false) || previews_ || page().goals.empty()) {
        return;
    }
    const KeptWork kept(*lesson_, student_);
    if (shown_) {
        kept.dropUnfinished(number_);
        return;
    }
    const Moment left{actions_, {left_.step}, left_.probe, left_.followed};
    if (lesson_->isStudentsCopy && begun_) {
        try_->leaveTheRest(left);
    }
    // A page that has been solved once begins afresh each time.
    const bool goesOn =
        lesson_->isStudentsCopy || (!attempt().isOver() && !Progress(*lesson_).isSolved(number_));
    if (!kept.keep(number_,
                   {work(), attempt().metGoals(), goesOn ? std::optional(left) : std::nullopt}) &&
        lesson_->isStudentsCopy && !std::exchange(hasWarned_, true)) {
        emit session_.refused(tr("Your answers cannot be kept: the folder for settings cannot be "
                                 "written to. Hand them in before you quit."));
    }
}

void Tutor::keepPlace() const {
    Progress::keepPlace(isTeaching() ? lesson_.get() : nullptr, number_);
}

void Tutor::keepProgress() {
    if (shown_ || previews_ || isAssigned() || page().goals.empty()) {
        return;
    }
    const auto isAnswered = [this](std::size_t goal) { return !attempt().isOpen(goal); };
    if (isFirstTry_ &&
        std::ranges::any_of(std::views::iota(std::size_t{0}, page().goals.size()), isAnswered)) {
        Progress(*lesson_).keepFirstTry(number_, attempt().metGoals());
    }
    if (!attempt().isDone() || std::exchange(recorded_, true)) {
        return;
    }
    if (!Progress(*lesson_).markSolved(number_)) {
        emit session_.refused(tr("The page is solved, but your progress cannot be kept: the folder "
                                 "for settings cannot be written to."));
    } else if (lesson_->isBuiltIn) {
        Progress::Place place = Progress::place();
        place.isFinished = std::ranges::all_of(
            course(), [](const LessonPtr& lesson) { return Progress(*lesson).isComplete(); });
        Progress::keep(place);
    }
}

} // namespace neuronlab
