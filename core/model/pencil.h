// Pencil arithmetic: doubles that decide as decimals on paper do. docs/mathematics.md has the
// method.
#pragma once

#include <cstddef>
#include <limits>

namespace neuronlab {

/// `value` without the noise that binary arithmetic on numbers as large as `size` leaves in it:
/// rounded to the fourteenth decimal digit of `size`. So 0.3 − 0.1 is 0.2, and 0.3 − 0.1 − 0.2 is
/// 0.
double onPaper(double value, double size);

/// How far rounding can have moved a sum of `terms` products whose sizes add up to `size`.
/// A sum this close to its threshold is equal to it on paper.
inline double tieBand(double size, std::size_t terms) {
    return size * (static_cast<double>(terms + 16) * std::numeric_limits<double>::epsilon());
}

} // namespace neuronlab
