#include "core/teaching/worksheets/step_quiz.h"

#include "core/base/number_text.h"
#include "core/base/translation.h"
#include "core/teaching/lessons/question.h"
#include "core/teaching/worksheets/slip_remarks.h"
#include "core/teaching/worksheets/step_exercises.h"
#include "core/training/trainer.h"

#include <cmath>

namespace neuronlab {
namespace {

/// These numbers need no rounding, and have at most two decimals.
QuizAnswer exactly(double value, std::string remark = {}) {
    return {written(value), 0.001, std::move(remark)};
}

void addSlipsOfUpdate(QuizBlank& blank, const WorksheetPlan& plan, const StepTrace& trace,
                      std::size_t place) {
    using enum DescentSlip;
    const RowTrace& row = trace.rows.front();
    const bool isThreshold = place == plan.setup.network.inputs;
    const bool isHebb = plan.settings.rule == Rule::Hebb;
    const double old = plan.shown(trace.before)[place];
    const double change = plan.shown(trace.after)[place] - old;
    const auto add = [&](double wrongChange, std::string remark) {
        blank.addSlip(exactly(old + wrongChange, std::move(remark)));
    };
    add(-change, remarkOn(isThreshold ? ThresholdWrongWay
                          : isHebb    ? ChangeReversed
                                      : ErrorReversed,
                          plan));
    add(change / trace.rate, remarkOn(RateLeftOut, plan));
    add(-change / trace.rate, tr("You reversed the sign and left out the rate. Give the change the "
                                 "opposite sign, and multiply it by %1.",
                                 numberText(trace.rate)));
    add(0, isThreshold ? remarkOn(ThresholdUnchanged, plan)
                       : tr("You left this weight as it was. Add its change to it."));
    add(change - old, tr("You gave only the change. Add it to the old number."));
    if (!isThreshold) {
        add(trace.rate * row.signal, remarkOn(InputLeftOut, plan));
    }
    add(change / row.signal * row.error,
        isHebb ? tr("You multiplied by target − y. Multiply by the target instead.")
               : tr("You multiplied by target − y. Multiply by its sign instead."));
    if (std::abs(row.signal) == 2) {
        add(change / 2,
            tr("You took target − y as 1 or −1. Take 2 or −2, as the outputs are −1 and +1."));
    }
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
    const std::vector<std::size_t> asked = parametersAsked(before);
    QuizPart part{tr("After the first update")};
    for (std::size_t index = 0; index < question.blanks.size(); ++index) {
        QuizBlank& blank = part.blanks.emplace_back(QuizBlank{
            .name = question.blanks[index].name,
            .right = exactly(question.blanks[index].value),
            .method =
                sentences({tr("Find the first step that changes anything."), question.method})});
        addSlipsOfUpdate(blank, plan, trace, asked[index]);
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
    const Tie stated = plan.settings.conventions.tie;
    const std::string remedy = stated == Tie::Fire   ? tr("Let it fire instead.")
                               : stated == Tie::Rest ? tr("Let it rest instead.")
                                                     : tr("Count it as a mistake instead.");
    for (const Tie tie : {Tie::Fire, Tie::Rest}) {
        add([&](ChosenSettings& choices) { choices.tie = tie; },
            sentences({tie == Tie::Fire ? tr("You let a tie fire.") : tr("You let a tie rest."),
                       remedy}));
    }
    if (plan.settings.rule == Rule::Pocket) {
        add([](ChosenSettings& choices) { choices.rule = Rule::Perceptron; },
            tr("You gave the last weight. Give the one in the pocket instead."));
    }
    add([](ChosenSettings& choices) { choices.rate = 1; },
        remarkOn(DescentSlip::RateLeftOut, plan));
    if (plan.learnsThreshold()) {
        add([](ChosenSettings& choices) { choices.thresholds = Thresholds::Fixed; },
            remarkOn(DescentSlip::ThresholdUnchanged, plan));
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
    result.blanks.push_back(
        plan.converges ? QuizBlank{tr("epochs"), "epochs"}
                       : QuizBlank{trLater("wrong", "a count of rows").translated(), "wrong"});
    const std::vector<double> numbers = resultOf(plan, endOfExercise(setup));
    for (std::size_t index = 0; index < numbers.size(); ++index) {
        result.blanks[index].right = exactly(numbers[index]);
        result.blanks[index].method =
            tr("Check each step. Each begins with the weights that the last one left.");
    }
    addOtherConventions(result, plan, setup);
    if (plan.converges) {
        result.blanks.back().addSlip(
            exactly(numbers.back() - 1,
                    tr("You left out the last epoch, which changes nothing. Count it too.")));
    }
    result.blanks[numbers.size() - 2].addSlip(
        exactly(static_cast<double>(exercise.effects.size()),
                tr("You counted every step. Count only those that change anything.")));
    return {firstUpdateOf(plan, setup), result};
}

} // namespace neuronlab
