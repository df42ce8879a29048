#include "app/reports/network_text.h"

#include "app/cli/console.h"
#include "core/analysis/explanation/symbols.h"
#include "core/base/number_text.h"
#include "core/base/translation.h"
#include "core/training/names.h"
#include "core/training/setting_values.h"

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
    std::vector<std::string> parts;
    if (network.hasHiddenLayers()) {
        parts.push_back(tr("%1 hidden neurons", listWithAnd(hiddenActivationWords(network))));
    }
    const Layer& output = network.layers.back();
    const std::string outputs =
        trn("%n %1 output", "%n %1 outputs", output.size, nameOf(output.activation));
    parts.push_back(output.combine == Combine::Sum
                        ? outputs
                        : tr("%1 joining by %2", outputs, nameOf(output.combine)));
    parts.push_back(trn("%n parameter", "%n parameters", network.parameters.size()));
    return tr("%1: %2", shape, clauses(parts));
}

std::string parametersText(const Neuron& neuron, Notation notation) {
    std::string parts;
    for (std::size_t input = 0; input < neuron.weights.size(); ++input) {
        parts += fmt::format("{} = {}{}", subscripted("w", input), text(neuron.weights[input]),
                             numberSeparator());
    }
    return fmt::format("{}{} = {}", parts, thresholdSymbol(notation),
                       text(shownThreshold(neuron.threshold, notation)));
}

std::string parameterLines(Heading heading, const Network& network, Notation notation) {
    if (network.isOneNeuron()) {
        return labelled(heading, parametersText(network.neuron(), notation));
    }
    if (network.parameters.size() > mostParametersListed) {
        return labelled(heading, trn("%n number, which --json lists",
                                     "%n numbers, which --json lists", network.parameters.size()));
    }
    std::string lines;
    for (const NeuronId id : network.neurons()) {
        lines += labelled(
            lines.empty() ? heading : Heading::None,
            tr("%1: %2", neuronName(network, id), parametersText(network.neuron(id), notation)));
    }
    return lines;
}

} // namespace neuronlab
