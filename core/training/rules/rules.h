// The perceptron, pocket and Hebb rules. Each turns a row into a signal for each neuron, and then
// w ← w + rate × signal × x. The threshold learns as the weight of a constant input −1.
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
    void pull(std::size_t neuron, double signal, std::span<const double> inputs);
    void move(const Network& network, const Settings& settings, const Examples& examples,
              std::size_t rows, std::vector<double>& next) const;

    std::vector<double> pulls_;
    std::vector<double> sizes_; ///< Σ |signal × input|, which bounds the rounding in `pulls_`.
};

} // namespace neuronlab
