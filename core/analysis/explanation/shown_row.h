// The one row whose values flow through the diagram and the arithmetic.
#pragma once

#include "core/training/rules/state.h"
#include "core/training/rules/trace.h"

namespace neuronlab {

/// Inputs that a person tries out, as the model sees them. Trying changes nothing.
struct Probe {
    std::vector<double> inputs;       ///< The derived ones among them are worked out afresh.
    std::optional<std::uint32_t> row; ///< If unset, a row with these inputs is looked for.

    bool operator==(const Probe&) const = default;
};

struct ShownRow {
    std::vector<double> inputs;
    std::optional<std::uint32_t> row;
    /// Every neuron's response. In pencil arithmetic they are rid of the noise of cancelling terms.
    std::vector<std::vector<Response>> layers;
    std::vector<double> targets; ///< For each output. None for inputs that are no row.
    std::size_t predicted = 0;
    double loss = 0;
    bool wrong = false;

    const Response& of(NeuronId id) const { return layers[id.layer][id.index]; }

    /// What goes into a layer: the inputs, or the outputs of the layer before.
    std::vector<double> into(std::size_t layer) const;

    /// What this neuron should give, if it is an output and that is known.
    std::optional<double> targetOf(NeuronId id) const;
};

ShownRow focusOn(const RowTrace& traced, const State& state, const Examples& examples);
ShownRow focusOn(const Probe& probe, const State& state, const Examples& examples);

/// The response without the rounding noise that cancelling terms leave, where arithmetic is pencil.
Response shownResponse(Response response, const Neuron& neuron, Arithmetic arithmetic);

} // namespace neuronlab
