// A closed interval of numbers.
#pragma once

#include <algorithm>
#include <limits>

namespace neuronlab {

/// Starts empty, and grows with each value that it includes.
struct Range {
    double low = std::numeric_limits<double>::infinity();
    double high = -std::numeric_limits<double>::infinity();

    void include(double value) {
        low = std::min(low, value);
        high = std::max(high, value);
    }
    double span() const { return high - low; }
    double middle() const { return low / 2 + high / 2; }
    double at(double fraction) const { return low + fraction * span(); }
    double fractionOf(double value) const { return (value - low) / span(); }
    Range widened(double margin) const { return {low - margin, high + margin}; }

    bool operator==(const Range&) const = default;
};

} // namespace neuronlab
