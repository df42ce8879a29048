#include "core/analysis/diagnosis/descent_causes.h"

#include "core/analysis/diagnosis/least_squares.h"
#include "core/analysis/diagnosis/symptoms.h"
#include "core/base/number_text.h"
#include "core/base/translation.h"

namespace neuronlab {
namespace {

using Mood = Verdict::Mood;

// These only tune which verdict is given. The gains are shares of the loss, by gainDownhill().
constexpr double tinyRateDivisor = 1000; // A rate this far below the safe one gets nowhere.
constexpr double asGoodAsBest = 1.001;   // Times the least-squares loss.
constexpr double gainWithoutPenalty = 0.01;
constexpr double gainOfShorterSteps = 0.02;

/// A run that is still on its way is not blamed on what may pass.
bool isStuck(const StoppedRun& run) {
    return !run.isAtLimit() || hasLevelledOff(run.state);
}

/// Rows are wrong, or a tenth of the targets' variance is unexplained.
bool fitsBadly(const StoppedRun& run) {
    return run.examples.classifies() ? run.score.wrong > 0
                                     : 2 * run.score.loss > 0.1 * run.examples.targetSpread;
}

/// A few mistakes among real measurements are to be expected.
Mood moodOfMistakes(const StoppedRun& run) {
    const bool few = run.examples.classifies() && !run.examples.data->isHandExercise() &&
                     10 * run.score.wrong <= run.score.rows;
    return few ? Mood::Neutral : Mood::Failure;
}

std::string stuckText(const StoppedRun& run) {
    const std::string loss = numberText(run.score.loss, 4);
    return run.examples.classifies() ? tr("The loss stays near %1; %2.", loss, run.standing())
                                     : tr("The loss stays near %1.", loss);
}

/// The subject of a sentence whose verb agrees with `some.count`.
std::string neuronsText(const StoppedRun& run, const AffectedNeurons& some) {
    const std::size_t size = run.network.layers[some.layer].size;
    const std::string layer = run.network.layers.size() == 2
                                  ? tr("the hidden layer")
                                  : tr("hidden layer %1", some.layer + 1);
    return some.count == size
               ? trn("The only neuron in %1", "All %n neurons in %1", size, layer)
               : trn("%1 of %n neuron in %2", "%1 of %n neurons in %2", size, some.count, layer);
}

/// Undoes what drives neurons onto the flat: large inputs, long steps or the start.
Remedy offTheFlat(const StoppedRun& run) {
    if (run.hasLargeInputs()) {
        return standardise(run);
    }
    Remedy remedy = newStart(run);
    if (run.settings.rate > run.safeRate()) {
        remedy.label = tr("New start, lower rate");
        remedy.more.emplace_back(Rate{run.safeRate()});
    }
    return remedy;
}

std::optional<Cause> tinySteps(const StoppedRun& run) {
    const double safe = run.safeRate();
    if (!isStuck(run) || run.settings.rateAfter(run.state.epoch) >= safe / tinyRateDivisor) {
        return std::nullopt;
    }
    const bool decayed = run.settings.rate >= safe / tinyRateDivisor;
    Remedy remedy = decayed ? Remedy{tr("Stop the decay"), Decay{0}} : goOnAtRate(safe);
    if (!decayed && run.settings.decay != 0) {
        remedy.more.emplace_back(Decay{0});
    }
    const std::string rate = numberText(run.settings.rateAfter(run.state.epoch), 2);
    return Cause{
        sentences({stuckText(run),
                   decayed ? tr("The rate has decayed to %1: steps this small get nowhere.", rate)
                           : tr("The rate is %1: steps this small get nowhere.", rate)}),
        {remedy}};
}

std::optional<Cause> targetsOutOfReach(const StoppedRun& run) {
    const Examples& examples = run.examples;
    const Range targets = examples.classifies()
                              ? Range{run.settings.targetFor(false), run.settings.targetFor(true)}
                              : examples.targetRange;
    const Activation activation = run.network.layers.back().activation;
    if (activation == Activation::Softmax ||
        (activate(activation, -HUGE_VAL) <= targets.low + 1e-9 &&
         activate(activation, HUGE_VAL) >= targets.high - 1e-9)) {
        return std::nullopt;
    }
    return Cause{
        sentences(
            {run.standingSentence(),
             tr("Some targets lie outside the values that the output's activation can give.")}),
        {examples.classifies() ? Remedy{tr("Code classes 0 and 1"), Coding::Binary}
                               : withLinearOutput(run)},
        run.allRight() ? Mood::Neutral : Mood::Failure};
}

std::optional<Cause> noBoundaryFits(const StoppedRun& run) {
    if (run.network.hasHiddenLayers() || run.score.wrong == 0) {
        return std::nullopt;
    }
    if (run.separable() == Answer::No) {
        Cause cause = inseparable(run, tr("%1, and some always will be", run.standing()));
        cause.mood = moodOfMistakes(run);
        return cause;
    }
    if (run.settings.thresholds == Thresholds::Fixed && run.separable() == Answer::Yes &&
        run.solvableAsFixed() == Answer::No) {
        return impossibleThreshold(run);
    }
    return std::nullopt;
}

/// Whether steps over all rows would close much of the gap that steps over a few rows leave.
bool stepsAreNoisy(const StoppedRun& run, double lowest) {
    return run.settings.rateAfter(run.state.epoch) >= run.safeRate() / 10 &&
           gainDownhill(run.setup()).value_or(0) * run.score.loss > (run.score.loss - lowest) / 4;
}

std::string bestLossText(const StoppedRun& run) {
    const std::string loss = numberText(run.score.loss, 4);
    const std::size_t neurons = run.network.neurons().size();
    const bool fixed = run.settings.thresholds == Thresholds::Fixed;
    if (run.examples.classifies()) {
        return fixed ? trn("A loss of %1 is the best that a linear neuron can do here with the "
                           "threshold fixed; %2.",
                           "A loss of %1 is the best that linear neurons can do here with the "
                           "threshold fixed; %2.",
                           neurons, loss, run.standing())
                     : trn("A loss of %1 is the best that a linear neuron can do here; %2.",
                           "A loss of %1 is the best that linear neurons can do here; %2.", neurons,
                           loss, run.standing());
    }
    return fixed ? trn("A loss of %1 is the best that a linear neuron can do here with the "
                       "threshold fixed.",
                       "A loss of %1 is the best that linear neurons can do here with the "
                       "threshold fixed.",
                       neurons, loss)
                 : trn("A loss of %1 is the best that a linear neuron can do here.",
                       "A loss of %1 is the best that linear neurons can do here.", neurons, loss);
}

std::optional<Cause> againstLeastSquares(const StoppedRun& run) {
    const std::optional<double> lowest =
        isStuck(run) ? lowestPossibleLoss(run.state, run.examples) : std::nullopt;
    if (!lowest) {
        return std::nullopt;
    }
    const bool fixed = run.settings.thresholds == Thresholds::Fixed;
    if (run.score.loss <= *lowest * asGoodAsBest + 1e-20) {
        Cause cause{bestLossText(run), {}, Mood::Neutral};
        if (fitsBadly(run)) {
            cause.remedies.push_back(fixed ? freeThresholds(run) : addHiddenLayer(run));
        }
        return cause;
    }
    if (run.settings.isPenalised()) {
        return std::nullopt;
    }
    const double rate = run.settings.rateAfter(run.state.epoch);
    const bool wholeBatch = run.settings.batch == run.examples.training.size();
    const std::string best = numberText(*lowest < 1e-20 ? 0 : *lowest, 4);
    Cause cause{stuckText(run),
                {},
                run.allRight() || run.score.loss <= *lowest * 1.25 ? Mood::Neutral : Mood::Failure};
    if (rate <= run.safeRate() && (wholeBatch || run.score.loss > *lowest * 2) &&
        run.hasLargeInputs()) {
        cause.add(tr("The best possible is %1: a rate that is safe for the largest input barely "
                     "moves the rest.",
                     best));
        cause.remedies.push_back(standardise(run));
    } else if (run.score.loss <= *lowest * 1.01) {
        cause.add(tr("The best possible is %1, and this is within 1% of it.", best));
    } else if (rate > run.safeRate() || stepsAreNoisy(run, *lowest)) {
        cause.add(tr("The best possible is %1: steps this large keep jumping past it.", best));
        cause.remedies.push_back(goOnAtRate(run.settings.rate / 10));
    } else {
        cause.add(tr("The best possible is %1.", best));
    }
    return cause;
}

std::optional<Cause> heldByPenalty(const StoppedRun& run) {
    if (!run.settings.isPenalised() || !isStuck(run) ||
        gainDownhill(run.setup()).value_or(0) < gainWithoutPenalty) {
        return std::nullopt;
    }
    return Cause{sentences({stuckText(run), tr("The penalty pulls the weights towards 0, and "
                                               "without it the loss would fall further.")}),
                 {withoutPenalty(run, false)},
                 fitsBadly(run) && run.examples.heldOut.empty() ? Mood::Failure : Mood::Neutral};
}

std::optional<Cause> wastedHiddenNeurons(const StoppedRun& run) {
    if (!run.network.hasHiddenLayers() || !fitsBadly(run) || run.state.epoch == 0) {
        return std::nullopt;
    }
    const std::optional<AffectedNeurons> equal = equalNeurons(run.network);
    if (equal && !run.settings.isPenalised()) {
        return Cause{sentences({trn("%1 has the same weights as another.",
                                    "%1 have the same weights as another.", equal->count,
                                    neuronsText(run, *equal)),
                                tr("Neurons that start equal get equal changes, so they stay equal "
                                   "and act as one.")}),
                     {newStart(run)}};
    }
    const auto hidden = std::span(run.network.layers).first(run.network.layers.size() - 1);
    const auto linear = [](const Layer& layer) { return layer.activation == Activation::Linear; };
    if (isStuck(run) && std::ranges::all_of(hidden, linear)) {
        return Cause{
            sentences({run.standingSentence(), tr("A sum of sums is still a sum, so linear hidden "
                                                  "neurons can do no more than none at all.")}),
            {useHiddenTanh(run)}};
    }
    return std::nullopt;
}

std::optional<Cause> flatNeurons(const StoppedRun& run) {
    if (!fitsBadly(run) || run.state.epoch == 0) {
        return std::nullopt;
    }
    const Flatness flat = flatnessOf(run.state, run.examples);
    if (flat.hidden && (isStuck(run) || run.settings.rate > 10 * run.safeRate() ||
                        flat.hidden->count == run.network.layers[flat.hidden->layer].size)) {
        const std::string neurons = neuronsText(run, *flat.hidden);
        const std::size_t count = flat.hidden->count;
        if (definitionOf(run.network.layers[flat.hidden->layer].activation).canDie) {
            Remedy tanh = useHiddenTanh(run);
            tanh.more.emplace_back(Seed{run.context.seed}); // Typed weights would stay as bad.
            return Cause{sentences({trn("%1 is dead.", "%1 are dead.", count, neurons),
                                    tr("A ReLU whose sum stays below its threshold gives 0 and has "
                                       "no slope, so no row can teach it.")}),
                         {tanh, offTheFlat(run)}};
        }
        return Cause{sentences({trn("%1 is saturated.", "%1 are saturated.", count, neurons),
                                tr("Far from its threshold the activation is flat, so almost no "
                                   "gradient gets through.")}),
                     {offTheFlat(run)}};
    }
    if (!flat.outputs || run.settings.loss != Loss::Squared) {
        return std::nullopt;
    }
    const ActivationDefinition& output = definitionOf(run.network.layers.back().activation);
    Cause cause{output.canDie ? tr("The output is dead: its activation is flat at every row that "
                                   "it misses, so those rows cannot move the weights.")
                              : tr("The output is saturated: its activation is flat at every row "
                                   "that it misses, so those rows barely move the weights."),
                {offTheFlat(run)}};
    cause.mood = moodOfMistakes(run);
    if (output.canDie) {
        cause.remedies.insert(cause.remedies.begin(), withLinearOutput(run));
    } else if (output.isProbability && run.examples.classifies()) {
        cause.remedies.push_back({tr("Use cross-entropy"), Loss::CrossEntropy});
    }
    return cause;
}

std::optional<Cause> noWayDown(const StoppedRun& run) {
    const std::optional<double> gain =
        isStuck(run) && fitsBadly(run) ? gainDownhill(run.setup()) : std::nullopt;
    if (!gain) {
        return std::nullopt;
    }
    if (run.settings.isPenalised()) {
        return Cause{sentences({stuckText(run),
                                tr("The penalty may have pulled the weights too close to 0.")}),
                     {withoutPenalty(run, true)}};
    }
    if (*gain >= gainOfShorterSteps && run.settings.rateAfter(run.state.epoch) > run.safeRate()) {
        return Cause{sentences({stuckText(run),
                                tr("Shorter steps would lower it: these keep jumping past.")}),
                     {goOnAtRate(run.safeRate())}};
    }
    if (*gain >= gainOfShorterSteps || !run.network.hasHiddenLayers()) {
        return std::nullopt;
    }
    Cause cause{sentences({stuckText(run), tr("Small steps downhill gain almost nothing: this is a "
                                              "local minimum, or a plateau.")}),
                {offTheFlat(run)}};
    cause.mood = moodOfMistakes(run);
    if (const std::optional<Remedy> wider = moreNeurons(run)) {
        cause.remedies.push_back(*wider);
    }
    if (run.settings.thresholds == Thresholds::Fixed) {
        cause.remedies.insert(cause.remedies.begin(), freeThresholds(run));
    }
    return cause;
}

} // namespace

std::optional<Cause> memorising(const StoppedRun& run) {
    const State& state = run.state;
    if (!isMemorising(state)) {
        return std::nullopt;
    }
    Cause cause{tr("It is memorising: the held-out loss has risen from %1 at epoch %2 to %3, while "
                   "the training loss fell.",
                   numberText(state.best->loss, 3), groupedText(state.best->epoch),
                   numberText(state.history.records().back().heldOut.loss, 3))};
    if (state.best->epoch > 0 && state.editEpochs.empty()) { // A restart would not replay edits.
        cause.remedies.push_back({tr("Stop at epoch %1", groupedText(state.best->epoch)),
                                  EpochLimit{state.best->epoch}, true});
    }
    if (run.settings.l2 < 0.01) {
        cause.remedies.push_back({tr("Penalise large weights"), L2{0.01}, true});
    }
    return cause;
}

std::optional<Cause> causeOfShortfall(const StoppedRun& run) {
    for (const auto test : {targetsOutOfReach, noBoundaryFits, tinySteps, againstLeastSquares,
                            wastedHiddenNeurons, heldByPenalty, flatNeurons, noWayDown}) {
        if (std::optional<Cause> cause = test(run)) {
            return cause;
        }
    }
    return std::nullopt;
}

} // namespace neuronlab
