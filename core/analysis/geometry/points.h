// Points of any dimension in one flat array, and the little algebra that searches among them need.
#pragma once

#include <algorithm>
#include <cmath>
#include <numeric>
#include <span>
#include <vector>

namespace neuronlab {

struct Points {
    std::size_t dimension = 1;
    std::vector<double> coordinates;

    std::size_t size() const { return coordinates.size() / dimension; }
    std::span<const double> operator[](std::size_t index) const {
        return std::span(coordinates).subspan(index * dimension, dimension);
    }
    void add(std::span<const double> point) {
        coordinates.insert(coordinates.end(), point.begin(), point.end());
    }
};

inline double dot(std::span<const double> a, std::span<const double> b) {
    return std::inner_product(a.begin(), a.end(), b.begin(), 0.0);
}

inline double largestIn(std::span<const double> values) {
    double largest = 0;
    for (const double value : values) {
        largest = std::max(largest, std::abs(value));
    }
    return largest;
}

/// Divides by the largest size among the values, which it returns. Zeros stay, and give 1.
inline double normalise(std::span<double> values) {
    const double largest = largestIn(values);
    if (largest == 0) {
        return 1;
    }
    for (double& value : values) {
        value /= largest;
    }
    return largest;
}

/// Right also where the squares would overflow or vanish.
inline double lengthOf(std::span<const double> point) {
    std::vector<double> scaled(point.begin(), point.end());
    const double largest = normalise(scaled);
    return largest * std::sqrt(dot(scaled, scaled));
}

/// A point's number, with a value that belongs to it.
struct Ranked {
    double value = 0;
    std::size_t index = 0;

    auto operator<=>(const Ranked&) const = default;
};

inline void keepLowest(std::vector<Ranked>& all, std::size_t count) {
    const auto end = all.begin() + static_cast<std::ptrdiff_t>(std::min(count, all.size()));
    std::partial_sort(all.begin(), end, all.end());
    all.erase(end, all.end());
}

} // namespace neuronlab
