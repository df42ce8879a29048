// What row edits do to the epoch in progress. It goes on through the rows that it has not used yet,
// and then through the new ones.
#pragma once

#include "core/data/editing/renumbering.h"

namespace neuronlab {

class EpochInHand {
public:
    /// `order` is the epoch's, of which `position` rows are used. It may be empty if the epoch has
    /// not begun, or if no row will be added or erased. `examples` must outlive it.
    EpochInHand(const Examples& examples, std::span<const std::uint32_t> order,
                std::size_t position);

    /// The edits must be possible: see withRows().
    bool isEndedBy(const RowEdit& edit) const;
    void follow(const RowEdit& edit);

    std::size_t position() const { return counts_.used; }
    std::size_t rows() const { return counts_.rows; }
    bool isOver() const { return position() == rows(); }
    bool touchedHeldOut() const { return touchedHeldOut_; }

    /// Whether the order no longer follows from the rows and the seed alone.
    bool isReordered() const { return reordered_; }
    std::vector<std::uint32_t> order() const { return numbers_.numbersOf(order_); }

private:
    struct Counts {
        std::size_t used = 0;
        std::size_t rows = 0;
    };

    Counts countsAfter(const RowEdit& edit) const;
    bool isHeldOut(std::uint32_t place) const;

    const Examples& examples_;
    Renumbering numbers_;
    std::vector<std::uint32_t> order_; ///< Of places.
    std::vector<bool> used_;           ///< By place, of the rows that it began with.
    Counts counts_;
    bool touchedHeldOut_ = false;
    bool reordered_ = false;
};

} // namespace neuronlab
