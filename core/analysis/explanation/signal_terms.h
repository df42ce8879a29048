// The factors of a neuron's δ, written into a line. The step and the chain rule share them.
#pragma once

#include "core/analysis/explanation/explanation.h"

namespace neuronlab {

/// "(0.01 − 0.7514)" at an output, and "(0.4 × 0.1385 + 0.5 × (−0.0381))" before it. `sign` is 1 to
/// write it with signals that point downhill, and −1 for the opposite. With `bare`, brackets that
/// only a product needs are left out.
void addWhatComesBack(Formula& line, const Subject& subject, const RowTrace& row, NeuronId id,
                      double sign, bool bare = false);

/// "0.5933 × (1 − 0.5933)", as a factor of a product. Empty where δ has no such factor.
std::string slopeFactor(Formula& line, const Subject& subject, const RowTrace& row, NeuronId id);

/// Whether δ is written as one piece: with cross-entropy the slope cancels, and a softmax has none.
bool hasNoOwnSlope(const State& state, NeuronId id);

/// Whether each weight moves by just rate × δ × input: one row, no optimiser and no penalty.
bool isPlainStep(const StepTrace& trace);

/// What goes into one weight of each neuron of a layer.
double inputTo(const Subject& subject, const RowTrace& row, std::size_t layer, std::size_t input);

} // namespace neuronlab
