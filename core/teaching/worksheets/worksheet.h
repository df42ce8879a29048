// A set of different exercises for pencil and paper, each solved by the trainer.
#pragma once

#include "core/analysis/explanation/step_table.h"
#include "core/teaching/worksheets/worksheet_plan.h"

namespace neuronlab {

inline constexpr std::size_t mostExercises = 500;
inline constexpr std::size_t usualExercises = 30;

/// What a step led to, besides the numbers of its line.
struct StepEffect {
    bool updated = false;
    bool pocketed = false;
    std::int64_t wrong = 0; ///< Rows, under the weights after it.
};

struct Exercise {
    std::vector<double> start; ///< The weights, then the threshold.
    std::int64_t wrongAtStart = 0;
    StepTable steps;
    std::vector<StepEffect> effects; ///< For each line of `steps`.

    std::vector<double> result; ///< The pocket's, under that rule.
    std::vector<double> sums;   ///< Σ w × x of each training row, under the result.
    std::int64_t epochs = 0;
    std::int64_t updates = 0;
    std::int64_t wrong = 0;
};

struct Worksheets {
    WorksheetPlan plan;               ///< Its setup holds the seed.
    std::vector<std::uint32_t> order; ///< The row of each line of the empty table.
    std::vector<Exercise> exercises;
};

/// No two start alike, and a larger count begins with the exercises of a smaller one. Throws a
/// Refusal if it finds too few.
Worksheets makeWorksheets(WorksheetPlan plan, std::size_t count, std::uint64_t seed);

} // namespace neuronlab
