// A network of several neurons in words: its shape and its parameters.
#pragma once

#include "app/cli/console.h"
#include "core/training/settings/edit.h"

namespace neuronlab {

/// "2-4-1: tanh hidden neurons, a sigmoid output, 17 parameters"
std::string shapeText(const Network& network);

/// "w₁ = 0.2, w₂ = 0.1, θ = 0.3"
std::string parametersText(const Neuron& neuron, Notation notation);

/// A line for each neuron, the first with the heading. A large network's are only counted.
std::string parameterLines(Heading heading, const Network& network, Notation notation);

} // namespace neuronlab
