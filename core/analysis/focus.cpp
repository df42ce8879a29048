#include "core/analysis/focus.h"

#include "core/model/pencil.h"

#include <cmath>

namespace neuronlab {
namespace {

Focus focusOnRow(std::uint32_t row, const Outcome& outcome, const Examples& examples) {
    const auto inputs = examples.row(row);
    return {{inputs.begin(), inputs.end()}, row, outcome.response, outcome.target, outcome.wrong};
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

Focus focusOn(const RowTrace& traced, const Examples& examples) {
    return focusOnRow(traced.row, traced.outcome, examples);
}

Focus focusOn(const Probe& probe, const State& state, const Examples& examples) {
    const Neuron neuron = state.network.neuron();
    if (const auto row = probe.row ? probe.row : rowWith(probe.inputs, examples)) {
        return focusOnRow(*row, outcomeOf(neuron, state.settings, examples, *row), examples);
    }
    return {.inputs = probe.inputs,
            .response = respond(neuron, probe.inputs, state.settings.conventions)};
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
    if (neuron.activation == Activation::Linear) {
        response.output = response.net;
    }
    return response;
}

} // namespace neuronlab
