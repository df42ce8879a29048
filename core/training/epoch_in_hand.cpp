#include "core/training/epoch_in_hand.h"

#include <algorithm>

namespace neuronlab {

EpochInHand::EpochInHand(const Examples& examples, std::span<const std::uint32_t> order,
                         std::size_t position)
    : examples_(examples), numbers_(examples.data->rows()), order_(order.begin(), order.end()),
      used_(examples.data->rows()), counts_{position, examples.training.size()} {
    for (const std::uint32_t row : order.first(std::min(position, order.size()))) {
        used_[row] = true;
    }
}

bool EpochInHand::isHeldOut(std::uint32_t place) const {
    return std::ranges::binary_search(examples_.heldOut, place);
}

EpochInHand::Counts EpochInHand::countsAfter(const RowEdit& edit) const {
    Counts counts = counts_;
    if (edit.kind == RowEdit::Kind::Add) {
        counts.rows += edit.values.size();
    } else if (edit.kind == RowEdit::Kind::Erase) {
        for (const std::uint32_t place : numbers_.placesOf(edit)) {
            counts.rows -= isHeldOut(place) ? 0 : 1;
            counts.used -= place < used_.size() && used_[place] ? 1 : 0;
        }
    }
    return counts;
}

bool EpochInHand::isEndedBy(const RowEdit& edit) const {
    const Counts after = countsAfter(edit);
    return after.used == after.rows;
}

void EpochInHand::follow(const RowEdit& edit) {
    const std::vector<std::uint32_t> places = numbers_.placesOf(edit);
    touchedHeldOut_ |=
        std::ranges::any_of(places, [this](std::uint32_t place) { return isHeldOut(place); });
    if (!order_.empty() && edit.kind != RowEdit::Kind::Change) {
        reordered_ = true;
        if (edit.kind == RowEdit::Kind::Add) {
            order_.insert(order_.end(), places.begin(), places.end());
        }
    }
    counts_ = countsAfter(edit);
    numbers_.follow(edit);
}

} // namespace neuronlab
