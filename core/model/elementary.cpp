#include "core/model/elementary.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <cstdint>
#include <numbers>

namespace neuronlab {
namespace {

// ln 2 in two parts; the first has few enough bits that its product with an exponent is exact.
constexpr double ln2High = 0x1.62e42feep-1;
constexpr double ln2Low = 0x1.a39ef35793c76p-33;

} // namespace

double exponential(double x) {
    if (std::isnan(x)) {
        return x;
    }
    x = std::clamp(x, -700.0, 700.0);
    const double twos = std::rint(x * std::numbers::log2e);
    const double r = (x - twos * ln2High) - twos * ln2Low; // |r| ≤ ½ ln 2
    double series = 1;
    for (int n = 13; n > 0; --n) {
        series = 1 + series * (r * (1.0 / n));
    }
    return series * std::bit_cast<double>(static_cast<std::uint64_t>(twos + 1023) << 52);
}

double logarithm(double x) {
    int twos = 0;
    double m = std::frexp(x, &twos);
    if (m < std::numbers::sqrt2 / 2) {
        m *= 2;
        --twos;
    }
    const double s = (m - 1) / (m + 1); // ln m = 2 (s + s³/3 + s⁵/5 + …), and |s| < 0.172
    double series = 0;
    for (int n = 21; n > 0; n -= 2) {
        series = series * (s * s) + 1.0 / n;
    }
    return twos * ln2High + (2 * s * series + twos * ln2Low);
}

} // namespace neuronlab
