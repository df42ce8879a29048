#include "core/analysis/diagnosis/symptoms.h"

#include "core/training/trainer.h"

#include <cmath>
#include <map>

namespace neuronlab {
namespace {

constexpr std::size_t mostWork = 20'000'000; // Rows × parameters: about a fiftieth of a second.

bool isFlat(Activation activation, double output) {
    return slope(activation, output) < definitionOf(activation).flatSlope;
}

/// The first record from this epoch on. A long history no longer has them all.
const EpochRecord& recordFrom(const State& state, std::int64_t epoch) {
    const std::vector<EpochRecord>& records = state.history.records();
    return *std::ranges::lower_bound(records.begin(), records.end() - 1, epoch, {},
                                     &EpochRecord::epoch);
}

} // namespace

std::optional<AffectedNeurons> equalNeurons(const Network& network) {
    for (std::size_t layer = 0; layer + 1 < network.layers.size(); ++layer) {
        const std::size_t size = network.layers[layer].size;
        std::map<std::vector<double>, std::size_t> kinds;
        for (std::size_t index = 0; index < size; ++index) {
            const Neuron neuron = network.neuron({layer, index});
            std::vector<double> all(neuron.weights.begin(), neuron.weights.end());
            all.push_back(neuron.threshold);
            for (std::size_t next = 0; next < network.layers[layer + 1].size; ++next) {
                all.push_back(network.neuron({layer + 1, next}).weights[index]);
            }
            ++kinds[all];
        }
        if (3 * kinds.size() <= 2 * size) {
            const auto alone =
                std::ranges::count_if(kinds, [](const auto& kind) { return kind.second == 1; });
            return AffectedNeurons{layer, size - static_cast<std::size_t>(alone)};
        }
    }
    return std::nullopt;
}

Flatness flatnessOf(const State& state, const Examples& examples) {
    const Network& network = state.network;
    const std::size_t last = network.layers.size() - 1;
    const std::size_t rows = examples.training.size();
    const std::size_t work = rows * (network.parameters.size() + 1000);
    const std::size_t stride = (work / mostWork) | 1; // Odd, as classes often take turns.
    std::vector<std::vector<bool>> flat;
    flat.reserve(last);
    for (std::size_t layer = 0; layer < last; ++layer) {
        flat.emplace_back(network.layers[layer].size, true);
    }
    std::size_t missed = 0;
    std::size_t missedOnTheFlat = 0;
    for (std::size_t i = 0; i < rows; i += stride) {
        const NetworkOutcome outcome =
            outcomeOf(network, state.settings, examples, examples.training[i]);
        for (std::size_t layer = 0; layer < last; ++layer) {
            for (std::size_t index = 0; index < flat[layer].size(); ++index) {
                if (!isFlat(network.layers[layer].activation, outcome.pass.outputs[layer][index])) {
                    flat[layer][index] = false;
                }
            }
        }
        if (examples.classifies() ? outcome.wrong : outcome.loss > state.settings.goal) {
            ++missed;
            const auto flatOutput = [&](double y) {
                return isFlat(network.layers[last].activation, y);
            };
            missedOnTheFlat += std::ranges::all_of(outcome.pass.outputs[last], flatOutput) ? 1 : 0;
        }
    }
    Flatness flatness{.outputs = missed > 0 && missedOnTheFlat == missed};
    for (std::size_t layer = 0; layer < last && !flatness.hidden; ++layer) {
        const auto count =
            static_cast<std::size_t>(std::count(flat[layer].begin(), flat[layer].end(), true));
        if (2 * count >= flat[layer].size()) {
            flatness.hidden = AffectedNeurons{layer, count};
        }
    }
    return flatness;
}

bool isMemorising(const State& state) {
    constexpr std::size_t lately = 5; // One bad epoch is only noise.
    const std::span records(state.history.records());
    if (!state.best || records.size() <= lately) {
        return false;
    }
    // The held-out loss must be half as much again as its best and as the training loss, which
    // must have fallen by a tenth since that best.
    const double best = state.best->loss;
    const double wellAbove = best + std::max(best / 2, records.front().heldOut.loss / 50);
    const double trainingThen = recordFrom(state, state.best->epoch).training.loss;
    return std::ranges::all_of(records.last(lately), [&](const EpochRecord& record) {
        return record.epoch > state.best->epoch && record.heldOut.loss > wellAbove &&
               record.training.loss < 0.9 * trainingThen &&
               record.heldOut.loss > 1.5 * record.training.loss;
    });
}

bool hasLevelledOff(const State& state) {
    constexpr std::int64_t longEnough = 500; // Epochs in the second half of the run.
    constexpr double littleChange = 0.02;    // Of the loss, over that half.
    const std::int64_t half = state.epoch / 2;
    if (half < longEnough || half < state.stopMonitor.firstEpoch) {
        return false;
    }
    const double now = state.history.records().back().training.loss;
    return std::abs(recordFrom(state, half).training.loss - now) < littleChange * now;
}

std::optional<double> gainDownhill(Setup setup) {
    const Examples& examples = *setup.examples;
    const std::size_t work = examples.training.size() * setup.network.parameters.size();
    const auto steps = static_cast<std::int64_t>(std::min<std::size_t>(100, 4 * mostWork / work));
    if (steps < 20) {
        return std::nullopt;
    }
    const ChosenSettings old = setup.choices;
    setup.choices = {.outputs = old.outputs,
                     .epochs = steps,
                     .loss = old.loss,
                     .batch = allRows,
                     .thresholds = old.thresholds,
                     .stopping = Stopping::Never};
    Trainer trainer(setup);
    while (trainer.canStep()) {
        trainer.advance(1);
    }
    const std::vector<EpochRecord>& records = trainer.state().history.records();
    double lowest = records.front().training.loss;
    for (const EpochRecord& record : records) {
        lowest = std::min(lowest, record.training.loss);
    }
    return lowest > 0 ? 1 - lowest / records.front().training.loss : 1;
}

} // namespace neuronlab
