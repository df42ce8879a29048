// Where a run stands and how well it does, in a few words.
#pragma once

#include "core/analysis/frames/frame.h"

#include <QString>

namespace neuronlab {

/// "Epoch 2, step 5"
QString placeText(const Frame& frame);

/// "3 of 4 right" or, where numbers are fitted, the loss.
QString scoreText(const Score& score, const Frame& frame);

QString lossText(const Score& score);

} // namespace neuronlab
