// A network of several neurons in words: its shape, its parameters and one step's numbers.
#pragma once

#include "core/training/edit.h"
#include "core/training/state.h"
#include "core/training/trace.h"

namespace neuronlab {

/// "2-4-1: tanh hidden neurons, a sigmoid output, 17 parameters"
std::string shapeText(const Network& network);

/// "w₁ = 0.2, w₂ = 0.1, θ = 0.3"
std::string parametersText(const Neuron& neuron, Notation notation);

/// A line for each neuron, the first with the label. A large network's are only counted.
std::string parameterLines(std::string_view label, const Network& network, Notation notation);

/// Each traced row forward and back, then each parameter's change.
std::string networkStepText(const State& before, const StepTrace& trace, const Examples& examples,
                            Notation notation);

} // namespace neuronlab
