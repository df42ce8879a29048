// Marks one hand-in. Every result is worked out again from the lecturer's copy.
#pragma once

#include "core/teaching/marking/hand_in.h"

#include <chrono>

namespace neuronlab {

/// A wrong answer that the lesson has words for.
struct NamedSlip {
    std::string kind; ///< The same for all who made it on this goal, whatever their numbers.
    std::string remark;
};

struct GoalMark {
    enum class Verdict { Right, Carried, Wrong, Unanswered, Unchecked };

    std::size_t page = 0; ///< Places in the lesson, from 0.
    std::size_t goal = 0;
    std::string text;
    double most = 1;
    double points = 0;
    Verdict verdict = Verdict::Unanswered;
    std::int64_t tries = 0; ///< As the hand-in says.
    std::string given;      ///< This and the next are empty for a goal that asks no question.
    std::string expected;
    std::string remark;
    std::vector<NamedSlip> slips; ///< In any of the tries, each once.
};

struct Marks {
    std::vector<GoalMark> goals;    ///< All of the lesson's, in order.
    std::vector<std::string> notes; ///< What the lecturer should look at.

    double points() const;
    double most() const;
};

/// A page that has goals, as one student had it.
struct WorkedPage {
    std::size_t number = 0;
    PagePtr page;
    PageWork work; ///< Empty if the hand-in has none.
};

/// One at a time, as they can be large. `seed` is as for marksFor().
void forEachWorkedPage(const Lesson& lesson, const HandIn& handIn, std::uint64_t seed,
                       const std::stop_token& stop,
                       const std::function<void(const WorkedPage&)>& visit);

/// Goals whose work is still unchecked after this long get no points, and a note.
inline constexpr std::chrono::seconds longestMarking{20};

/// `seed` is the student's, where the hand-in is of a students' copy. Throws WorkCancelled once a
/// stop is requested.
Marks marksFor(const Lesson& lesson, const HandIn& handIn, std::uint64_t seed,
               const std::stop_token& stop = {}, std::chrono::seconds limit = longestMarking);

/// "h₁ = 0.52, h₂ = 0.4", or the choice.
std::string answerText(const GivenAnswer& answer, const PageGoal& goal);

} // namespace neuronlab
