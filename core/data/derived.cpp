#include "core/data/derived.h"

#include <array>
#include <cmath>
#include <numbers>

namespace neuronlab {

std::string_view labelOf(Derived derived) {
    constexpr std::array labels{"x₁²", "x₂²", "x₁x₂", "sin x₁", "sin x₂"};
    return labels.at(static_cast<std::size_t>(derived));
}

bool usesFirstInput(Derived derived) {
    return derived != Derived::SecondSquared && derived != Derived::SecondSine;
}

bool usesSecondInput(Derived derived) {
    return derived != Derived::FirstSquared && derived != Derived::FirstSine;
}

double firstFactor(Derived derived, double x1) {
    return derived == Derived::FirstSquared ? x1 * x1
           : derived == Derived::FirstSine  ? sine(x1)
           : derived == Derived::Product    ? x1
                                            : 1;
}

double secondFactor(Derived derived, double x2) {
    return derived == Derived::SecondSquared ? x2 * x2
           : derived == Derived::SecondSine  ? sine(x2)
           : derived == Derived::Product     ? x2
                                             : 1;
}

double sine(double x) {
    using std::numbers::pi;
    double r = std::remainder(x, 2 * pi);
    if (std::abs(r) > pi / 2) {
        r = std::copysign(pi, r) - r;
    }
    double series = 1; // sin r = r (1 − r²/(2×3) (1 − r²/(4×5) (1 − …)))
    for (int n = 22; n > 0; n -= 2) {
        series = 1 - series * (r * r) / (n * (n + 1));
    }
    return r * series;
}

} // namespace neuronlab
