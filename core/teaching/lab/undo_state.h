// An experiment with the places in its run and its race: all that undo brings back.
#pragma once

#include "core/analysis/frames/request.h"
#include "core/training/comparison.h"

namespace neuronlab {

struct PastAction;

struct Position {
    Cursor cursor;
    std::int64_t furthest = 0; ///< The last step that has been reached, where the timeline ends.
};

struct UndoState {
    Experiment experiment;
    Position run;
    Comparison comparison;
    Position race{{openingStep}};
    std::shared_ptr<const PastAction> past; ///< How it came about. Only a lesson's page keeps this.
};

} // namespace neuronlab
