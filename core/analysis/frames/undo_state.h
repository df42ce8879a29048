// An experiment with the places in its run and its race, and how an edit moves those.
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

struct EditContext {
    bool restarts = false;
    bool racing = false;
    /// A race then keeps its step, so that all its paths move with the hand.
    bool dragging = false;
};

/// Where a change of the experiment leaves the run, the race and its rates.
UndoState withExperiment(const UndoState& before, Experiment experiment, EditContext how);

} // namespace neuronlab
