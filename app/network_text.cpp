#include "app/network_text.h"

#include "app/console.h"
#include "core/analysis/explanation.h"
#include "core/base/number_text.h"
#include "core/training/names.h"

#include <fmt/format.h>

namespace neuronlab {
namespace {

constexpr std::size_t mostParametersListed = 200;

std::string text(double value) {
    return numberText(value, 6);
}

std::string listOf(std::span<const double> values) {
    std::vector<std::string> parts;
    for (const double value : values) {
        parts.push_back(text(value));
    }
    return fmt::format("{}", fmt::join(parts, ", "));
}

/// Outputs are y₁, y₂, …, and hidden neurons h₁, h₂, …, counted on from layer to layer.
std::string neuronName(const Network& network, NeuronId id) {
    if (id.layer + 1 == network.layers.size()) {
        return network.outputs() == 1 ? "y" : subscripted("y", id.index);
    }
    for (std::size_t layer = 0; layer < id.layer; ++layer) {
        id.index += network.layers[layer].size;
    }
    return subscripted("h", id.index);
}

std::string signalText(const NeuronTrace& neuron, const Settings& settings, bool isOutput) {
    if (settings.rule != Rule::Gradient || (isOutput && settings.loss == Loss::CrossEntropy)) {
        return text(neuron.signal);
    }
    return fmt::format("{} × {} = {}", text(neuron.back), text(neuron.slope), text(neuron.signal));
}

std::string rowLines(const State& state, const RowTrace& row, const Examples& examples) {
    const Network& network = state.network;
    std::string lines =
        fmt::format("  row {}: x = {}; target {}; loss {}\n", groupedText(row.row + 1),
                    listOf(examples.row(row.row)), listOf(row.targets), text(row.outcome.loss));
    for (const NeuronId id : network.neurons()) {
        const NeuronTrace& neuron = row.layers[id.layer][id.index];
        lines += fmt::format(
            "    {}: sum {}, net {}, output {}, δ = {}\n", neuronName(network, id),
            text(neuron.response.sum), text(neuron.response.net), text(neuron.response.output),
            signalText(neuron, state.settings, id.layer + 1 == network.layers.size()));
    }
    return lines;
}

std::string changeLine(const Network& network, NeuronId id, const StepTrace& trace,
                       Notation notation) {
    std::vector<std::string> parts;
    for (std::size_t input = 0; input < network.fanIn(id.layer); ++input) {
        const std::size_t i = network.weightIndex(id, input);
        parts.push_back(fmt::format("{} {} → {}", subscripted("w", input), text(trace.before[i]),
                                    text(trace.after[i])));
    }
    const std::size_t i = network.thresholdIndex(id);
    return fmt::format("    {}: {}, {} {} → {}\n", neuronName(network, id), fmt::join(parts, ", "),
                       thresholdSymbol(notation), text(shownThreshold(trace.before[i], notation)),
                       text(shownThreshold(trace.after[i], notation)));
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

std::string networkStepText(const State& before, const StepTrace& trace, const Examples& examples,
                            Notation notation) {
    std::string lines =
        fmt::format("{} at rate {}\n", countText(static_cast<std::int64_t>(trace.batch), "row"),
                    text(trace.rate));
    for (const RowTrace& row : trace.rows) {
        lines += rowLines(before, row, examples);
    }
    if (trace.batch > trace.rows.size()) {
        lines += fmt::format("  … and {} more\n", trace.batch - trace.rows.size());
    }
    lines += "  changes\n";
    for (const NeuronId id : before.network.neurons()) {
        lines += changeLine(before.network, id, trace, notation);
    }
    return lines;
}

} // namespace neuronlab
