// What a run's curves plot: its loss, or the rows that it gets wrong.
#pragma once

#include "core/analysis/frames/frame.h"

namespace neuronlab {

inline bool plotsLoss(const Frame& frame) {
    return frame.state.settings.rule == Rule::Gradient || !frame.examples->classifies();
}

inline double plottedError(const Score& score, bool byLoss) {
    return byLoss ? score.loss : static_cast<double>(score.wrong);
}

} // namespace neuronlab
