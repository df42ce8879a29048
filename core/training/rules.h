// The learning rules. Each turns a row into a signal, and then w ← w + rate × signal × x.
// The threshold learns as the weight of a constant input −1.
#pragma once

#include "core/training/reading.h"

namespace neuronlab {

/// What one row of a step asked for.
struct RowTrace {
    std::uint32_t row = 0;
    Outcome outcome;
    double error = 0; ///< target − y
    double slope = 1; ///< Of the activation, where the rule uses it.
    double signal = 0;
};

/// One step's numbers, as the code that trains computed them.
struct StepTrace {
    static constexpr std::size_t mostRows = 32;

    std::vector<RowTrace> rows; ///< The first rows of the batch, at most `mostRows`.
    std::size_t batch = 0;      ///< How many rows it had.
    std::vector<double> pulls;  ///< For each parameter, Σ signal × input over the batch.
    std::vector<double> before;
    std::vector<double> after;
};

struct StepResult {
    std::int64_t mistakes = 0;
    double largestLoss = 0;
    bool changed = false; ///< Whether `next` was written and differs from the parameters.
};

/// Applies a rule to batches of rows. It holds only scratch space.
class Learner {
public:
    /// Works out the parameters that follow from `rows`, into `next`.
    StepResult step(const Network& network, const Settings& settings, const Examples& examples,
                    std::span<const std::uint32_t> rows, std::vector<double>& next,
                    StepTrace* trace);

private:
    void pull(double signal, std::span<const double> inputs);

    std::vector<double> pulls_;
    std::vector<double> sizes_; ///< Σ |signal × input|, which bounds the rounding in `pulls_`.
};

} // namespace neuronlab
