// One step's numbers, with the bits that training gives them.
#pragma once

#include "core/training/rules/optimizer_state.h"
#include "core/training/rules/scoring.h"

namespace neuronlab {

/// What one row did at one neuron. Each of its weights is asked to move by signal × input.
struct NeuronTrace {
    Response response;
    /// What came back to it: target − y at an output, Σ w × signal over the next layer otherwise.
    /// For softmax with squared loss it is (target − y) − Σ (target − y) × y, and the slope is y.
    double back = 0;
    double slope = 1;  ///< 1 where cross-entropy cancels it, or the rule does not use it.
    double signal = 0; ///< δ. In gradient descent it is back × slope.
};

/// What one row of a step asked for.
struct RowTrace {
    std::uint32_t row = 0;
    /// The loss and `wrong` are the row's. The rest, and the next three, are the first output's.
    Outcome outcome;
    double error = 0; ///< target − y
    double slope = 1; ///< Of the activation, where the rule uses it.
    double signal = 0;

    std::vector<std::vector<NeuronTrace>> layers;
    std::vector<double> targets; ///< For each output.
    std::size_t predicted = 0;   ///< The class.
};

/// The lists of numbers are in the order of the parameters. Gradient descent follows
/// g = −(gradient × share + penalty), which points downhill.
struct StepTrace {
    static constexpr std::size_t mostRows = 32;
    static constexpr std::size_t mostNetworkRows = 8;

    /// The first rows of the batch: at most `mostRows`, or `mostNetworkRows` with several neurons.
    std::vector<RowTrace> rows;
    std::size_t batch = 0;         ///< How many rows it had.
    std::vector<double> gradient;  ///< −Σ signal × input over the batch.
    double share = 1;              ///< 1 ÷ batch for the mean, 1 for the sum.
    std::vector<double> penalties; ///< l2 × w + l1 × sign w; 0 for a threshold. Empty if unused.
    double rate = 0;               ///< After decay.
    OptimizerState optimizerBefore;
    OptimizerState optimizerAfter;
    std::vector<double> before;
    std::vector<double> after;
};

/// How many rows of a batch a trace holds for this network.
inline std::size_t tracedRows(const Network& network) {
    return network.isOneNeuron() ? StepTrace::mostRows : StepTrace::mostNetworkRows;
}

/// A row's way forward. The rule then fills in each neuron's way back.
RowTrace traceForward(const Network& network, const Settings& settings, const Examples& examples,
                      std::uint32_t row);

/// Copies the first output's numbers to the row's own fields.
void summarise(RowTrace& row);

} // namespace neuronlab
