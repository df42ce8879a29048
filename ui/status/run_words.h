// Where a run stands and how well it does, in a few words.
#pragma once

#include "core/analysis/frames/frame.h"
#include "core/teaching/lab/control.h"

#include <QString>

namespace neuronlab {

/// "Epoch 2, step 5"
QString placeText(const Frame& frame);

/// "3 of 4 right" or, where numbers are fitted, "RMSE 0.12, R² 0.97".
QString scoreText(const Grade& grade);
/// With more digits where three would make it look like the goal.
QString lossText(const Score& score, double goal);

/// That of the training rows. One row to fit has only its loss.
QString trainingText(const Frame& frame);

/// What the first number of that text would be for the baseline. Empty for a truth table, where
/// nothing counts but every row.
QString baselineText(const Showing& showing, const Frame& frame);

/// The rows that score the run: all held-out ones or, after a choice, the final test. A lesson's
/// page keeps to those that its goals speak of.
const Showing& testOf(const Frame& frame, const Controls& controls);

/// "held out: 37 of 39 right", for those rows.
QString testText(const Frame& frame, const Controls& controls);

/// The score in up to three lines. Those that have nothing to say are empty.
struct ScoreLines {
    QString lead;
    QString detail;
    QString baseline;
    bool leadsWithTest = false; ///< As on a lesson's page about the held-out rows.
    bool detailIsFinalTest = false;
};

ScoreLines scoreLines(const Frame& frame, const Controls& controls);

} // namespace neuronlab
