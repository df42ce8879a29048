// A snapshot as undo keeps it: as how it differs from its neighbour, and with its rows packed.
#pragma once

#include "core/analysis/frames/undo_state.h"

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
