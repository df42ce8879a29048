#include "core/training/rules/descent.h"

#include "core/model/pencil.h"
#include "core/training/rules/backpropagation.h"

#include <cmath>

namespace neuronlab {
namespace {

/// Calls visit(index in the network, index in the kernel) for every parameter.
template <class Visit>
void forEachParameter(std::span<const PackedLayer> layers, Visit visit) {
    std::size_t flat = 0;
    for (const PackedLayer& layer : layers) {
        for (std::size_t neuron = 0; neuron < layer.size; ++neuron) {
            for (std::size_t input = 0; input < layer.fanIn; ++input) {
                visit(flat++, layer.weights + input * layer.stride + neuron);
            }
            visit(flat++, layer.thresholds + neuron);
        }
    }
}

Aligned<double> pack(const DescentSpace& space, const std::vector<double>& flat) {
    Aligned<double> packed(flat.empty() ? 0 : space.negativeGradient.size());
    if (!flat.empty()) {
        forEachParameter(space.layers, [&](std::size_t i, std::size_t k) { packed[k] = flat[i]; });
    }
    return packed;
}

void unpack(const DescentSpace& space, const Aligned<double>& packed, std::vector<double>& flat) {
    if (!flat.empty()) {
        forEachParameter(space.layers, [&](std::size_t i, std::size_t k) { flat[i] = packed[k]; });
    }
}

void unpack(const DescentSpace& space, const Packed& packed, State& state) {
    unpack(space, packed.parameters, state.network.parameters);
    unpack(space, packed.first, state.optimizer.first);
    unpack(space, packed.second, state.optimizer.second);
    state.optimizer.firstCorrection = packed.firstCorrection;
    state.optimizer.secondCorrection = packed.secondCorrection;
}

/// The inputs and each layer multiply the outputs' size, and the loss squares it.
double ordinarySize(const Network& network, const Examples& examples) {
    const std::size_t layers = network.layers.size();
    if (examples.longestSquare >= (layers == 1 ? 1e200 : 1e60)) {
        return 1e-15;
    }
    return layers <= 2 ? 1e30 : 1e10;
}

/// Rids one neuron's gradient of the noise that rows which cancel leave, for showing.
void tidyGradient(StepTrace& trace, const Examples& examples) {
    for (std::size_t i = 0; i < trace.gradient.size(); ++i) {
        double size = 0;
        for (const RowTrace& row : trace.rows) {
            const auto inputs = examples.row(row.row);
            size += std::abs(row.signal * (i < inputs.size() ? inputs[i] : 1));
        }
        trace.gradient[i] = onPaper(trace.gradient[i], std::max(size, std::abs(trace.gradient[i])));
    }
}

/// The slope of l2 × w² ÷ 2 + l1 × |w| for each weight. The thresholds bear no penalty.
std::vector<double> penaltiesOf(const Network& network, const Settings& settings) {
    std::vector<double> penalties;
    if (settings.isPenalised()) {
        for (const NeuronId id : network.neurons()) {
            for (const double w : network.neuron(id).weights) {
                penalties.push_back(settings.l2 * w + (w == 0 ? 0 : std::copysign(settings.l1, w)));
            }
            penalties.push_back(0);
        }
    }
    return penalties;
}

} // namespace

void Descent::load(const State& state) {
    const Network& network = state.network;
    std::size_t parameters = 0;
    std::size_t values = 0;
    std::size_t turned = 0;
    for (std::size_t index = 0; index < network.layers.size(); ++index) {
        const Layer& layer = network.layers[index];
        const std::size_t fanIn = network.fanIn(index);
        const std::size_t stride = padded(layer.size);
        space_.layers.push_back(
            {layer.size, fanIn, stride, layer.activation, parameters, 0, values});
        // The way back turns whole squares of weights, so those layers get rows of zeros too.
        const std::size_t weights = (index == 0 ? fanIn : padded(fanIn)) * stride;
        parameters += weights;
        values += RowValues::mostRows * stride;
        turned = std::max(turned, index == 0 ? 0 : weights);
    }
    for (PackedLayer& layer : space_.layers) {
        layer.thresholds = parameters;
        parameters += layer.stride;
    }
    space_.negativeGradient.assign(parameters, 0);
    const Aligned<double> zeros(values);
    space_.values = {zeros, zeros, zeros};
    space_.inputs.resize(RowValues::mostRows * network.inputs);
    space_.turned.resize(turned);
    const OptimizerState& optimizer = state.optimizer;
    space_.now = {pack(space_, network.parameters), pack(space_, optimizer.first),
                  pack(space_, optimizer.second), optimizer.firstCorrection,
                  optimizer.secondCorrection};
    space_.before = space_.now;
}

DescentResult Descent::run(State& state, const Examples& examples,
                           std::span<const std::uint32_t> rows, StepTrace* trace) {
    if (space_.layers.empty()) {
        load(state);
    }
    const DescentResult result =
        descend(space_, {state.settings, examples, rows, state.settings.rateAfter(state.epoch),
                         state.stopMonitor.lossLimit, ordinarySize(state.network, examples)});
    if (trace != nullptr) {
        record(state, examples, rows, *trace);
    }
    unpack(space_, space_.now, state);
    if (trace != nullptr) {
        trace->after = state.network.parameters;
        trace->optimizerAfter = state.optimizer;
    }
    return result;
}

std::vector<double> Descent::gradient() const {
    std::vector<double> flat;
    forEachParameter(space_.layers, [&](std::size_t, std::size_t k) {
        flat.push_back(0 - space_.negativeGradient[k]); // A minus sign alone would turn 0 into −0.
    });
    return flat;
}

void Descent::takeBack(State& state) {
    unpack(space_, space_.before, state);
    forget();
}

/// `state` is still the one from before the step.
void Descent::record(const State& state, const Examples& examples,
                     std::span<const std::uint32_t> rows, StepTrace& trace) const {
    const Network& network = state.network;
    trace = {.batch = rows.size(),
             .gradient = std::vector<double>(network.parameters.size()),
             .share = state.settings.shareOf(rows.size()),
             .penalties = penaltiesOf(network, state.settings),
             .rate = state.settings.rateAfter(state.epoch),
             .optimizerBefore = state.optimizer,
             .before = network.parameters};
    for (const std::uint32_t row : rows.first(std::min(rows.size(), tracedRows(network)))) {
        RowTrace traced = traceForward(network, state.settings, examples, row);
        backpropagate(network, state.settings.loss, traced);
        summarise(traced);
        addGradient(traced, examples.row(row), trace.gradient);
        trace.rows.push_back(std::move(traced));
    }
    if (trace.rows.size() < rows.size()) {
        trace.gradient = gradient(); // Only the kernel has seen the whole of a long batch.
    }
    if (network.isOneNeuron()) {
        tidyGradient(trace, examples);
    }
}

} // namespace neuronlab
