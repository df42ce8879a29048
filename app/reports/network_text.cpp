#include "app/reports/network_text.h"

#include "app/cli/console.h"
#include "core/analysis/explanation/symbols.h"
#include "core/base/number_text.h"
#include "core/training/names.h"

#include <fmt/format.h>

namespace neuronlab {
namespace {

constexpr std::size_t mostParametersListed = 200;

std::string text(double value) {
    return numberText(value, 6);
}

} // namespace

std::string shapeText(const Network& network) {
    std::string shape = std::to_string(network.inputs);
    for (const Layer& layer : network.layers) {
        shape += fmt::format("-{}", layer.size);
    }
    shape += ": ";
    if (network.hasHiddenLayers()) {
        shape += fmt::format("{} hidden neurons, ", nameOf(network.layers.front().activation));
    }
    const Layer& output = network.layers.back();
    const std::string kind = fmt::format("{} output", nameOf(output.activation));
    return fmt::format(
        "{}{}{}, {}", shape, countText(static_cast<std::int64_t>(output.size), kind),
        output.combine == Combine::Sum ? "" : fmt::format(" joining by {}", nameOf(output.combine)),
        countText(std::ssize(network.parameters), "parameter"));
}

std::string parametersText(const Neuron& neuron, Notation notation) {
    std::string parts;
    for (std::size_t input = 0; input < neuron.weights.size(); ++input) {
        parts += fmt::format("{} = {}, ", subscripted("w", input), text(neuron.weights[input]));
    }
    return fmt::format("{}{} = {}", parts, thresholdSymbol(notation),
                       text(shownThreshold(neuron.threshold, notation)));
}

std::string parameterLines(std::string_view label, const Network& network, Notation notation) {
    if (network.isOneNeuron()) {
        return labelled(label, parametersText(network.neuron(), notation));
    }
    if (network.parameters.size() > mostParametersListed) {
        return labelled(label, countText(std::ssize(network.parameters), "number") +
                                   ", which --json lists");
    }
    std::string lines;
    for (const NeuronId id : network.neurons()) {
        lines +=
            labelled(lines.empty() ? label : "",
                     neuronName(network, id) + ": " + parametersText(network.neuron(id), notation));
    }
    return lines;
}

} // namespace neuronlab
