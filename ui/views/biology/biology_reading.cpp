#include "ui/views/biology/biology_reading.h"

#include "core/analysis/explanation/symbols.h"
#include "core/analysis/geometry/points.h"
#include "ui/style/text.h"

#include <algorithm>
#include <cmath>

namespace neuronlab {
namespace {

/// value / whole, from −1 to 1, even where either is 0 or has overflowed.
double shareOf(double value, double whole) {
    if (value == 0 || std::isnan(value)) {
        return 0;
    }
    return std::abs(value) < whole ? value / whole : std::copysign(1.0, value);
}

std::optional<double> otherValue(const Examples& examples, std::size_t input, double value) {
    const Feature& feature = examples.features[input];
    if (input >= examples.ownInputs() || !feature.twoValued) {
        return std::nullopt;
    }
    const double high = feature.scaled(feature.range.high);
    return value == high ? feature.scaled(feature.range.low) : high;
}

} // namespace

CellReading readCell(const Frame& frame, std::size_t mostInputs) {
    const Network& network = frame.state.network;
    const NeuronId id = frame.opened.value_or(NeuronId{});
    const Neuron neuron = network.neuron(id);
    const Response& response = frame.shownRow.of(id);
    const std::vector<double> values = frame.shownRow.into(id.layer);

    // Sizes are relative, as a neuron whose numbers are all doubled draws the same boundary.
    const double largest = std::max(std::abs(neuron.threshold), largestIn(neuron.weights));

    CellReading reading{.allInputs = values.size(),
                        .name = qt(neuronName(network, id)),
                        .combine = neuron.combine,
                        .activation = neuron.activation,
                        .notation = frame.notation,
                        .threshold = neuron.threshold,
                        .thresholdParameter = network.thresholdIndex(id)};
    const std::size_t count = std::min(mostInputs, values.size());
    reading.inputs.reserve(count);
    for (std::size_t i = 0; i < count; ++i) {
        const std::optional<double> flipped =
            id.layer == 0 ? otherValue(*frame.examples, i, values[i]) : std::nullopt;
        reading.inputs.push_back({.symbol = qt(sourceName(network, *frame.examples, id.layer, i)),
                                  .value = values[i],
                                  .weight = neuron.weights[i],
                                  .strength = std::abs(shareOf(neuron.weights[i], largest)),
                                  .parameter = network.weightIndex(id, i),
                                  .flipped = flipped,
                                  .active = flipped ? values[i] > *flipped : values[i] != 0});
    }
    if (frame.shows(Phase::Sum)) {
        const double cut = cutOf(neuron.activation, frame.state.settings.conventions.outputs).net;
        reading.sum = response.sum;
        // A softmax fires by leading the other outputs, wherever its own sum stands.
        reading.level = neuron.activation == Activation::Softmax
                            ? std::abs(shareOf(response.output - 0.5, 0.5))
                            : std::abs(shareOf(response.net - cut, largest));
        *reading.level *= response.fires ? 1 : -1;
    }
    if (frame.shows(Phase::Compare)) {
        reading.output = response.output;
        reading.fires = response.fires;
    }
    return reading;
}

} // namespace neuronlab
