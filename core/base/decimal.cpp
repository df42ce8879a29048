#include "core/base/decimal.h"

#include "core/base/number_text.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <limits>

namespace neuronlab {
namespace {

constexpr int exactPowers = 23; // A double holds 10⁰ to 10²² exactly.

constexpr auto powers = [] {
    std::array<double, exactPowers> table{1};
    for (int i = 1; i < exactPowers; ++i) {
        table[i] = table[i - 1] * 10;
    }
    return table;
}();

/// value × 10^exponent. Correctly rounded where the power is exact, and close otherwise.
double shifted(double value, int exponent) {
    for (; exponent >= exactPowers; exponent -= exactPowers - 1) {
        value *= powers.back();
    }
    for (; exponent <= -exactPowers; exponent += exactPowers - 1) {
        value /= powers.back();
    }
    return exponent >= 0 ? value * powers[exponent] : value / powers[-exponent];
}

} // namespace

int leadingPlace(double size) {
    constexpr double log10Of2 = 0.30102999566398120;
    const int atLeast = static_cast<int>(std::floor(std::ilogb(size) * log10Of2));
    return shifted(size, -atLeast - 1) >= 1 ? atLeast + 1 : atLeast;
}

double roundedToPlace(double value, int place) {
    const double units = std::rint(shifted(value, -place));
    if (units == 0) {
        return 0;
    }
    if (!(std::abs(units) < 0x1p53)) {
        return value;
    }
    if (std::abs(place) < exactPowers) {
        return shifted(units, place);
    }
    return parseNumber(fmt::format("{:.0f}e{}", units, place)).value_or(value);
}

double roundBelow(double size) {
    // Shifting can leave 2×10⁻¹¹ a bit short of 2.
    const double nudged = std::min(size * (1 + 1e-14), std::numeric_limits<double>::max());
    const int place = leadingPlace(nudged);
    const double leading = shifted(nudged, -place);
    return roundedToPlace(shifted(leading >= 5 ? 5 : leading >= 2 ? 2 : 1, place), place);
}

} // namespace neuronlab
