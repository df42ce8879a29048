// Why no neuron computes a truth table, as the inequalities that one would write on a blackboard.
#pragma once

#include "core/analysis/separability/separability.h"
#include "core/training/settings/edit.h"

namespace neuronlab {

struct Contradiction {
    struct Demand {
        std::uint32_t row = 0; ///< From 0. The conclusion counts from 1.
        std::string text;      ///< "w₁ + w₂ < θ"
    };

    std::vector<Demand> demands; ///< By rising row.
    std::string conclusion; ///< "Rows 2 + 3 give w₁ + w₂ ≥ 2θ, but rows 1 + 4 give w₁ + w₂ < 2θ."
};

/// Nothing unless the data are a truth table and the overlap's weights are simple fractions.
std::optional<Contradiction> contradictionIn(const Overlap& overlap, const Examples& examples,
                                             Notation notation, Tie tie);

} // namespace neuronlab
