#include "core/analysis/diagnosis/verdict.h"

#include "core/analysis/diagnosis/descent_causes.h"
#include "core/analysis/diagnosis/perceptron_causes.h"
#include "core/base/number_text.h"
#include "core/base/translation.h"
#include "core/training/training_blocker.h"

namespace neuronlab {
namespace {

using Mood = Verdict::Mood;

std::string headlineOf(const State& state) {

    if (state.step == 0) {
        return tr("Not trained, as the limit is 0.");
    }
    const std::string time = state.position == 0 ? trn("%n epoch", "%n epochs", state.epoch)
                                                 : trn("%n step", "%n steps", state.step);
    switch (state.stop->reason) {
    case Reason::Converged:
        return tr("Converged after %1.", time);
    case Reason::Cycling:
        return tr("Cycling after %1.", time);
    case Reason::Stalled:
        return tr("Stalled after %1.", time);
    case Reason::Diverged:
        return tr("Diverged after %1.", time);
    case Reason::Limit:
        break;
    }
    return tr("Stopped at the limit after %1.", time);
}

Cause converged(const StoppedRun& run) {
    if (run.settings.rule != Rule::Gradient) {
        return {
            tr("A whole epoch passed without a mistake, so the rule has nothing left to change."),
            {},
            Mood::Success};
    }
    if (std::optional<Cause> cause = memorising(run)) {
        cause->mood = Mood::Neutral;
        return *cause;
    }
    const std::string goal = numberText(run.settings.goal);
    return {run.examples.classifies()
                ? tr("The loss is below the goal of %1, and every training row is right.", goal)
                : tr("The loss is below the goal of %1.", goal),
            {},
            Mood::Success};
}

std::string divergenceText(const StoppedRun& run) {
    if (run.state.stop->overflowed) {
        return tr("The last step gave numbers too large to hold, so the weights from before it are "
                  "kept.");
    }
    const std::string rate = numberText(run.settings.rate);
    const std::string loss = numberText(run.score.loss, 3);
    return run.settings.momentum != 0 && !definitionOf(run.settings.optimizer).isAdaptive
               ? tr("At rate %1 with momentum the steps overshoot by more than they correct, and "
                    "the loss has grown to %2.",
                    rate, loss)
               : tr("At rate %1 the steps overshoot by more than they correct, and the loss has "
                    "grown to %2.",
                    rate, loss);
}

Cause diverged(const StoppedRun& run) {
    Cause cause{divergenceText(run),
                {restartAtRate(std::min(run.settings.rate / 2, run.safeRate()))}};
    if (run.hasLargeInputs()) {
        cause.add(tr("Large inputs make every step longer."));
        cause.remedies.push_back(standardise(run));
    } else if (!std::isfinite(run.state.history.records().front().training.loss)) {
        cause.remedies = {newStart(run)}; // No rate helps a start that overflows by itself.
    }
    return cause;
}

/// What can be said at the limit when no cause shows.
Cause unfinished(const StoppedRun& run) {
    Cause cause{run.state.pocket ? tr("With the pocket's weights, %1.", run.standing())
                                 : tr("With the present weights, %1.", run.standing()),
                {},
                Mood::Neutral};
    const bool mistaken = run.settings.correctsMistakes() && !run.allRight() && run.state.step > 0;
    const bool learned = run.settings.thresholds == Thresholds::Learned;
    if (const std::optional<Remedy> take = takeFromPocket(run)) {
        cause.remedies.push_back(*take);
    }
    cause.remedies.push_back(allowMore(run));
    if (run.settings.rule == Rule::Hebb && run.state.step > 0) {
        cause.add(tr("Hebb's rule never looks at its mistakes: it only adds the rows up."));
        if (!run.allRight() && run.examples.data->isTruthTable &&
            run.examples.features.front().range.low == 0) {
            cause.add(tr("An input of 0 adds nothing."));
            cause.remedies = {{tr("Use ±1 inputs"), Logic::Bipolar, true}};
        }
    } else if (run.hasLargeInputs() && !run.allRight() && run.state.epoch >= 100) {
        cause.add(tr("Large, unscaled inputs make learning slow."));
        cause.remedies.insert(cause.remedies.begin(), standardise(run));
    } else if (mistaken && learned && run.separable() == Answer::Yes) {
        cause.add(tr("The classes are separable, so the rule will get there in the end."));
    } else if (mistaken && !learned && run.state.epoch >= 100) {
        cause.add(tr("With a fixed threshold the rule need never settle."));
        cause.remedies.push_back(freeThresholds(run));
    } else if (mistaken && run.state.epoch >= 100) {
        cause.add(run.network.isOneNeuron()
                      ? tr("The rule settles only where a straight boundary separates the classes.")
                      : tr("It settles only where a straight boundary cuts off each class."));
        if (!run.state.pocket) {
            cause.remedies.push_back({tr("Keep the best: pocket"), Rule::Pocket, true});
        }
        cause.remedies.push_back(addHiddenLayer(run));
    }
    return cause;
}

Cause stalled(const StoppedRun& run) {
    const std::string loss = numberText(run.score.loss, 4);
    Cause cause{run.examples.classifies()
                    ? tr("The loss no longer falls from %1; %2.", loss, run.standing())
                    : tr("The loss no longer falls from %1.", loss),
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
        return {tr("At a rate of 0 no step changes anything."), {goOnAtRate(run.safeRate())}};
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
        return Verdict{Mood::Neutral, tr("Cannot train."), blocker->why, {blocker->remedy}};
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
