#include "core/teaching/worksheets/step_quiz.h"

#include "core/analysis/explanation/symbols.h"
#include "core/base/number_text.h"
#include "core/base/translation.h"
#include "core/teaching/lessons/question.h"
#include "core/teaching/worksheets/step_exercises.h"
#include "core/training/trainer.h"

namespace neuronlab {
namespace {

/// These numbers need no rounding, and have at most two decimals.
QuizAnswer exactly(double value, std::string remark = {}) {
    return {written(value), 0.001, std::move(remark)};
}

QuizPart firstUpdateOf(const WorksheetPlan& plan, const Setup& setup) {
    Trainer trainer(setup);
    State before;
    StepTrace trace;
    while (trainer.state().updates == 0) {
        before = trainer.state();
        trace = {};
        trainer.step(&trace);
    }
    const Question question = weightsQuestion({before, *setup.examples, plan.notation}, trace);
    QuizPart part{tr("After the first update")};
    for (std::size_t index = 0; index < question.blanks.size(); ++index) {
        QuizBlank& blank = part.blanks.emplace_back(QuizBlank{
            .name = question.blanks[index].name,
            .right = exactly(question.blanks[index].value),
            .method =
                sentences({tr("Find the first step that changes anything."), question.method})});
        for (const CommonMistake& mistake : question.commonMistakes) {
            blank.addSlip(exactly(mistake.values[index], mistake.remark));
        }
    }
    return part;
}

/// In the order of the blanks.
std::vector<double> resultOf(const WorksheetPlan& plan, const State& end) {
    const Network network = end.result();
    std::vector<double> numbers = plan.shown(network.parameters);
    numbers.resize(plan.learned().size());
    numbers.push_back(static_cast<double>(end.updates));
    numbers.push_back(static_cast<double>(
        plan.converges ? end.epoch : wrongUpTo(unlimited, network, end.settings, *end.examples)));
    return numbers;
}

/// Each is the whole exercise, worked under a convention that the sheet does not state.
void addOtherConventions(QuizPart& part, const WorksheetPlan& plan, const Setup& setup) {
    const auto add = [&](const auto& misread, const std::string& remark) {
        Setup other = setup;
        misread(other.choices);
        const State end = endOfExercise(other);
        if (plan.converges && end.stop->reason != Reason::Converged) {
            return;
        }
        // A count is met by chance too often to name its cause.
        const std::vector<double> numbers = resultOf(plan, end);
        for (std::size_t index = 0; index + 2 < numbers.size(); ++index) {
            part.blanks[index].addSlip(exactly(numbers[index], remark));
        }
    };
    for (const Tie tie : {Tie::Fire, Tie::Rest}) {
        add([&](ChosenSettings& choices) { choices.tie = tie; },
            tie == Tie::Fire ? tr("That comes of letting a tie fire. Read again what a tie does.")
                             : tr("That comes of letting a tie rest. Read again what a tie does."));
    }
    if (plan.settings.rule == Rule::Pocket) {
        add([](ChosenSettings& choices) { choices.rule = Rule::Perceptron; },
            tr("That is the last weight. Give the one in the pocket."));
    }
    add([](ChosenSettings& choices) { choices.rate = 1; },
        tr("The rate is left out. Each change is multiplied by %1.",
           numberText(plan.settings.rate)));
    if (plan.learnsThreshold()) {
        add([](ChosenSettings& choices) { choices.thresholds = Thresholds::Fixed; },
            tr("%1 learns too, whatever the inputs are.", thresholdSymbol(plan.notation)));
    }
}

} // namespace

std::vector<QuizPart> stepQuiz(const WorksheetPlan& plan, const Exercise& exercise) {
    Setup setup = plan.setup;
    setup.network.parameters = exercise.start;
    QuizPart result{plan.settings.rule == Rule::Pocket ? tr("The result, from the pocket")
                                                       : tr("The result")};
    for (const std::size_t parameter : plan.learned()) {
        result.blanks.push_back({plan.nameOf(parameter), "final " + plan.nameOf(parameter)});
    }
    result.blanks.push_back({tr("updates"), "updates"});
    result.blanks.push_back(plan.converges ? QuizBlank{tr("epochs"), "epochs"}
                                           : QuizBlank{tr("wrong"), "wrong"});
    const std::vector<double> numbers = resultOf(plan, endOfExercise(setup));
    for (std::size_t index = 0; index < numbers.size(); ++index) {
        result.blanks[index].right = exactly(numbers[index]);
        result.blanks[index].method =
            tr("Check each step. Each begins with the weights that the last one left.");
    }
    addOtherConventions(result, plan, setup);
    if (plan.converges) {
        result.blanks.back().addSlip(
            exactly(numbers.back() - 1, tr("The last epoch, which changes nothing, counts too.")));
    }
    result.blanks[numbers.size() - 2].addSlip(
        exactly(static_cast<double>(exercise.effects.size()),
                tr("That counts every step. Only a step that changes anything is an update.")));
    return {firstUpdateOf(plan, setup), result};
}

} // namespace neuronlab
