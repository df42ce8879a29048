#include "ui/lessons/tutor.h"

#include "core/base/refusal.h"
#include "core/io/lessons/lesson_file.h"
#include "ui/lessons/kept_work.h"
#include "ui/lessons/progress.h"
#include "ui/lessons/student_dialog.h"
#include "ui/session/solution_moves.h"
#include "ui/widgets/number_field.h"

#include <QWidget>

namespace neuronlab {
namespace {

constexpr int millisecondsPerMove = 600;
constexpr int millisecondsToKeep = 300;

} // namespace

Tutor::Tutor(Session& session, QWidget* window)
    : QObject(window), session_(session), turner_(window) {
    connect(&session, &Session::presented, this, &Tutor::judge);
    connect(&session, &Session::nudgesEnded, this, &Tutor::judge);
    connect(this, &Tutor::turned, this, &Tutor::keepPlace);
    connect(&session, &Session::practised, this, [this] {
        if (isTeaching()) {
            try_->notePractice(*session_.frame(), moment());
        }
    });
    connect(&session, &Session::workspaceChanged, this, [this] {
        if (!settingUp_ && open_) { // Other work has been opened, or is being presented.
            close();
        }
    });
    pace_.setInterval(millisecondsPerMove);
    connect(&pace_, &QTimer::timeout, this, &Tutor::showNextMove);
    keeping_.setSingleShot(true);
    keeping_.setInterval(millisecondsToKeep);
    connect(&keeping_, &QTimer::timeout, this, &Tutor::keepWork);
}

Tutor::~Tutor() {
    hasWarned_ = true; // The window is going.
    keepWork();
}

Controls Tutor::pointed() const {
    return isTeaching() && !begun_ && !shown_ && !attempt().isDone() && !session_.isLocked()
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
    keepWork();
    turner_.cancel();
    open_ = false;
    pace_.stop();
    emit turned();
}

void Tutor::showList() {
    close();
    session_.giveBack();
    try_.reset();
    lesson_.reset();
    setOpen(true);
}

void Tutor::begin(const LessonPtr& lesson, const QString& file, std::optional<std::size_t> page) {
    const std::size_t number =
        std::min(page.value_or(Progress(*lesson).resumeAt()), lesson->pages.size() - 1);
    if (lesson->isStudentsCopy) {
        askWhoWorksOn(*lesson, static_cast<QWidget*>(parent()),
                      [=, this](const Student& student) { open(lesson, file, student, number); });
    } else {
        open(lesson, file, {}, number);
    }
}

void Tutor::preview(const LessonPtr& lesson, const QString& file, std::size_t number,
                    PagePtr page) {
    NumberField::finishTyping();
    keepWork();
    lesson_ = lesson;
    file_ = file;
    student_ = {};
    previews_ = true;
    turnTo(number, std::move(page));
}

void Tutor::turnTo(std::size_t page) {
    if (page == number_ && isAssigned()) {
        show(page, {*try_, this->page().scene});
        isChanged_ = true;
    } else if (page == number_ && !lesson_->pages.at(page).isDrawn) {
        turnTo(page, sharedPage());
    } else if (page == number_ || previews_) {
        turner_.turnTo(lesson_->pages.at(page),
                       [this, page](const PagePtr& made) { turnTo(page, made); });
    } else {
        open(LessonPtr(lesson_), QString(file_), Student(student_), page);
    }
}

void Tutor::turnTo(std::size_t number, PagePtr page) {
    NumberField::finishTyping();
    keepWork();
    if (const KeptWork kept(*lesson_, student_); !previews_ && number == number_) {
        kept.dropUnfinished(number);
    } else if (!previews_ && kept.unfinished(number)) {
        turnTo(number);
        return;
    }
    show(number, afresh(lesson_, student_, number, std::move(page)));
}

void Tutor::show(std::size_t number, Opening opening) {
    turner_.cancel();
    open_ = true;
    number_ = number;
    const std::optional<PageTry> old =
        std::exchange(try_, std::move(opening.pageTry)); // It is still shown.
    actions_ = std::move(opening.actions);
    shown_ = recorded_ = false;
    isReissued_ = opening.isReissued;
    // What another edition has passed on whole is now this one's too.
    isChanged_ = opening.isResumed && isAssigned() && !isReissued_;
    begun_ = !actions_.empty();
    guessed_ = opening.isResumed && !isAssigned() && try_->hasWork();
    isFirstTry_ =
        page().passMark && !isAssigned() &&
        (!Progress(*lesson_).firstTry(number_) || (opening.isResumed && work().tries == 1));
    pace_.stop();
    setUp(opening.scene);
}

void Tutor::setUp(const Scene& scene) {
    left_ = scene;
    earlierActions_ = actions_.size();
    settingUp_ = true;
    session_.borrow(left_, page().controls, page().learns());
    settingUp_ = false;
    emit turned();
    settle();
}

/// The page as it was last seen.
Moment Tutor::moment() const {
    const FramePtr& frame = session_.frame();
    return {actions_,
            {left_.step, frame != nullptr && open_ ? frame->unfolding : Unfolding{}},
            left_.probe,
            left_.followed};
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
    if (isTeaching() && page().passMark && !attempt().isOver()) {
        keepWork();
        shown_ = isChanged_ = true;
    }
}

bool Tutor::choose(std::size_t goal, std::size_t choice) {
    const bool right = try_->choose(goal, choice);
    isChanged_ = true;
    settle();
    return right;
}

Mark Tutor::predict(std::size_t goal, std::span<const double> numbers) {
    Mark mark = try_->predict(goal, numbers);
    guessed_ = guessed_ || !mark.isRight();
    isChanged_ = true;
    settle();
    return mark;
}

void Tutor::draft(std::size_t goal, std::span<const double> numbers) {
    try_->draft(goal, numbers);
    isChanged_ = true;
    keeping_.start();
}

void Tutor::leave(std::size_t goal) {
    NumberField::finishTyping();
    session_.setPlaying(false);
    judge();
    try_->leave(goal, moment());
    isChanged_ = true;
    settle();
}

void Tutor::judge() {
    if (!isTeaching()) {
        return;
    }
    const Scene now = session_.scene();
    const bool hasMoved =
        !session_.isLocked() &&
        (now.experiment != left_.experiment || now.step != left_.step || now.race != left_.race ||
         now.probe != left_.probe || now.followed != left_.followed);
    const bool begins = !begun_ && hasMoved;
    begun_ = begun_ || begins;
    left_.experiment = now.experiment;
    left_.step = now.step;
    left_.race = now.race;
    left_.probe = now.probe;
    left_.followed = now.followed;
    actions_.resize(earlierActions_);
    std::ranges::move(actionsOf(session_.past()), std::back_inserter(actions_));
    if (hasMoved) {
        isChanged_ = true;
        keeping_.start();
    }
    // What a drag, a held key or a run only passes through depends on the clock, and does not
    // count.
    const bool still = session_.isAnswered() && !session_.isHeld() && !session_.isNudged();
    const std::size_t met = attempt().metGoals();
    if ((still && try_->observe(*session_.frame(), moment())) || begins) {
        isChanged_ = isChanged_ || attempt().metGoals() > met;
        settle();
    }
}

/// Brings the session and the kept progress up to date with the attempt.
void Tutor::settle() {
    const PredictGoal* open = attempt().openPrediction();
    // A wrong guess about a run is best refuted by the run.
    session_.setLocked(open != nullptr && (open->shown || !guessed_));
    if (open != nullptr && open->row) {
        left_.probe = Probe{.row = open->row};
        session_.changeViewRequest(
            [this](ViewRequest& viewRequest) { viewRequest.probe = left_.probe; });
    }
    const std::optional<Unfolding> shown = attempt().shownAtMost();
    session_.changeViewRequest([shown](ViewRequest& viewRequest) {
        viewRequest.awaitsPrediction = shown.has_value();
        viewRequest.givenAway = shown.value_or(Unfolding{Phase::Pick});
    });
    keepProgress();
    if (isChanged_ && !keeping_.isActive()) {
        keepWork();
    }
    emit advanced();
}

void Tutor::showSolution() {
    turnTo(number_, sharedPage());
    shown_ = true;
    try_->answerQuestions();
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
