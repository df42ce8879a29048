// The activation functions, each beside its slope.
#pragma once

#include "core/model/conventions.h"

namespace neuronlab {

enum class Activation { Step, Sigmoid, Tanh, Linear, Relu };

/// The output for net = sum − threshold. The step gives 0 or 1 here; respond() applies conventions.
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
