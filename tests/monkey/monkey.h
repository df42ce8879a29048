// Does to a window whatever a person could, in any order, and seldom waits for the answer.
#pragma once

#include "tests/monkey/census.h"
#include "tests/monkey/errands.h"
#include "tests/monkey/habits.h"
#include "tests/monkey/witness.h"

namespace neuronlab {

class Monkey {
public:
    Monkey(std::uint64_t seed, Diary& diary, const QString& language);

    /// Takes one action: a habit, or the next step of an errand.
    void act();

    /// With no mischief, and waiting for every answer. Throws at a step that cannot be taken.
    void runCarefully(const Errand& errand);

    /// Pauses, waits for the answer, and compares it with a fresh replay.
    void rest();

    const Census& census() const { return census_; }

private:
    Habit nextHabit(bool stays);
    bool perform(const std::string& kind, const Step::Act& act);
    bool take(const Step& step);
    bool goOnWithErrand();
    void beginErrand(const Errand& errand);
    void followWindow();

    Census census_;
    Seat seat_;
    QPointer<Witness> witness_; ///< It goes with its window.
    std::vector<Errand> errands_ = everyErrand();
    std::string errand_;
    std::deque<Step> steps_; ///< Those that are left of it.
};

} // namespace neuronlab
