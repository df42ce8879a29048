// Runs the rule in perceptron_rule.h over a layer and a batch, in the chosen arithmetic.
// The pocket rule takes the same steps. So does Hebb's, with the target as its signal.
#pragma once

#include "core/training/rules/trace.h"

namespace neuronlab {

struct StepResult {
    std::int64_t mistakes = 0; ///< Answers that were wrong, each neuron's counted.
    bool changed = false;      ///< Whether `next` was written and differs from the parameters.
};

/// Applies one of these rules to a single layer, a batch at a time. It holds only scratch space.
class PerceptronRules {
public:
    /// Works out the parameters that follow from `rows`, into `next`.
    StepResult step(const Network& network, const Settings& settings, const Examples& examples,
                    std::span<const std::uint32_t> rows, std::vector<double>& next,
                    StepTrace* trace);

private:
    void addRow(std::size_t neuron, double signal, std::span<const double> inputs);
    void move(const Network& network, const Settings& settings, const Examples& examples,
              std::size_t rows, std::vector<double>& next) const;

    std::vector<double> corrections_; ///< Σ signal × input.
    std::vector<double> sizes_;       ///< Σ |signal × input|, which bounds the rounding in those.
};

} // namespace neuronlab
