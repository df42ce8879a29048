// The activation functions, each beside its slope.
#pragma once

#include "core/model/conventions.h"

namespace neuronlab {

/// Softmax is for the output layer only.
enum class Activation { Step, Sigmoid, Tanh, Linear, Relu, Softmax };

/// Past this net a sigmoid or a softmax term is taken as flat. Smaller outputs than e⁻¹⁰⁰ would
/// lead to subnormal products, which some CPUs take a hundred times as long over.
inline constexpr double flatNet = 100;

/// The output for net = sum − threshold. The step gives 0 or 1 here; respond() applies conventions.
/// Softmax gives 1, as a neuron alone has the whole share; forward() divides it among a layer.
double activate(Activation activation, double net);

/// d output ÷ d net, from the output.
double slope(Activation activation, double output);

/// Where one class ends and the other begins.
struct Cut {
    double net = 0;
    double output = 0;
};

/// Midway between the two codes. An activation that never goes below 0 cuts midway between 0 and 1.
Cut cutOf(Activation activation, Coding outputs);

} // namespace neuronlab
