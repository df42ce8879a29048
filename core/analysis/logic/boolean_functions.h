// The 16 Boolean functions of two inputs, and which of them one neuron can learn.
#pragma once

#include "core/base/translation.h"
#include "core/data/table.h"

#include <memory>

namespace neuronlab {

struct BooleanFunction {
    LaterText name;      ///< "AND", "x₁ → x₂"
    std::string outputs; ///< For the inputs 00, 01, 10 and 11: AND is "0001".
    std::shared_ptr<const Table> table;
    bool learnable = false;
    std::vector<double> parameters; ///< If so: w₁, w₂ and θ of a neuron that computes it.
};

/// In the counting order of their outputs. They are worked out on the first call.
std::span<const BooleanFunction> booleanFunctions();

} // namespace neuronlab
