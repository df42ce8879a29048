// Boolean functions of up to four inputs, and their shortest form as an OR of ANDs.
#pragma once

#include <bitset>
#include <span>
#include <string>
#include <vector>

namespace neuronlab {

inline constexpr std::size_t maxBooleanInputs = 4;

/// Bit c is the value for combination c, in which input i is true if bit i of c is set.
using TruthValues = std::bitset<std::size_t{1} << maxBooleanInputs>;

/// An input, or its negation.
struct Literal {
    std::size_t input = 0;
    bool negated = false;

    auto operator<=>(const Literal&) const = default;
};

/// An AND of literals, by rising input. With none it is always true.
using Conjunction = std::vector<Literal>;

/// An OR of products. With none it is never true.
using SumOfProducts = std::vector<Conjunction>;

/// Has the fewest products and, among those, the fewest literals.
SumOfProducts minimalSum(std::size_t inputs, TruthValues values);

/// "x₁ ∧ ¬x₂", "x₁ ∨ (x₂ ∧ x₃)", "always" or "never".
std::string sumText(const SumOfProducts& sum);

} // namespace neuronlab
