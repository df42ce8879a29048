#include "core/teaching/lessons/attempt.h"

#include "core/base/finite.h"
#include "core/base/translation.h"

namespace neuronlab {
namespace {

/// The end of such a run says nothing about the settings that are in force there.
bool wasChangedOnTheWay(const Frame& frame) {
    return frame.state.stop &&
           std::ranges::any_of(frame.experiment.edits, [&](const StampedEdit& made) {
               return made.step <= frame.state.step &&
                      !std::holds_alternative<Parameters>(made.edit);
           });
}

} // namespace

bool Attempt::observe(const Frame& frame) {
    if (!opening_) {
        opening_ = frame.state.network;
    }
    if (frame.state.stop && frame.state.stop->reason == Reason::Converged) {
        starts_.insert(frame.experiment.setup.network.parameters);
    }
    const GoalInput evidence{frame, *opening_, starts_.size(), std::ssize(practised_)};
    const auto hold = [&](const Conjunction& all) {
        return std::ranges::all_of(all,
                                   [&](const Condition& condition) { return condition(evidence); });
    };
    bool advanced = false;
    bool hasRemarked = false; // Advice on two goals at once could pull both ways.
    for (std::size_t goal = 0; goal < goals_.size(); ++goal) {
        const auto* conditions = std::get_if<Conditions>(&page_->goals[goal].test);
        if (conditions == nullptr || !isOpen(goal)) {
            continue;
        }
        const bool met = std::ranges::any_of(conditions->ways, hold);
        const auto miss = std::ranges::find_if(conditions->nearMisses, hold, &NearMiss::conditions);
        const std::string remark =
            met || hasRemarked || conditions->nearMisses.empty() ? ""
            : wasChangedOnTheWay(frame)
                ? tr("A setting was changed after this run began. Press Restart, and then Play.")
            : miss != conditions->nearMisses.end() ? miss->remark
                                                   : "";
        hasRemarked = hasRemarked || !remark.empty();
        advanced = advanced || met || remark != remarkOn(goal);
        goals_[goal] = {met ? Standing::Met : Standing::Open, remark};
    }
    return advanced;
}

void Attempt::notePractice(const Frame& frame) {
    practised_.emplace(frame.state.network.parameters, frame.shownRow.row.value_or(0));
}

void Attempt::leave(std::size_t goal) {
    if (keeps_) {
        goals_.at(goal) = {Standing::Kept};
    }
}

bool Attempt::takesAnswer(std::size_t goal) const {
    const bool isTested = std::holds_alternative<PredictGoal>(page_->goals.at(goal).test) &&
                          openPrediction() == nullptr && page_->controls != Controls{};
    return keeps_ ? !isTested : isOpen(goal);
}

void Attempt::answer(std::size_t goal, bool right, const std::string& remark) {
    if (keeps_) {
        leave(goal);
    } else if (isOpen(goal)) {
        goals_[goal] = {right             ? Standing::Met
                        : page_->passMark ? Standing::Missed
                                          : Standing::Open,
                        remark};
    }
}

bool Attempt::choose(std::size_t goal, std::size_t choice) {
    const auto& asked = std::get<MultipleChoice>(page_->goals.at(goal).test);
    const bool right = asked.right == choice;
    const std::string& reason = asked.reasons.at(choice);
    answer(goal, right, right || !reason.empty() ? reason : tr("Not that one."));
    return right;
}

Mark Attempt::predict(std::size_t goal, std::span<const double> numbers) {
    if (keeps_) {
        goals_.at(goal) = {allFinite(numbers) ? Standing::Kept : Standing::Open};
        return {};
    }
    Mark mark = marked(page_->goals.at(goal).questions(), numbers);
    const std::vector<CommonMistake>& slips = page_->goals[goal].questions().front().commonMistakes;
    const bool followsAMiss = goal > 0 && goals_[goal - 1].standing == Standing::Missed &&
                              !page_->goals[goal - 1].questions().empty();
    if (followsAMiss && !mark.isRight() &&
        std::ranges::count(slips, mark.remark, &CommonMistake::remark) == 0) {
        mark.remark = tr("Not that number. If it builds on the answer above, that may be why.");
    }
    answer(goal, mark.isRight(), mark.remark);
    return mark;
}

void Attempt::answerQuestions() {
    for (std::size_t goal = 0; goal < goals_.size(); ++goal) {
        const PageGoal& asked = page_->goals[goal];
        if (const auto* choice = std::get_if<MultipleChoice>(&asked.test)) {
            choose(goal, choice->right);
        } else if (!asked.questions().empty()) {
            predict(goal, answersTo(asked.questions()));
        }
    }
}

const PredictGoal* Attempt::openPrediction() const {
    for (std::size_t goal = 0; goal < goals_.size(); ++goal) {
        const auto* prediction = std::get_if<PredictGoal>(&page_->goals[goal].test);
        if (prediction != nullptr && isOpen(goal)) {
            return prediction;
        }
    }
    return nullptr;
}

std::optional<Unfolding> Attempt::shownAtMost() const {
    const PredictGoal* open = openPrediction();
    if (keeps_ && (open != nullptr || page_->controls == Controls{})) {
        std::optional<Unfolding> least; // Or a later question would give an earlier one away.
        for (const PageGoal& goal : page_->goals) {
            if (const auto* asked = std::get_if<PredictGoal>(&goal.test); asked && asked->shown) {
                least = std::min(least.value_or(Unfolding{}), *asked->shown);
            }
        }
        return least;
    }
    // A page that asks only about the way forward does not show the way back.
    const auto asksForward = [](const PageGoal& goal) {
        const auto* asked = std::get_if<PredictGoal>(&goal.test);
        return asked != nullptr && !asked->row && asked->shown && asked->shown->phase <= Phase::Sum;
    };
    const bool endsAtTheLoss = !page_->goals.empty() && !page_->controls.train() &&
                               std::ranges::all_of(page_->goals, asksForward);
    return open != nullptr ? open->shown
           : endsAtTheLoss ? std::optional(Unfolding{Phase::Compare})
                           : std::nullopt;
}

std::vector<double> answersTo(std::span<const Question> questions) {
    std::vector<double> answers;
    for (const Question& question : questions) {
        std::ranges::transform(question.blanks, std::back_inserter(answers), &Blank::value);
    }
    return answers;
}

} // namespace neuronlab
