// Solves inequalities a·v > 0, or finds a few that add up to 0 > 0. Both answers are checked.
#pragma once

#include "core/analysis/geometry/points.h"
#include "core/analysis/separability/deadline.h"

namespace neuronlab {

enum class Answer { Yes, No, Undecided };

/// The unknowns are a neuron's weights, and last its threshold.
struct Inequalities {
    Points sides;             ///< Each a.
    std::vector<bool> strict; ///< Where false, a·v ≥ 0 is enough.
};

struct Solution {
    Answer exists = Answer::Undecided;
    std::vector<double> unknowns; ///< If so: each strict product is above 0 by more than rounding.
    /// If not: positive multipliers that make Σ value × a vanish, to within rounding.
    std::vector<Ranked> contradiction;
};

Solution solve(const Inequalities& system, const Deadline& deadline);

} // namespace neuronlab
