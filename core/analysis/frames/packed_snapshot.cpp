#include "core/analysis/frames/packed_snapshot.h"

#include <algorithm>

namespace neuronlab {

PackedSnapshot::PackedSnapshot(const Snapshot& snapshot, const Snapshot& neighbour)
    : PackedSnapshot(PackedRows(snapshot.experiment.setup.examples), snapshot, neighbour) {}

PackedSnapshot::PackedSnapshot(PackedRows rows, Snapshot snapshot, const Snapshot& neighbour)
    : rows_(std::move(rows)), rest_(std::move(snapshot)),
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

Snapshot PackedSnapshot::withoutRows(const Snapshot& neighbour) const {
    Snapshot snapshot = rest_;
    Experiment& experiment = snapshot.experiment;
    const auto shared = std::span(neighbour.experiment.edits).first(sharedEdits_);
    experiment.edits.insert(experiment.edits.begin(), shared.begin(), shared.end());
    if (sharesWeights_) {
        experiment.setup.network = neighbour.experiment.setup.network;
    }
    return snapshot;
}

Snapshot PackedSnapshot::unpacked(const Snapshot& neighbour) const {
    Snapshot snapshot = withoutRows(neighbour);
    snapshot.experiment.setup.examples = rows_.unpacked();
    return snapshot;
}

void PackedSnapshot::skip(const PackedSnapshot& middle, const Snapshot& neighbour) {
    *this = PackedSnapshot(rows_, withoutRows(middle.withoutRows(neighbour)), neighbour);
}

} // namespace neuronlab
