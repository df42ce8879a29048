#include "core/analysis/explanation/signal_terms.h"

#include "core/analysis/explanation/forward_lines.h"

#include <fmt/format.h>

namespace neuronlab {
namespace {

void addError(Formula& line, const Subject& subject, const RowTrace& row, NeuronId id, double sign,
              bool bare) {
    const Settings& settings = subject.state.settings;
    const NeuronTrace& neuron = row.layers[id.layer][id.index];
    const double target = row.targets[id.index];
    const double y = neuron.response.output;
    std::string error =
        sign > 0 ? fmt::format("{} − {}", line.number(target), factorNear(line, y, target))
                 : fmt::format("{} − {}", factorNear(line, y, target), line.factor(target));
    if (settings.loss == Loss::Unhalved) {
        error = fmt::format("2 × ({})", error);
    }
    const bool isShared = settings.loss != Loss::CrossEntropy &&
                          subject.state.network.layers.back().activation == Activation::Softmax;
    if (isShared) { // Each output is pulled by the others too, as they share one total.
        error += " − " +
                 line.factor(sign * (timesHalfSquare(settings.loss) * (target - y) - neuron.back));
    }
    line.add(bare || (settings.loss == Loss::Unhalved && !isShared) ? error : "(" + error + ")");
}

} // namespace

void addWhatComesBack(Formula& line, const Subject& subject, const RowTrace& row, NeuronId id,
                      double sign, bool bare) {
    const Network& network = subject.state.network;
    if (id.layer + 1 == network.layers.size()) {
        addError(line, subject, row, id, sign, bare);
        return;
    }
    const std::vector<NeuronTrace>& next = row.layers[id.layer + 1];
    const bool isBracketed = next.size() > 1 && !bare;
    line.add(isBracketed ? "(" : "");
    for (std::size_t k = 0; k < next.size(); ++k) {
        line.add(k == 0 ? "" : " + ");
        if (k == subject.mostInputs) {
            line.add("…", Tone::Quiet);
            break;
        }
        const std::size_t parameter = network.weightIndex({id.layer + 1, k}, id.index);
        const double weight = network.parameters[parameter];
        line.add((k == 0 ? line.number(weight) : line.factor(weight)) + " × " +
                     line.factor(sign * next[k].signal + 0.0),
                 Tone::Plain, parameter);
    }
    line.add(isBracketed ? ")" : "");
}

std::string slopeFactor(Formula& line, const Subject& subject, const RowTrace& row, NeuronId id) {
    const Activation activation = subject.state.network.layers[id.layer].activation;
    const bool isOutput = id.layer + 1 == row.layers.size();
    const double slope = row.layers[id.layer][id.index].slope;
    if (activation == Activation::Linear || !subject.descends() ||
        (isOutput && subject.state.settings.loss == Loss::CrossEntropy)) {
        return {};
    }
    if (activation == Activation::Softmax) {
        return line.factor(slope);
    }
    const std::string text =
        slopeText(line, activation, row.layers[id.layer][id.index].response.output, slope);
    return definitionOf(activation).slopeNeedsBrackets ? "(" + text + ")" : text;
}

bool hasNoOwnSlope(const State& state, NeuronId id) {
    return id.layer + 1 == state.network.layers.size() &&
           (state.settings.loss == Loss::CrossEntropy ||
            state.network.layers.back().activation == Activation::Softmax);
}

bool isPlainStep(const StepTrace& trace) {
    return trace.batch == 1 && trace.optimizerAfter.isEmpty() && trace.penalties.empty();
}

double inputTo(const Subject& subject, const RowTrace& row, std::size_t layer, std::size_t input) {
    return layer == 0 ? subject.examples.row(row.row)[input]
                      : row.layers[layer - 1][input].response.output;
}

} // namespace neuronlab
