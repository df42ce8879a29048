// A snapshot as undo keeps it: as how it differs from its neighbour, and with its rows packed.
#pragma once

#include "core/analysis/frames/snapshot.h"

namespace neuronlab {

class PackedSnapshot {
public:
    PackedSnapshot(const Snapshot& snapshot, const Snapshot& neighbour);

    /// `neighbour` must have the experiment that it was packed against. It may copy the table.
    Snapshot unpacked(const Snapshot& neighbour) const;

    /// For when its neighbour is given up. `middle` is that one, packed against `neighbour`.
    void skip(const PackedSnapshot& middle, const Snapshot& neighbour);

private:
    PackedSnapshot(PackedRows rows, Snapshot snapshot, const Snapshot& neighbour);
    Snapshot withoutRows(const Snapshot& neighbour) const;

    PackedRows rows_;
    Snapshot rest_;
    std::size_t sharedEdits_; ///< The first so many are the neighbour's, and are left out.
    bool sharesWeights_;
};

} // namespace neuronlab
