// The perceptron rule, as it stands on the blackboard:
//
//     w ← w + rate × (target − y) × x
//     θ ← θ − rate × (target − y)
//
// The threshold θ learns as the weight of a constant input −1. PerceptronRules (rules.h) trains
// with these three functions, and records its traces with them.
#pragma once

#include "core/training/settings/settings.h"

#include <algorithm>
#include <span>

namespace neuronlab {

/// The error, target − y, which is 0 for a right answer. Some books take only its sign.
inline double perceptronSignal(double target, double y, Update update) {
    return update == Update::Sign ? std::clamp(target - y, -1.0, 1.0) : target - y;
}

/// Adds what one row asks of one neuron. `corrections` has its weights', then its threshold's.
inline void addCorrections(std::span<double> corrections, double signal,
                           std::span<const double> x) {
    for (std::size_t i = 0; i < x.size(); ++i) {
        corrections[i] += signal * x[i];
    }
    corrections[x.size()] -= signal;
}

/// What is added to a weight, when its correction is to be the mean over this many rows.
inline double weightChange(double rate, double correction, double rows) {
    return rate * (correction / rows);
}

} // namespace neuronlab
