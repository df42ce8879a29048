// A trained model's answer to any row, in the training file's own labels and units.
#pragma once

#include "core/training/rules/state.h"

namespace neuronlab {

/// Holds all that it needs, so it can outlive the state.
class Predictor {
public:
    /// Under the pocket rule it takes the pocket's weights.
    explicit Predictor(const State& state);

    /// For a row as in Dataset::values: in the table's units, with NaN for an empty cell.
    /// Gives the class's name, or a number for each target, to twelve digits in ASCII.
    /// The text is empty where the arithmetic overflows.
    std::vector<std::string> predict(std::span<const double> values) const;

    /// The same for a point as the model sees it, such as a row of Examples::inputs.
    std::vector<std::string> predictSeen(std::span<const double> inputs) const;

    const Examples& examples() const { return *examples_; }
    const Network& network() const { return network_; }
    const Conventions& conventions() const { return conventions_; }

private:
    ExamplesPtr examples_;
    Network network_;
    Conventions conventions_;
};

} // namespace neuronlab
