// One try at a lesson's page: which of its goals are met. A goal that is met stays met.
#pragma once

#include "core/teaching/lessons/lesson.h"

#include <set>

namespace neuronlab {

class Attempt {
public:
    /// A students' copy of an assignment takes answers, and says nothing of them.
    enum class Answers { Judged, Kept };

    /// The page must outlive it.
    explicit Attempt(const Page& page, Answers answers = Answers::Judged)
        : page_(&page), keeps_(answers == Answers::Kept), goals_(page.goals.size()) {}

    /// Judges a frame at rest. Gives whether it met another goal, or a remark has changed.
    bool observe(const Frame& frame);

    /// The coming step was worked out. The same step counts once.
    void notePractice(const Frame& frame);

    /// How many different starts have converged, and steps have been practised.
    std::size_t counted() const { return starts_.size() + practised_.size(); }

    /// A right answer meets the goal. In a check, any answer closes it.
    bool choose(std::size_t goal, std::size_t choice);
    Mark predict(std::size_t goal, std::span<const double> numbers);

    /// Where answers are only kept: the page as it stands is the answer to this goal.
    void leave(std::size_t goal);

    /// A kept answer can be changed, but for a prediction once the controls can put it to the test.
    bool takesAnswer(std::size_t goal) const;

    /// With the right answers.
    void answerQuestions();

    bool isMet(std::size_t goal) const { return goals_.at(goal).standing == Standing::Met; }
    bool isOpen(std::size_t goal) const { return goals_.at(goal).standing == Standing::Open; }
    std::size_t metGoals() const { return count(Standing::Met); }

    /// No goal is open. A check is then passed, or failed.
    bool isOver() const { return count(Standing::Open) == 0; }
    bool isDone() const {
        return isOver() && (keeps_ || metGoals() >= page_->passMark.value_or(0));
    }

    /// On the last answer, or on a near miss that still holds. It may be empty.
    const std::string& remarkOn(std::size_t goal) const { return goals_.at(goal).remark; }

    /// The first that is open. Until there is none, the controls wait.
    const PredictGoal* openPrediction() const;

    /// How far the coming step may be shown. None if there is nothing to hide.
    std::optional<Unfolding> shownAtMost() const;

private:
    using Start = std::vector<double>;

    enum class Standing { Open, Met, Missed, Kept };

    struct Goal {
        Standing standing = Standing::Open;
        std::string remark;
    };

    std::size_t count(Standing standing) const {
        return std::ranges::count(goals_, standing, &Goal::standing);
    }
    void answer(std::size_t goal, bool right, const std::string& remark);

    const Page* page_;
    bool keeps_;
    std::vector<Goal> goals_;
    std::optional<Network> opening_;

    std::set<Start> starts_;
    std::set<std::pair<Start, std::int64_t>> practised_;
};

/// The right numbers, in the order of their blanks.
std::vector<double> answersTo(std::span<const Question> questions);

} // namespace neuronlab
