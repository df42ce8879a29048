// One piece of work in hand: an experiment, the place in it, and the edits that can be undone.
#pragma once

#include "core/analysis/frames/packed_snapshot.h"

#include <QUndoStack>

namespace neuronlab {

class Desk {
public:
    explicit Desk(Snapshot start);

    /// Gives false, and leaves nothing to undo, if only the place differs. `continues` makes it one
    /// entry with the change before, as in a drag.
    bool become(const QString& what, Snapshot after, bool continues);

    /// What undo, or else redo, would bring back, packed against `now`. Null if there is nothing.
    const PackedSnapshot* neighbour(bool undoing) const;

    Snapshot now;
    QUndoStack undoStack;
};

} // namespace neuronlab
