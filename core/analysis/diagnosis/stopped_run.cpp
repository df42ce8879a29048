#include "core/analysis/diagnosis/stopped_run.h"

#include "core/base/decimal.h"
#include "core/base/number_text.h"
#include "core/base/translation.h"

namespace neuronlab {
namespace {

double defaultRateFor(ChosenSettings choices, const Network& network, const Examples& examples) {
    choices.rate.reset();
    const double rate = resolve(choices, network, examples, 0).rate;
    // The default leaves out the penalty, which overshoots by itself past 1 ÷ l2.
    return rate * choices.l2 > 0.5 ? roundBelow(0.5 / choices.l2) : rate;
}

enum class OldRate { Replace, KeepIfLower };

/// A rate that was chosen for the old setup may not suit the new one.
Remedy withSuitableRate(Remedy remedy, const StoppedRun& run, OldRate old) {
    if (const std::optional<double> chosen = run.state.choices.rate) {
        const Setup next = remedied({run.setup()}, 0, remedy).setup;
        const double rate = defaultRateFor(next.choices, next.network, *next.examples);
        if (*chosen > rate || (*chosen < rate && old == OldRate::Replace)) {
            remedy.more.emplace_back(Rate{rate});
        }
    }
    return remedy;
}

double roundRate(double rate) {
    return std::isnormal(rate) ? roundBelow(rate * 1.001) : 0.1;
}

Remedy addInputs(const StoppedRun& run, const std::vector<Derived>& more) {
    std::vector<Derived> all = run.examples.preparation.derived;
    all.insert(all.end(), more.begin(), more.end());
    Remedy remedy{more.size() == 1 ? tr("Add the input %1", labelOf(more[0]))
                  : more.size() == 2
                      ? tr("Add %1 and %2", labelOf(more[0]), labelOf(more[1]))
                      : trn("Add %n derived input", "Add %n derived inputs", more.size()),
                  DerivedInputs{all}, true};
    if (run.settings.thresholds == Thresholds::Fixed) {
        remedy.more.emplace_back(Thresholds::Learned);
    }
    return run.settings.rule == Rule::Gradient
               ? withSuitableRate(std::move(remedy), run, OldRate::KeepIfLower)
               : remedy;
}

/// Whether the overlap is two rows that differ only in their class.
bool isOneRowTwice(const Overlap& overlap) {
    return overlap.resting.size() == 1 && overlap.firing.size() == 1;
}

} // namespace

Answer StoppedRun::separable() const {
    return context.facts ? context.facts->training.separable : Answer::Undecided;
}

Answer StoppedRun::solvableAsFixed() const {
    if (!context.facts || !network.isOneNeuron()) {
        return Answer::Undecided;
    }
    const Neuron neuron = network.neuron();
    const double cut = cutOf(neuron.activation, settings.conventions.outputs).net;
    return context.facts->withThreshold(neuron.threshold + cut, settings.conventions.tie);
}

Setup StoppedRun::setup() const {
    return {ExamplesPtr(ExamplesPtr(), &examples), context.seed, network, state.choices,
            network.hasHiddenLayers() ? network.layers.front().activation
                                      : context.hiddenActivation};
}

double StoppedRun::safeRate() const {
    return defaultRateFor(state.choices, network, examples);
}

bool StoppedRun::hasLargeInputs() const {
    constexpr double large = 5; // The root mean square of some row's inputs.
    return examples.scale == Scale::None &&
           examples.longestSquare > large * large * static_cast<double>(examples.features.size());
}

std::string StoppedRun::standing() const {
    if (!examples.classifies()) {
        return tr("the loss is %1", numberText(score.loss, 4));
    }
    const bool all = examples.heldOut.empty();
    if (score.wrong == 0) {
        return all ? tr("every row is right") : tr("every training row is right");
    }
    const std::string rows = all ? trn("%n row", "%n rows", score.rows)
                                 : trn("%n training row", "%n training rows", score.rows);
    //: %1 is a number of rows, such as "4 rows".
    return trn("%n of %1 is wrong", "%n of %1 are wrong", score.wrong, rows);
}

std::string StoppedRun::standingSentence() const {
    if (!examples.classifies()) {
        return tr("The loss is %1.", numberText(score.loss, 4));
    }
    if (score.wrong == 0) {
        return examples.heldOut.empty() ? tr("Every row is right.")
                                        : tr("Every training row is right.");
    }
    return withFullStop(standing());
}

Remedy goOnAtRate(double rate) {
    return {tr("Go on at rate %1", numberText(roundRate(rate))), Rate{roundRate(rate)}};
}

Remedy restartAtRate(double rate) {
    return {tr("Restart at rate %1", numberText(roundRate(rate))), Rate{roundRate(rate)}, true};
}

Remedy freeThresholds(const StoppedRun& run) {
    return {run.network.isOneNeuron() ? tr("Free the threshold") : tr("Free the thresholds"),
            Thresholds::Learned};
}

Remedy standardise(const StoppedRun& run) {
    return withSuitableRate({tr("Standardise the inputs"), Scale::Standard, true}, run,
                            OldRate::Replace);
}

Remedy newStart(const StoppedRun& run) {
    return {tr("New random start"), Seed{run.context.seed + 1}, true};
}

Remedy addHiddenLayer(const StoppedRun& run) {
    const bool small = run.examples.data->isTruthTable && run.examples.ownInputs() <= 2;
    Remedy remedy{tr("Add a hidden layer"), Hidden{{small ? 4U : 8U}}, true};
    const Activation hidden = run.context.hiddenActivation;
    if (hidden == Activation::Step || hidden == Activation::Linear) {
        remedy.more.emplace_back(HiddenActivation{Activation::Tanh});
    }
    if (run.settings.thresholds == Thresholds::Fixed) {
        remedy.more.emplace_back(Thresholds::Learned);
    }
    const Activation output = run.network.layers.back().activation;
    if (run.state.choices.outputs == Coding::Bipolar && output == Activation::Step) {
        remedy.more.emplace_back(Coding::Binary); // The output becomes a sigmoid.
    }
    return withSuitableRate(std::move(remedy), run, OldRate::Replace);
}

Remedy useHiddenTanh(const StoppedRun& run) {
    return withSuitableRate({tr("Use hidden tanh"), HiddenActivation{Activation::Tanh}, true}, run,
                            OldRate::KeepIfLower);
}

Remedy withLinearOutput(const StoppedRun& run) {
    return withSuitableRate({tr("Use a linear output"), Activation::Linear, true}, run,
                            OldRate::KeepIfLower);
}

Remedy withoutPenalty(const StoppedRun& run, bool restarts) {
    Remedy remedy{tr("Remove the penalty"), L2{0}, restarts};
    if (run.settings.l2 == 0) {
        remedy.edit = L1{0};
    } else if (run.settings.l1 != 0) {
        remedy.more.emplace_back(L1{0});
    }
    return remedy;
}

std::optional<Remedy> moreNeurons(const StoppedRun& run) {
    std::vector<std::size_t> sizes = hiddenSizesOf(run.network);
    for (std::size_t& size : sizes) {
        size = std::clamp<std::size_t>(2 * size, 4, maxHiddenNeurons);
    }
    if (sizes == hiddenSizesOf(run.network)) {
        return std::nullopt;
    }
    return withSuitableRate({tr("More hidden neurons"), Hidden{sizes}, true}, run,
                            OldRate::KeepIfLower);
}

std::optional<Remedy> takeFromPocket(const StoppedRun& run) {
    const std::optional<Pocket>& pocket = run.state.pocket;
    if (!pocket || pocket->parameters == run.network.parameters) {
        return std::nullopt;
    }
    return Remedy{tr("Use the pocket weights"), Parameters{0, pocket->parameters}};
}

Remedy allowMore(const StoppedRun& run) {
    const State& state = run.state;
    const std::int64_t more = state.epoch == 0 ? 1000 : state.epoch;
    if (state.step < run.settings.steps) {
        return {trn("%n more epoch", "%n more epochs", more), EpochLimit{state.epoch + more}};
    }
    Remedy remedy{tr("Lift the limit"), StepLimit{unlimited}};
    // A limit on steps alone has lifted the one on epochs, and the run would never end.
    if (state.epoch >= run.settings.epochs || run.settings.epochs == unlimited) {
        remedy.more.emplace_back(EpochLimit{state.epoch + std::max<std::int64_t>(more, 1000)});
    }
    return remedy;
}

Cause inseparable(const StoppedRun& run, std::string_view lead) {
    const std::string boundary = boundaryNoun(run.examples.features.size());
    const DataFacts* facts = run.context.facts.get();
    const bool twice = facts != nullptr && isOneRowTwice(facts->training.overlap);
    Cause cause;
    if (twice) {
        const auto [first, second] = std::minmax(facts->training.overlap.resting[0].row,
                                                 facts->training.overlap.firing[0].row);
        cause.reason = tr("%1: rows %2 and %3 have the same inputs but different classes.", lead,
                          groupedText(first + 1), groupedText(second + 1));
    } else if (hasTwoClasses(run.examples)) {
        cause.reason = tr("%1: no %2 separates the two classes.", lead, boundary);
    } else {
        cause.reason = tr("%1: for some class, no %2 separates it from the rest.", lead, boundary);
    }
    if (const std::optional<Remedy> take = takeFromPocket(run)) {
        cause.remedies.push_back(*take);
    } else if (run.settings.rule == Rule::Perceptron) {
        cause.remedies.push_back({tr("Keep the best: pocket"), Rule::Pocket, true});
    }
    if (facts != nullptr && !facts->separatingInputs.empty()) {
        cause.remedies.push_back(addInputs(run, facts->separatingInputs));
    }
    if (!twice) {
        cause.remedies.push_back(addHiddenLayer(run));
    }
    return cause;
}

Cause impossibleThreshold(const StoppedRun& run) {
    return {tr("The classes can be separated, but not with the threshold fixed at %1: whatever the "
               "weights, some row is wrong.",
               numberText(run.network.neuron().threshold)),
            {freeThresholds(run)}};
}

} // namespace neuronlab
