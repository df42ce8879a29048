// An entry of the undo stack. It keeps only how it differs from its neighbour, and packs its rows.
#pragma once

#include "core/teaching/lab/undo_state.h"

namespace neuronlab {

class PackedUndoState {
public:
    PackedUndoState(const UndoState& undoState, const UndoState& neighbour);

    /// `neighbour` must have the experiment that it was packed against. It may copy the table.
    UndoState unpacked(const UndoState& neighbour) const;

    /// For when its neighbour is given up. `middle` is that one, packed against `neighbour`.
    void skip(const PackedUndoState& middle, const UndoState& neighbour);

private:
    PackedUndoState(PackedRows rows, UndoState undoState, const UndoState& neighbour);
    UndoState withoutRows(const UndoState& neighbour) const;

    PackedRows rows_;
    UndoState rest_;
    std::size_t sharedEdits_; ///< The first so many are the neighbour's, and are left out.
    bool sharesWeights_;
};

} // namespace neuronlab
