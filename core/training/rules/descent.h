// The gradient rule: the delta rule for one layer, backpropagation for several.
// This carries a state into the kernel's layout and back, and records a step's trace.
#pragma once

#include "core/training/rules/descent_kernel.h"
#include "core/training/rules/state.h"
#include "core/training/rules/trace.h"

namespace neuronlab {

class Descent {
public:
    /// Takes the steps for `rows`, a batch at a time, and writes the parameters and the optimiser's
    /// state. With a trace, `rows` must be one batch.
    DescentResult run(State& state, const Examples& examples, std::span<const std::uint32_t> rows,
                      StepTrace* trace);

    /// The kernel's gradient of the loss, summed over the last step's rows.
    std::vector<double> gradient() const;

    /// Puts the parameters and the optimiser's state back as they were before the last step.
    void takeBack(State& state);

    /// Must be called when anything else has changed the state's network, settings or optimiser.
    void forget() { space_.layers.clear(); }

private:
    void load(const State& state);
    void record(const State& state, const Examples& examples, std::span<const std::uint32_t> rows,
                StepTrace& trace) const;

    DescentSpace space_;
};

} // namespace neuronlab
