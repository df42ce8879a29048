// An experiment with the places in its run and its race: all that undo brings back.
#pragma once

#include "core/analysis/frames/request.h"

namespace neuronlab {

struct Position {
    Cursor cursor;
    std::int64_t furthest = 0; ///< The last step that has been reached, where the timeline ends.
};

struct UndoState {
    Experiment experiment;
    Position run;
    std::vector<double> rates; ///< Of the race. None means the suggested ones.
    Position race{{openingStep}};
};

} // namespace neuronlab
