// One piece of work in hand: an experiment, the place in it, and the edits that can be undone.
#pragma once

#include "core/analysis/frames/packed_undo_state.h"

#include <QUndoStack>

namespace neuronlab {

class Workspace {
public:
    explicit Workspace(UndoState start);

    /// Gives false, and leaves nothing to undo, if only the place differs. `continues` makes it one
    /// entry with the change before, as in a drag.
    bool pushUndoState(const QString& what, UndoState after, bool continues);

    /// What undo, or else redo, would bring back, packed against `now`. Null if there is nothing.
    const PackedUndoState* neighbour(bool undoing) const;

    UndoState now;
    QUndoStack undoStack;
};

} // namespace neuronlab
