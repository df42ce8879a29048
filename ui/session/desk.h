// One piece of work in hand: an experiment, the place in it, and the edits that can be undone.
#pragma once

#include "core/analysis/request.h"

#include <QUndoStack>

namespace neuronlab {

struct Position {
    Cursor cursor;
    std::int64_t furthest = 0; ///< The last step that has been reached, where the timeline ends.
};

struct Snapshot {
    Experiment experiment;
    Position run;
    std::vector<double> rates; ///< Of the race. None means the suggested ones.
    Position race{{openingStep}};
};

class Desk {
public:
    explicit Desk(Snapshot start);

    /// Gives false, and leaves nothing to undo, if only the place differs. `continues` makes it one
    /// entry with the change before, as in a drag.
    bool become(const QString& what, Snapshot after, bool continues);

    Snapshot now;
    QUndoStack undoStack;
};

/// Where a change of the experiment leaves the run, the race and its rates. A drag of a race's
/// start keeps the race's step, so that all its paths move with the hand.
struct Circumstances {
    bool restarts = false;
    bool racing = false;
    bool dragging = false;
};
Snapshot withExperiment(const Snapshot& before, Experiment experiment, Circumstances how);

} // namespace neuronlab
