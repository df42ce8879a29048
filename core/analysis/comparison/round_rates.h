// Rates that are worth trying, and easy to read and type.
#pragma once

#include "core/training/settings/setup.h"

namespace neuronlab {

/// `count` rising rates from one end of `range` to the other, about evenly spaced on a logarithmic
/// axis. None unless both ends are positive and finite; one if they are equal.
std::vector<double> logarithmicRates(Range range, std::size_t count);

/// Five rising rates, from too low to too high. The setup's own rate plays no part.
std::vector<double> suggestedRates(const Setup& setup);

/// What a sweep should cover. It holds the suggested rates.
Range suggestedRateRange(const Setup& setup);

} // namespace neuronlab
