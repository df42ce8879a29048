#include "core/teaching/lessons/attempt.h"

namespace neuronlab {

bool Attempt::observe(const Frame& frame) {
    if (!opening_) {
        opening_ = frame.state.network;
    }
    if (frame.state.stop && frame.state.stop->reason == Reason::Converged) {
        starts_.insert(frame.experiment.setup.network.parameters);
    }
    const GoalInput evidence{frame, *opening_, starts_.size(), std::ssize(practised_)};
    const auto holds = [&](const Condition& condition) { return condition(evidence); };
    bool advanced = false;
    for (std::size_t goal = 0; goal < met_.size(); ++goal) {
        const auto* conditions = std::get_if<Conditions>(&page_->goals[goal].test);
        if (!met_[goal] && conditions != nullptr && std::ranges::all_of(conditions->all, holds)) {
            met_[goal] = advanced = true;
        }
    }
    return advanced;
}

void Attempt::notePractice(const Frame& frame) {
    practised_.emplace(frame.state.network.parameters, frame.shownRow.row.value_or(0));
}

bool Attempt::choose(std::size_t goal, std::size_t choice) {
    const bool right = std::get<MultipleChoice>(page_->goals.at(goal).test).right == choice;
    met_[goal] = met_[goal] || right;
    return right;
}

Mark Attempt::predict(std::size_t goal, std::span<const double> numbers) {
    Mark mark = marked(std::get<PredictGoal>(page_->goals.at(goal).test).questions, numbers);
    met_[goal] = met_[goal] || mark.isRight();
    return mark;
}

void Attempt::answerQuestions() {
    for (std::size_t goal = 0; goal < met_.size(); ++goal) {
        const auto& test = page_->goals[goal].test;
        if (const auto* asked = std::get_if<MultipleChoice>(&test)) {
            choose(goal, asked->right);
        } else if (const auto* numbers = std::get_if<PredictGoal>(&test)) {
            predict(goal, answersTo(*numbers));
        }
    }
}

const PredictGoal* Attempt::openPrediction() const {
    for (std::size_t goal = 0; goal < met_.size(); ++goal) {
        const auto* prediction = std::get_if<PredictGoal>(&page_->goals[goal].test);
        if (prediction != nullptr && !met_[goal]) {
            return prediction;
        }
    }
    return nullptr;
}

std::vector<double> answersTo(const PredictGoal& prediction) {
    std::vector<double> answers;
    for (const Question& question : prediction.questions) {
        std::ranges::transform(question.blanks, std::back_inserter(answers), &Blank::value);
    }
    return answers;
}

} // namespace neuronlab
