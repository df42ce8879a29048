#include "ui/lessons/tutor.h"

#include "core/base/refusal.h"
#include "core/io/lessons/lesson_file.h"
#include "ui/lessons/progress.h"
#include "ui/session/solution_moves.h"
#include "ui/widgets/number_field.h"

#include <QWidget>

#include <ranges>

namespace neuronlab {
namespace {

constexpr int millisecondsPerMove = 600;

} // namespace

Tutor::Tutor(Session& session, QWidget* window)
    : QObject(window), session_(session), turner_(window) {
    connect(&session, &Session::presented, this, &Tutor::judge);
    connect(&session, &Session::nudgesEnded, this, &Tutor::judge);
    connect(this, &Tutor::turned, this, &Tutor::keepPlace);
    connect(&session, &Session::practised, this, [this] {
        if (isTeaching()) {
            attempt_->notePractice(*session_.frame());
        }
    });
    connect(&session, &Session::workspaceChanged, this, [this] {
        if (!settingUp_ && open_) { // Other work has been opened, or is being presented.
            close();
        }
    });
    pace_.setInterval(millisecondsPerMove);
    connect(&pace_, &QTimer::timeout, this, &Tutor::showNextMove);
}

Controls Tutor::pointed() const {
    return isTeaching() && !begun_ && !shown_ && !attempt_->isDone() && !session_.isLocked()
               ? page().pointed
               : Controls{};
}

void Tutor::setOpen(bool open) {
    turner_.cancel();
    if (open == open_) {
        return;
    }
    if (!open) {
        close();
        session_.giveBack();
        return;
    }
    open_ = true;
    session_.setPlaying(false);
    if (lesson_ != nullptr) {
        setUp(left_);
    } else {
        emit turned();
    }
}

void Tutor::close() {
    turner_.cancel();
    open_ = false;
    pace_.stop();
    emit turned();
}

void Tutor::putAside() {
    // A large page is not kept in memory, and a file's lesson is read anew when it is opened.
    std::erase_if(halfDone_, [this](const HalfDone& each) {
        return each.page == page_ || (!each.lesson->isBuiltIn && each.lesson != lesson_);
    });
    if (page_ != nullptr && lesson_->pages[number_].kept != nullptr && !shown_ && !previews_ &&
        !attempt_->isOver()) {
        halfDone_.push_back({lesson_, number_, page_, *attempt_, isFirstTry_});
    }
}

void Tutor::make(const LessonPtr& lesson, std::size_t number, const PageTurner::Show& show) {
    const auto earlier = std::ranges::find_if(halfDone_, [&](const HalfDone& each) {
        return each.lesson == lesson && each.number == number;
    });
    if (earlier == halfDone_.end()) {
        turner_.turnTo(lesson->pages.at(number), show);
    } else {
        show(PagePtr(earlier->page));
    }
}

void Tutor::showList() {
    putAside();
    close();
    session_.giveBack();
    attempt_.reset();
    lesson_.reset();
    page_.reset();
    setOpen(true);
}

void Tutor::begin(const LessonPtr& lesson, const QString& file, std::optional<std::size_t> page) {
    const std::size_t number =
        std::min(page.value_or(Progress(*lesson).resumeAt()), lesson->pages.size() - 1);
    make(lesson, number, [=, this](const PagePtr& made) {
        NumberField::finishTyping(); // It is meant for what is on screen now.
        if (made != page_) {
            putAside();
        }
        lesson_ = lesson;
        file_ = file;
        previews_ = false;
        turnTo(number, made);
    });
}

void Tutor::preview(const LessonPtr& lesson, const QString& file, std::size_t number,
                    PagePtr page) {
    NumberField::finishTyping();
    putAside();
    lesson_ = lesson;
    file_ = file;
    previews_ = true;
    turnTo(number, std::move(page));
}

void Tutor::turnTo(std::size_t page) {
    if (page == number_ && !lesson_->pages.at(page).isDrawn) {
        turnTo(page, page_);
    } else {
        make(lesson_, page, [this, page](const PagePtr& made) {
            if (page != number_) {
                putAside();
            }
            turnTo(page, made);
        });
    }
}

void Tutor::turnTo(std::size_t number, PagePtr page) {
    NumberField::finishTyping();
    turner_.cancel();
    open_ = true;

    number_ = number;
    const PagePtr old = std::exchange(page_, std::move(page)); // It is still shown.
    attempt_.emplace(*page_);
    shown_ = begun_ = recorded_ = guessed_ = false;
    isFirstTry_ = page_->passMark && !Progress(*lesson_).firstTry(number_);
    if (const auto earlier = std::ranges::find(halfDone_, page_, &HalfDone::page);
        earlier != halfDone_.end()) {
        attempt_ = earlier->attempt;
        isFirstTry_ = earlier->isFirstTry;
        halfDone_.erase(earlier);
    }
    pace_.stop();
    setUp(page_->scene);
}

void Tutor::setUp(const Scene& scene) {
    left_ = scene;
    settingUp_ = true;
    session_.borrow(left_, page().controls, page().learns());
    settingUp_ = false;
    emit turned();
    settle();
}

void Tutor::resumeCourse() {
    const Progress::Place place = Progress::place();
    const auto isLeft = [](const LessonPtr& lesson) { return !Progress(*lesson).isComplete(); };
    const auto last = std::ranges::find(course(), place.lesson.toStdString(), &Lesson::id);
    if (last != course().end() && (place.isOpen || isLeft(*last))) {
        const auto page =
            std::ranges::find((*last)->pages, place.page.toStdString(), &LessonPage::id);
        begin(*last, {},
              page != (*last)->pages.end()
                  ? std::optional<std::size_t>(page - (*last)->pages.begin())
                  : std::nullopt);
    } else if (const auto next = std::ranges::find_if(course(), isLeft); next != course().end()) {
        begin(*next);
    } else {
        showList();
    }
}

void Tutor::noteHelp() {
    shown_ = shown_ || (isTeaching() && page().passMark && !attempt_->isOver());
}

void Tutor::keepPlace() const {
    Progress::Place place = Progress::place();
    const bool wasOpen = std::exchange(place.isOpen, isTeaching() && lesson_->isBuiltIn);
    if (place.isOpen) {
        place.lesson = QString::fromStdString(lesson_->id);
        place.page = QString::fromStdString(page().id);
    }
    if (place.isOpen || wasOpen) {
        Progress::keep(place);
    }
}

void Tutor::keepProgress() {
    if (shown_ || previews_ || page().goals.empty()) {
        return;
    }
    const auto isAnswered = [this](std::size_t goal) { return !attempt_->isOpen(goal); };
    if (isFirstTry_ &&
        std::ranges::any_of(std::views::iota(std::size_t{0}, page().goals.size()), isAnswered)) {
        Progress(*lesson_).keepFirstTry(number_, attempt_->metGoals());
    }
    if (!attempt_->isDone() || std::exchange(recorded_, true)) {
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

bool Tutor::choose(std::size_t goal, std::size_t choice) {
    const bool right = attempt_->choose(goal, choice);
    settle();
    return right;
}

Mark Tutor::predict(std::size_t goal, std::span<const double> numbers) {
    Mark mark = attempt_->predict(goal, numbers);
    guessed_ = guessed_ || !mark.isRight();
    settle();
    return mark;
}

void Tutor::judge() {
    if (!isTeaching()) {
        return;
    }
    const Scene now = session_.scene();
    const bool begins = !begun_ && !session_.isLocked() &&
                        (now.experiment != left_.experiment || now.step != left_.step ||
                         now.probe != left_.probe || now.followed != left_.followed);
    begun_ = begun_ || begins;
    left_.experiment = now.experiment;
    left_.step = now.step;
    left_.race = now.race;
    left_.probe = now.probe;
    left_.followed = now.followed;
    // What a drag, a held key or a run only passes through depends on the clock, and does not
    // count.
    const bool still = session_.isAnswered() && !session_.isHeld() && !session_.isNudged();
    if ((still && attempt_->observe(*session_.frame())) || begins) {
        settle();
    }
}

/// Brings the session and the kept progress up to date with the attempt.
void Tutor::settle() {
    const PredictGoal* open = attempt_->openPrediction();
    // A wrong guess about a run is best refuted by the run.
    session_.setLocked(open != nullptr && (open->shown || !guessed_));
    if (open != nullptr && open->row) {
        left_.probe = Probe{.row = open->row};
        session_.changeViewRequest(
            [this](ViewRequest& viewRequest) { viewRequest.probe = left_.probe; });
    }
    // A page that asks only about the way forward does not show the way back.
    const auto asksForward = [](const PageGoal& goal) {
        const auto* asked = std::get_if<PredictGoal>(&goal.test);
        return asked != nullptr && !asked->row && asked->shown && asked->shown->phase <= Phase::Sum;
    };
    const bool endsAtTheLoss = !page().goals.empty() && !page().controls.train() &&
                               std::ranges::all_of(page().goals, asksForward);
    const std::optional<Unfolding> shown = open != nullptr ? open->shown
                                           : endsAtTheLoss
                                               ? std::optional(Unfolding{Phase::Compare})
                                               : std::nullopt;
    session_.changeViewRequest([shown](ViewRequest& viewRequest) {
        viewRequest.awaitsPrediction = shown.has_value();
        viewRequest.givenAway = shown.value_or(Unfolding{Phase::Pick});
    });
    keepProgress();
    emit advanced();
}

void Tutor::showSolution() {
    turnTo(number_, page_);
    shown_ = true;
    attempt_->answerQuestions();
    movesShown_ = 0;
    pace_.start();
    settle();
}

void Tutor::showNextMove() {
    if (!session_.isAnswered()) {
        return;
    }
    if (movesShown_ == page().solution.size()) {
        pace_.stop();
        return;
    }
    try {
        const SolutionMove solutionMove = page().solution[movesShown_](*session_.frame());
        if (std::holds_alternative<Practise>(solutionMove) &&
            session_.frame()->unfolding.phase == Phase::Update) {
            session_.move(Move::StepOn); // Off the step that is worked out already.
            return;
        }
        ++movesShown_;
        perform(solutionMove, session_);
    } catch (const Refusal& refusal) {
        pace_.stop();
        emit session_.refused(
            tr("This page's solution cannot be followed: %1.").arg(refusal.what()));
    }
}

} // namespace neuronlab
