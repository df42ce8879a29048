// One piece of work in hand: the state of the lab, and the actions that can be undone.
#pragma once

#include "core/teaching/lab/lab_state.h"
#include "core/teaching/lab/packed_undo_state.h"

#include <QUndoStack>

namespace neuronlab {

class Workspace {
public:
    explicit Workspace(LabState start);

    /// Gives false, and leaves nothing to undo, if only the place differs. `continues` makes it one
    /// entry with the change before, as in a drag.
    bool pushUndoState(const QString& what, UndoState after, bool continues);

    /// What undo, or else redo, would bring back, packed against `lab.now`. Null if there is
    /// nothing.
    const PackedUndoState* neighbour(bool undoing) const;

    LabState lab;
    QUndoStack undoStack;
};

} // namespace neuronlab
