// One try at a lesson's page: which of its goals are met. A goal that is met stays met.
#pragma once

#include "core/teaching/lessons/lesson.h"

#include <set>

namespace neuronlab {

class Attempt {
public:
    /// The page must outlive it.
    explicit Attempt(const Page& page) : page_(&page), met_(page.goals.size()) {}

    /// Judges a frame at rest. Gives whether it met another goal.
    bool observe(const Frame& frame);

    /// The coming step was worked out. The same step counts once.
    void notePractice(const Frame& frame);

    /// Each gives whether the answer is right, and the goal is then met.
    bool choose(std::size_t goal, std::size_t choice);
    Mark predict(std::size_t goal, std::span<const double> numbers);

    /// With the right answers.
    void answerQuestions();

    bool isMet(std::size_t goal) const { return met_.at(goal); }
    bool isDone() const { return std::ranges::count(met_, false) == 0; }

    /// The first that is not answered. Until there is none, the controls wait.
    const PredictGoal* openPrediction() const;

private:
    using Start = std::vector<double>;

    const Page* page_;
    std::vector<bool> met_;
    std::optional<Network> opening_;
    std::set<Start> starts_;
    std::set<std::pair<Start, std::int64_t>> practised_;
};

/// The right numbers, in the order of their blanks.
std::vector<double> answersTo(const PredictGoal& prediction);

} // namespace neuronlab
