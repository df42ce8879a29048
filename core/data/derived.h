// Inputs that are computed from the first two, as the model sees those.
#pragma once

#include <string_view>

namespace neuronlab {

enum class Derived { FirstSquared, SecondSquared, Product, FirstSine, SecondSine };

/// "x₁²", "sin x₂" and so on.
std::string_view labelOf(Derived derived);

bool usesFirstInput(Derived derived);
bool usesSecondInput(Derived derived);

/// Each is f(x₁) × g(x₂), which lets a picture work out a whole line or column at once.
double firstFactor(Derived derived, double x1);
double secondFactor(Derived derived, double x2);

/// sin x from + − × ÷ and the exact remainder, so with the same bits on every machine.
double sine(double x);

} // namespace neuronlab
