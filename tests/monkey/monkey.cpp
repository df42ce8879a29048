#include "tests/monkey/monkey.h"

#include "core/base/translation.h"
#include "ui/style/language.h"

#include <QApplication>

namespace neuronlab {
namespace {

/// An errand waits for the window, so more of them would slow a run down.
constexpr int actionsBetweenErrands = 180;

/// Large experiments are visited, but staying would leave time for little else.
bool isTooLarge(const Session& session) {
    const std::size_t parameters = session.experiment().setup.network.parameters.size();
    return !session.isBorrowed() && parameters * session.rows()->data->rows() > 12'000;
}

/// A window that was not closed leaves its unsaved work behind, for the next one to offer.
bool reopen(Seat& seat) {
    seat.diary.saw(seat.window().isVisible() ? "window abandoned" : "window closed");
    seat.openWindow(seat.dice.among(languages()));
    return true;
}

} // namespace

Monkey::Monkey(std::uint64_t seed, Diary& diary, const QString& language)
    : seat_(seed, diary, language) {
    followWindow();
}

void Monkey::followWindow() {
    if (seat_.hasNewWindow()) {
        census_.enrol(seat_.window());
        witness_ = new Witness(seat_);
    }
}

Habit Monkey::nextHabit(bool stays) {
    Dice& dice = seat_.dice;
    if (!seat_.window().isVisible() || (isTooLarge(seat_.session()) && dice.oneIn(100))) {
        return {"open a new window", 0, reopen};
    }
    if (seat_.hands.chooser() != nullptr) {
        return {"answer a file chooser", 0, answerChooser};
    }
    if (!seat_.isClear() && dice.oneIn(stays ? 20 : 5)) {
        return {"end a dialog or a menu", 0, dismiss};
    }
    if (isTooLarge(seat_.session()) && dice.oneIn(3)) {
        return {"change the data", 0, changeData};
    }
    while (true) {
        if (const Habit habit = anyHabit(dice); !stays || !habit.leaves) {
            return habit;
        }
    }
}

bool Monkey::perform(const std::string& kind, const Step::Act& act) {
    seat_.diary.begin(kind);
    seat_.paints = seat_.dice.oneIn(20);
    seat_.hands.activate();
    const bool acted = act(seat_);
    if (acted && !seat_.dice.oneIn(3)) {
        QApplication::processEvents();
        QApplication::sendPostedEvents(nullptr, QEvent::DeferredDelete);
    }
    followWindow();
    witness_->observe();
    if (acted) {
        seat_.diary.saw("action in " + std::string(language()));
    }
    seat_.diary.end(acted);
    return acted;
}

bool Monkey::take(const Step& step) {
    bool isTaken = false;
    const bool isOutcome = step.kind == Step::Kind::Outcome;
    perform("errand: " + errand_, [&](Seat& seat) {
        seat.diary.note(step.name);
        const bool paints = std::exchange(seat.paints, false);
        if (seat.isPatient || isOutcome || !seat.dice.oneIn(20)) {
            seat.settle();
            seat.hands.activate();
        }
        seat.paints = paints;
        isTaken = step.act(seat);
        return isTaken && !isOutcome;
    });
    if (isOutcome && isTaken) {
        seat_.diary.saw(step.name);
    }
    return isTaken;
}

void Monkey::beginErrand(const Errand& errand) {
    const Steps steps = errand.plan(seat_);
    errand_ = errand.name;
    steps_.assign(steps.begin(), steps.end());
}

/// A step that cannot be taken is passed over, and the next meets a window that it did not expect.
bool Monkey::goOnWithErrand() {
    const Step step = std::move(steps_.front());
    steps_.pop_front();
    if (step.act) {
        return take(step) && step.kind != Step::Kind::Outcome;
    }
    while (true) {
        if (const Habit habit = nextHabit(true); perform(habit.name, habit.act)) {
            return true;
        }
    }
}

void Monkey::act() {
    Dice& dice = seat_.dice;
    const bool setsOut = steps_.empty() && dice.oneIn(actionsBetweenErrands);
    while (setsOut && steps_.empty()) {
        if (const Errand& errand = dice.among(errands_); dice.between(1, 10) <= errand.weight) {
            beginErrand(errand);
            seat_.diary.saw("errand begun: " + errand_);
        }
    }
    for (bool acted = false; !acted;) {
        if (steps_.empty() || !seat_.window().isVisible() || dice.oneIn(80)) {
            const Habit habit = nextHabit(false);
            acted = perform(habit.name, habit.act);
        } else {
            acted = goOnWithErrand();
        }
    }
}

void Monkey::runCarefully(const Errand& errand) {
    seat_.isPatient = true;
    beginErrand(errand);
    for (const Step& step : std::exchange(steps_, {})) {
        if (step.kind != Step::Kind::Mischief && !take(step) && step.kind != Step::Kind::Optional) {
            throw std::runtime_error("The errand ends at “" + step.name + "”, with “" +
                                     seat_.hands.front().windowTitle().toStdString() +
                                     "” in front. " +
                                     seat_.hands.front().accessibleDescription().toStdString());
        }
    }
    seat_.isPatient = false;
}

void Monkey::rest() {
    perform("rest and compare", neuronlab::rest);
}

} // namespace neuronlab
