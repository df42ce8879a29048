// What a student hands in: answers, and the work behind each goal. It holds no score.
#pragma once

#include "core/data/student.h"
#include "core/teaching/lab/past_action.h"
#include "core/teaching/lessons/lesson.h"

namespace neuronlab {

/// How a page stood at one moment, as the way there from its start.
struct Moment {
    std::vector<StampedAction> actions;
    Cursor cursor;
    std::optional<Probe> probe;
    std::size_t followed = 0;
    bool isPractice = false; ///< The coming step had just been worked out.
};

struct GivenAnswer {
    std::vector<double> numbers; ///< One for each blank. An empty blank is not a number.
    std::string choice;
    /// Where that stands in the lesson's file, from 1, which holds for a translation too. It is 0
    /// in a students' copy, whose choices have another order.
    std::int64_t place = 0;

    static GivenAnswer choosing(const PageGoal& goal, std::size_t choice);

    /// Which of these it is: by its words, or else by its place.
    std::optional<std::size_t> among(const MultipleChoice& asked) const;

    bool isEmpty() const;

    /// Empty blanks are equal.
    bool operator==(const GivenAnswer& other) const;
};

struct GoalWork {
    static constexpr std::size_t mostAnswers = 10;

    std::string id;
    std::int64_t tries = 0;
    std::vector<GivenAnswer> answers; ///< The latest ones. The last counts.
    std::optional<Moment> moment;     ///< Of a goal that asks no question.

    void add(GivenAnswer answer);
    bool isAnswered() const { return moment || (!answers.empty() && !answers.back().isEmpty()); }
};

struct PageWork {
    static constexpr std::size_t mostCounted = 50;

    std::string id;
    std::uint64_t seed = 0;
    std::string numbers;    ///< What digestOf() gave for the page.
    std::int64_t tries = 0; ///< How often the page was begun, up to this try.
    std::vector<GoalWork> goals;
    std::vector<Moment> counted; ///< Runs that converged from a new start, and practised steps.

    /// Null if the page has none of that id.
    const GoalWork* workOn(const PageGoal& goal) const;

    /// With nothing done yet.
    static PageWork on(const Page& page);
};

struct HandIn {
    std::string lessonId;
    std::string lessonTitle;
    bool isOfStudentsCopy = false;
    Student student;
    std::string time; ///< In UTC, as 2027-03-01T09:30:00Z, by the student's own clock.
    std::vector<PageWork> pages;
};

/// Tells apart two draws of a page. It is the same for the students' copy as for the lecturer's.
std::string digestOf(const Page& page);

/// Whether the answer has the form that the goal asks for.
bool fits(const GivenAnswer& answer, const PageGoal& goal);

} // namespace neuronlab
