// Follows the rows' numbers through a run of edits, at a cost in line with the edits.
#pragma once

#include "core/data/editing/row_edit.h"

namespace neuronlab {

/// A row's *place* is its number had nothing been erased. Added rows get the places after the last.
class Renumbering {
public:
    explicit Renumbering(std::size_t rows) : places_(rows) {}

    std::size_t places() const { return places_; }
    std::size_t rows() const { return places_ - erased_.size(); }
    const std::vector<std::uint32_t>& erased() const { return erased_; } ///< Places, rising.

    /// The places that the next edit adds, or changes, in its order; or those that it erases,
    /// rising and each once. The rows that it names must exist.
    std::vector<std::uint32_t> placesOf(const RowEdit& edit) const;

    void follow(const RowEdit& edit);

    /// What these places are called now, in the same order and without the erased ones.
    std::vector<std::uint32_t> numbersOf(std::span<const std::uint32_t> places) const;

private:
    std::uint32_t placeOf(std::uint32_t row) const;

    std::size_t places_;
    std::vector<std::uint32_t> erased_;
};

} // namespace neuronlab
