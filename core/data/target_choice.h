// Which columns are to be learned: those that were asked for, or else the likeliest.
#pragma once

#include "core/data/column_references.h"
#include "core/data/dataset.h"

namespace neuronlab {

struct TargetChoice {
    Columns columns;
    bool areClassColumns = false; ///< Each is one class, and they are still to be joined.
    /// Where others could be the target too, which were taken. A command prints this, and a window
    /// shows the choice before it is used.
    std::optional<std::string> doubt;
};

/// The column that is named like a target, or else the last that is neither empty nor an
/// identifier.
std::size_t namedOrLastColumn(const Table& table);

/// Throws UnclearSelection where the last column is not the likeliest, and any other Refusal where
/// the selection does not fit the table.
TargetChoice chooseTarget(const Table& table, const Selection& selection);

} // namespace neuronlab
