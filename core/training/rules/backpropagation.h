// Backpropagation for one row, one number at a time. backpropagation.cpp is the place to read it.
// A step's trace is recorded with these. Training runs the same sums on vectors, in
// backpropagation-inl.h, and a test holds the two equal bit for bit.
#pragma once

#include "core/training/rules/trace.h"

#include <span>

namespace neuronlab {

/// Gives every neuron its signal δ = −∂loss ÷ ∂net. `row` comes from traceForward().
void backpropagate(const Network& network, Loss loss, RowTrace& row);

/// Adds the row's ∂loss ÷ ∂parameter to `gradient`, which is in the order of the parameters.
void addGradient(const RowTrace& row, std::span<const double> inputs, std::span<double> gradient);

} // namespace neuronlab
