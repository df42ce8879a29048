#include "core/analysis/diagnosis/verdict.h"

#include "core/analysis/diagnosis/descent_causes.h"
#include "core/analysis/diagnosis/perceptron_causes.h"
#include "core/base/number_text.h"

#include <fmt/format.h>

namespace neuronlab {
namespace {

using Mood = Verdict::Mood;

std::string headlineOf(const State& state) {
    constexpr std::array words{"Converged", "Cycling", "Stalled", "Diverged",
                               "Stopped at the limit"}; // In the order of Reason.
    if (state.step == 0) {
        return "Not trained, as the limit is 0.";
    }
    return fmt::format("{} after {}.", words.at(static_cast<std::size_t>(state.stop->reason)),
                       state.position == 0 ? countText(state.epoch, "epoch")
                                           : countText(state.step, "step"));
}

Cause converged(const StoppedRun& run) {
    if (run.settings.rule != Rule::Gradient) {
        return {"A whole epoch passed without a mistake, so the rule has nothing left to change.",
                {},
                Mood::Success};
    }
    if (std::optional<Cause> cause = memorising(run)) {
        cause->mood = Mood::Neutral;
        return *cause;
    }
    return {fmt::format("The loss is below the goal of {}{}.", numberText(run.settings.goal),
                        run.examples.classifies() ? ", and every training row is right" : ""),
            {},
            Mood::Success};
}

Cause diverged(const StoppedRun& run) {
    const bool overflowed = run.state.stop->overflowed;
    Cause cause{overflowed ? "The last step gave numbers too large to hold, so the weights from "
                             "before it are kept."
                           : fmt::format("At rate {}{} the steps overshoot by more than they "
                                         "correct, and the loss has grown to {}.",
                                         numberText(run.settings.rate),
                                         run.settings.momentum != 0 &&
                                                 !definitionOf(run.settings.optimizer).isAdaptive
                                             ? " with momentum"
                                             : "",
                                         numberText(run.score.loss, 3)),
                {restartAtRate(std::min(run.settings.rate / 2, run.safeRate()))}};
    if (run.hasLargeInputs()) {
        cause.reason += " Large inputs make every step longer.";
        cause.remedies.push_back(standardise(run));
    } else if (!std::isfinite(run.state.history.records().front().training.loss)) {
        cause.remedies = {newStart(run)}; // No rate helps a start that overflows by itself.
    }
    return cause;
}

/// What can be said at the limit when no cause shows.
Cause unfinished(const StoppedRun& run) {
    Cause cause{fmt::format("With the {} weights, {}.", run.state.pocket ? "pocket's" : "present",
                            run.standing()),
                {},
                Mood::Neutral};
    const bool mistaken = run.settings.correctsMistakes() && !run.allRight() && run.state.step > 0;
    const bool learned = run.settings.thresholds == Thresholds::Learned;
    if (const std::optional<Remedy> take = takeFromPocket(run)) {
        cause.remedies.push_back(*take);
    }
    cause.remedies.push_back(allowMore(run));
    if (run.settings.rule == Rule::Hebb && run.state.step > 0) {
        cause.reason += " Hebb's rule never looks at its mistakes: it only adds the rows up.";
        if (!run.allRight() && run.examples.data->isTruthTable &&
            run.examples.features.front().range.low == 0) {
            cause.reason += " An input of 0 adds nothing.";
            cause.remedies = {{"Use ±1 inputs", Logic::Bipolar, true}};
        }
    } else if (run.hasLargeInputs() && !run.allRight() && run.state.epoch >= 100) {
        cause.reason += " Large, unscaled inputs make learning slow.";
        cause.remedies.insert(cause.remedies.begin(), standardise(run));
    } else if (mistaken && learned && run.separable() == Answer::Yes) {
        cause.reason += " The classes are separable, so the rule will get there in the end.";
    } else if (mistaken && !learned && run.state.epoch >= 100) {
        cause.reason += " With a fixed threshold the rule need never settle.";
        cause.remedies.push_back(freeThresholds(run));
    } else if (mistaken && run.state.epoch >= 100) {
        cause.reason +=
            run.network.isOneNeuron()
                ? " The rule settles only where a straight boundary separates the classes."
                : " It settles only where a straight boundary cuts off each class.";
        if (!run.state.pocket) {
            cause.remedies.push_back({"Keep the best: pocket", Rule::Pocket, true});
        }
        cause.remedies.push_back(addHiddenLayer(run));
    }
    return cause;
}

Cause stalled(const StoppedRun& run) {
    Cause cause{fmt::format("The loss no longer falls from {}{}.", numberText(run.score.loss, 4),
                            run.examples.classifies() ? "; " + run.standing() : ""),
                {},
                run.allRight() ? Mood::Neutral : Mood::Failure};
    if (!run.allRight() && run.settings.rateAfter(run.state.epoch) >= run.safeRate()) {
        cause.remedies.push_back(goOnAtRate(std::min(run.settings.rate / 5, run.safeRate())));
    }
    if (!run.allRight() && !run.network.hasHiddenLayers()) {
        cause.remedies.push_back(addHiddenLayer(run));
    }
    return cause;
}

/// For a run that has stalled or is at its limit.
std::optional<Cause> causeShortOfGoal(const StoppedRun& run) {
    if (run.state.step == 0 || run.settings.rule == Rule::Hebb) {
        return std::nullopt;
    }
    if (run.settings.correctsMistakes()) {
        return causeOfMistakesAtLimit(run);
    }
    if (std::optional<Cause> cause = memorising(run)) {
        return cause;
    }
    const bool reachedGoal = run.score.loss < run.settings.goal && run.score.wrong == 0;
    return reachedGoal ? std::nullopt : causeOfShortfall(run);
}

Cause causeOf(const StoppedRun& run) {
    const Reason reason = run.state.stop->reason;
    if (reason == Reason::Converged) {
        return converged(run);
    }
    if (reason == Reason::Diverged) {
        return diverged(run);
    }
    if (run.settings.rate == 0 && run.state.step > 0) {
        return {"At a rate of 0 no step changes anything.", {goOnAtRate(run.safeRate())}};
    }
    if (reason == Reason::Cycling) {
        return causeOfCycle(run);
    }
    std::optional<Cause> cause = causeShortOfGoal(run);
    if (!cause) {
        return run.isAtLimit() ? unfinished(run) : stalled(run);
    }
    // The default limit counts from the last edit. A chosen one would keep the run from going on.
    if (run.isAtLimit() && (run.state.choices.epochs || run.state.choices.steps)) {
        const Remedy lift = allowMore(run);
        for (Remedy& remedy : cause->remedies) {
            const auto* live = std::get_if<LiveEdit>(&remedy.edit);
            if (!remedy.restarts && live != nullptr && !std::holds_alternative<Parameters>(*live)) {
                remedy.more.push_back(lift.edit);
                remedy.more.insert(remedy.more.end(), lift.more.begin(), lift.more.end());
            }
        }
    }
    // A run that was cut short may still gain, even if it can never be perfect.
    if (run.isAtLimit() && run.state.epoch < 100 && run.settings.rule != Rule::Perceptron) {
        cause->remedies.push_back(allowMore(run));
    }
    return *cause;
}

} // namespace

std::optional<Verdict> verdictOn(const State& state, const Examples& examples,
                                 const Context& context) {
    if (const auto blocker = trainingBlockerOf(state, examples)) {
        return Verdict{Mood::Neutral, "Cannot train.", blocker->why, {blocker->remedy}};
    }
    if (!state.stop) {
        return std::nullopt;
    }
    Cause cause = causeOf({state, state.settings, state.network, examples, context,
                           scoreOf(state.result(), state.settings, examples, examples.training)});
    cause.remedies.resize(std::min(cause.remedies.size(), Verdict::mostRemedies));
    return Verdict{cause.mood, headlineOf(state), std::move(cause.reason),
                   std::move(cause.remedies)};
}

bool wantsFacts(const State& state, const Examples& examples) {
    if (!state.stop || state.step == 0 || !hasTwoClasses(examples) ||
        state.network.hasHiddenLayers() || state.settings.rule == Rule::Hebb ||
        state.stop->reason == Reason::Diverged) {
        return false;
    }
    return state.stop->reason == Reason::Cycling ||
           wrongUpTo(1, state.result(), state.settings, examples) > 0;
}

} // namespace neuronlab
