// When a run has reached its goal, for timing one run against another.
#pragma once

#include "core/training/rules/state.h"

#include <string>

namespace neuronlab {

struct FinishLine {
    Rule rule = Rule::Perceptron;
    double goal = 0; ///< The gradient rule's.
    /// 1% above the lowest possible loss, where that is known. It counts as well as the goal, which
    /// may lie below all that the model can reach.
    std::optional<double> nearLowest;

    bool isCrossedBy(const EpochRecord& record) const;
};

/// For a linear neuron this solves the least-squares problem, so keep the result.
FinishLine finishLineOf(const State& start, const Examples& examples);

/// The first epoch that crossed the line, among those that the history still holds.
std::optional<std::int64_t> epochAcross(const FinishLine& line, const History& history);

/// "a loss within 1% of the lowest possible", for a caption.
std::string finishLineText(const FinishLine& line, const Examples& examples);

} // namespace neuronlab
