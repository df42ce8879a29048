#include "core/analysis/explanation/shown_row.h"

#include "core/model/pencil.h"

#include <cmath>

namespace neuronlab {
namespace {

ShownRow shown(ShownRow shownRow, const State& state) {
    for (const NeuronId id : state.network.neurons()) {
        Response& response = shownRow.layers[id.layer][id.index];
        response = shownResponse(response, state.network.neuron(id),
                                 state.settings.conventions.arithmetic);
    }
    return shownRow;
}

std::optional<std::uint32_t> rowWith(std::span<const double> inputs, const Examples& examples) {
    for (std::uint32_t row = 0; row < examples.data->rows(); ++row) {
        if (std::ranges::equal(examples.row(row), inputs)) {
            return row;
        }
    }
    return std::nullopt;
}

} // namespace

std::vector<double> ShownRow::into(std::size_t layer) const {
    if (layer == 0) {
        return inputs;
    }
    std::vector<double> outputs(layers[layer - 1].size());
    std::ranges::transform(layers[layer - 1], outputs.begin(), &Response::output);
    return outputs;
}

std::optional<double> ShownRow::targetOf(NeuronId id) const {
    return id.layer + 1 == layers.size() && !targets.empty() ? std::optional(targets[id.index])
                                                             : std::nullopt;
}

ShownRow focusOn(const RowTrace& traced, const State& state, const Examples& examples) {
    const auto inputs = examples.row(traced.row);
    ShownRow shownRow{{inputs.begin(), inputs.end()},
                      traced.row,
                      {},
                      traced.targets,
                      traced.predicted,
                      traced.outcome.loss,
                      traced.outcome.wrong};
    for (const std::vector<NeuronTrace>& layer : traced.layers) {
        std::ranges::transform(layer, std::back_inserter(shownRow.layers.emplace_back()),
                               &NeuronTrace::response);
    }
    return shown(std::move(shownRow), state);
}

ShownRow focusOn(const Probe& probe, const State& state, const Examples& examples) {
    std::vector<double> inputs = probe.inputs;
    if (!probe.row) {
        examples.derive(inputs);
    }
    if (const auto row = probe.row ? probe.row : rowWith(inputs, examples)) {
        return focusOn(traceForward(state.network, state.settings, examples, *row), state,
                       examples);
    }
    Pass pass = forward(state.network, inputs, state.settings.conventions);
    return shown({.inputs = std::move(inputs),
                  .layers = std::move(pass.layers),
                  .predicted = pass.predicted},
                 state);
}

Response shownResponse(Response response, const Neuron& neuron, Arithmetic arithmetic) {
    if (arithmetic == Arithmetic::Float) {
        return response;
    }
    // The threshold has no part in the sum, so a huge one must not cost the sum its digits.
    const double terms = response.size - std::abs(neuron.threshold);
    const double sum = onPaper(response.sum, std::max(terms, std::abs(response.sum)));
    const double net = onPaper(response.net, response.size);
    if (response.net == 0) {
        response.sum = neuron.threshold;
    } else if (net != 0 && (sum > neuron.threshold) == (net > 0) && sum != neuron.threshold) {
        response.sum = sum; // Only where the tidier numbers still compare the same way.
        response.net = net;
    }
    if (definitionOf(neuron.activation).isExact) { // Or y would keep the noise that net has lost.
        response.output = activate(neuron.activation, response.net);
    }
    return response;
}

} // namespace neuronlab
