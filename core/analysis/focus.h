// The one row whose values flow through the diagram and the arithmetic.
#pragma once

#include "core/training/rules.h"
#include "core/training/state.h"

namespace neuronlab {

/// Inputs that a person tries out, as the model sees them. Trying changes nothing.
struct Probe {
    std::vector<double> inputs;
    std::optional<std::uint32_t> row; ///< If unset, a row with these inputs is looked for.

    bool operator==(const Probe&) const = default;
};

struct Focus {
    std::vector<double> inputs;
    std::optional<std::uint32_t> row;
    Response response;
    std::optional<double> target;
    bool wrong = false;
};

Focus focusOn(const RowTrace& traced, const Examples& examples);
Focus focusOn(const Probe& probe, const State& state, const Examples& examples);

/// The response without the rounding noise that cancelling terms leave, where arithmetic is pencil.
Response shownResponse(Response response, const Neuron& neuron, Arithmetic arithmetic);

} // namespace neuronlab
