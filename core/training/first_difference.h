// Where two experiments' edits part, for the caches that keep what came before.
#pragma once

#include "core/training/experiment.h"

namespace neuronlab {

/// The first step at which the two lists differ, or `unlimited`.
inline std::int64_t firstDifferingStep(const std::vector<StampedEdit>& a,
                                       const std::vector<StampedEdit>& b) {
    const auto [inA, inB] = std::ranges::mismatch(a, b);
    return std::min(inA == a.end() ? unlimited : inA->step, inB == b.end() ? unlimited : inB->step);
}

} // namespace neuronlab
