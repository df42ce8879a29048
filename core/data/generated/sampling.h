// What all generated tables share: the limits of a Sampling, and the rounding of their cells.
#pragma once

#include "core/data/table.h"

namespace neuronlab {

inline constexpr std::size_t minSampledRows = 4;
inline constexpr std::size_t maxSampledRows = 100'000;

/// Refuses rows or noise out of range.
void requireInRange(const Sampling& sampling);

/// Three decimals hide the last bits, in which one library's sine differs from another's.
double roundedCell(double value);

} // namespace neuronlab
