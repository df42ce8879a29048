#include "core/teaching/lab/packed_undo_state.h"

#include <algorithm>

namespace neuronlab {

PackedUndoState::PackedUndoState(const UndoState& undoState, const UndoState& neighbour)
    : PackedUndoState(PackedRows(undoState.experiment.setup.examples), undoState, neighbour) {}

PackedUndoState::PackedUndoState(PackedRows rows, UndoState undoState, const UndoState& neighbour)
    : rows_(std::move(rows)), rest_(std::move(undoState)),
      sharedEdits_(std::ranges::mismatch(rest_.experiment.edits, neighbour.experiment.edits).in1 -
                   rest_.experiment.edits.begin()),
      sharesWeights_(rest_.experiment.setup.network == neighbour.experiment.setup.network) {
    Experiment& experiment = rest_.experiment;
    experiment.setup.examples = nullptr;
    const auto own = std::span(experiment.edits).subspan(sharedEdits_);
    experiment.edits = std::vector(own.begin(), own.end());
    if (sharesWeights_) {
        experiment.setup.network = Network();
    }
}

UndoState PackedUndoState::withoutRows(const UndoState& neighbour) const {
    UndoState undoState = rest_;
    Experiment& experiment = undoState.experiment;
    const auto shared = std::span(neighbour.experiment.edits).first(sharedEdits_);
    experiment.edits.insert(experiment.edits.begin(), shared.begin(), shared.end());
    if (sharesWeights_) {
        experiment.setup.network = neighbour.experiment.setup.network;
    }
    return undoState;
}

UndoState PackedUndoState::unpacked(const UndoState& neighbour) const {
    UndoState undoState = withoutRows(neighbour);
    undoState.experiment.setup.examples = rows_.unpacked();
    return undoState;
}

void PackedUndoState::skip(const PackedUndoState& middle, const UndoState& neighbour) {
    *this = PackedUndoState(rows_, withoutRows(middle.withoutRows(neighbour)), neighbour);
}

} // namespace neuronlab
