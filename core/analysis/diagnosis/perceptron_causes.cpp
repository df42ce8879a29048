#include "core/analysis/diagnosis/perceptron_causes.h"

#include "core/base/number_text.h"
#include "core/base/translation.h"

namespace neuronlab {
namespace {

/// Whether some weight is so much larger than its changes that rounding can swallow them.
bool losesUpdates(const StoppedRun& run) {
    const auto swallows = [&](double weight, double input) {
        return input != 0 && run.settings.rate * input < std::abs(weight) * 1e-10;
    };
    return std::ranges::any_of(run.network.neurons(), [&](NeuronId id) {
        const Neuron neuron = run.network.neuron(id);
        for (std::size_t i = 0; i < neuron.weights.size(); ++i) {
            const Feature& feature = run.examples.features[i];
            if (swallows(neuron.weights[i],
                         std::max(std::abs(feature.scaled(feature.range.low)),
                                  std::abs(feature.scaled(feature.range.high))))) {
                return true;
            }
        }
        return run.settings.thresholds == Thresholds::Learned && swallows(neuron.threshold, 1);
    });
}

Cause lostToRounding(const StoppedRun& run) {
    Cause cause{tr("The changes are so small beside the weights that rounding loses them.")};
    if (run.settings.rate < run.safeRate() / 1000) {
        cause.remedies.push_back(goOnAtRate(run.safeRate()));
    } else if (largestIn(run.network.parameters) > 1e6 && !run.hasLargeInputs()) {
        cause.remedies.push_back(newStart(run));
    } else if (run.examples.scale == Scale::None) {
        cause.remedies.push_back(standardise(run));
    }
    return cause;
}

/// Weights that fit exist. A fixed threshold gives them a scale, which a step can be too long for.
Cause missedSolution(const StoppedRun& run) {
    const double threshold = run.network.neuron().threshold;
    if (threshold == 0) { // With any room to spare, the convergence theorem would hold.
        return {tr("With the threshold fixed at 0, the only weights that fit put a row exactly on "
                   "the boundary, and the steps miss them."),
                {freeThresholds(run)}};
    }
    const double fine = std::abs(threshold) / (10 * run.examples.longestSquare);
    return {tr("With the threshold fixed at %1 some weights do fit, but steps at rate %2 jump over "
               "them.",
               numberText(threshold), numberText(run.settings.rate)),
            {goOnAtRate(std::min(run.settings.rate / 10, fine)), freeThresholds(run)}};
}

} // namespace

Cause causeOfCycle(const StoppedRun& run) {
    const std::string epoch = groupedText(run.state.stop->sameAsEpoch);
    if (losesUpdates(run)) {
        return lostToRounding(run);
    }
    if (run.settings.thresholds == Thresholds::Fixed && run.separable() != Answer::No) {
        switch (run.solvableAsFixed()) {
        case Answer::Yes:
            return missedSolution(run);
        case Answer::No:
            return impossibleThreshold(run);
        case Answer::Undecided:
            return {sentences({tr("The weights are those of epoch %1 again.", epoch),
                               run.network.isOneNeuron()
                                   ? tr("With the threshold fixed, either no weights fit or steps "
                                        "of this size jump over them.")
                                   : tr("With the thresholds fixed, either no weights fit or steps "
                                        "of this size jump over them.")}),
                    {freeThresholds(run)}};
        }
    }
    // The convergence theorem: on separable rows only rounding can make the rule repeat itself.
    return run.separable() == Answer::Yes
               ? lostToRounding(run)
               : inseparable(
                     run,
                     tr("The weights are those of epoch %1 again, so this would repeat for ever",
                        epoch));
}

std::optional<Cause> causeOfMistakesAtLimit(const StoppedRun& run) {
    if (run.allRight()) {
        return std::nullopt;
    }
    if (run.separable() == Answer::No) {
        Cause cause =
            inseparable(run, run.state.pocket
                                 ? tr("With the pocket's weights %1, and the rule can never settle",
                                      run.standing())
                                 : tr("%1, and the rule can never settle", run.standing()));
        if (run.state.pocket) { // Keeping the best of an endless run is what it is for.

            cause.mood = Verdict::Mood::Neutral;
        }
        return cause;
    }
    if (losesUpdates(run)) {
        return lostToRounding(run);
    }
    if (run.settings.thresholds == Thresholds::Fixed && run.separable() == Answer::Yes &&
        run.solvableAsFixed() == Answer::No) {
        return impossibleThreshold(run);
    }
    return std::nullopt;
}

} // namespace neuronlab
