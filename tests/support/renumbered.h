// What one row edit does to row numbers, in the plainest way.
#pragma once

#include "core/data/editing/row_edit.h"

#include <set>

namespace neuronlab {

/// What `rows` are called after the edit, in the same order and without those that it erases.
inline std::vector<std::uint32_t> renumbered(std::span<const std::uint32_t> rows,
                                             const RowEdit& edit) {
    std::set<std::uint32_t> erased;
    if (edit.kind == RowEdit::Kind::Erase) {
        erased.insert(edit.rows.begin(), edit.rows.end());
    }
    std::vector<std::uint32_t> left;
    for (const std::uint32_t row : rows) {
        if (!erased.contains(row)) {
            const auto before = std::distance(erased.begin(), erased.lower_bound(row));
            left.push_back(row - static_cast<std::uint32_t>(before));
        }
    }
    return left;
}

} // namespace neuronlab
