// One exercise: where it starts, how much work it is, and its solution.
#pragma once

#include "core/analysis/explanation/step_table.h"
#include "core/teaching/worksheets/hand_descent.h"

#include <functional>

namespace neuronlab {

struct Workload {
    std::int64_t epochs = 0;
    std::int64_t updates = 0; ///< Under gradient descent, the changes that are not 0.
    std::int64_t leeway = 0;  ///< Work with this many more updates counts as the same.
};

struct Start {
    std::vector<double> parameters;
    Workload work;
};

/// Returns whether the search is to go on.
using StartTaker = std::function<bool(const Start& start)>;

/// What a step led to, besides the numbers of its line.
struct StepEffect {
    bool updated = false;
    bool pocketed = false;
    std::int64_t wrong = 0; ///< Rows, under the weights after it.
};

struct Exercise {
    std::vector<double> start;  ///< As a Network holds them.
    std::vector<double> result; ///< Likewise. The pocket's, under that rule.

    // For a step neuron.
    std::int64_t wrongAtStart = 0;
    StepTable steps;
    std::vector<StepEffect> effects; ///< For each line of `steps`.
    std::vector<double> sums;        ///< Σ w × x of each training row, under the result.
    std::int64_t epochs = 0;
    std::int64_t updates = 0;
    std::int64_t wrong = 0;

    HandRun descent; ///< For gradient descent.
};

} // namespace neuronlab
