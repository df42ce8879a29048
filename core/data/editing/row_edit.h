// Rows added, changed or erased by hand. docs/data.md states the rules.
#pragma once

#include "core/data/examples.h"

namespace neuronlab {

/// One row as the plots show it.
struct RowContent {
    std::vector<double> inputs;  ///< The data's own, coded by the logic but not scaled.
    std::vector<double> targets; ///< A class's index, or numbers in their own units.

    bool operator==(const RowContent&) const = default;
};

struct RowEdit {
    enum class Kind { Add, Change, Erase };

    Kind kind = Kind::Add;
    std::vector<std::uint32_t> rows; ///< As numbered before the edit. Empty for Add, which appends.
    std::vector<RowContent> values;  ///< One for each row added or changed. Empty for Erase.

    bool operator==(const RowEdit&) const = default;
};

/// An empty cell shows the value that fills it.
RowContent contentOf(const Examples& examples, std::uint32_t row);

/// With these edits made in turn. The same edits of the same examples give the same pointer, on any
/// thread, for as long as someone holds it. Throws a Refusal for an edit that cannot be made.
ExamplesPtr withRows(ExamplesPtr examples, std::span<const RowEdit* const> edits);
ExamplesPtr withRows(ExamplesPtr examples, const RowEdit& edit);

/// The same if someone holds those rows already, and otherwise null. It copies no table.
ExamplesPtr withRowsIfMade(ExamplesPtr examples, std::span<const RowEdit* const> edits);

/// Rows kept for later as the edits that made them, so that undo and checkpoints hold no copies.
class PackedRows {
public:
    explicit PackedRows(const ExamplesPtr& examples);

    /// The very pointer that was packed, if someone still holds it. Otherwise it is made again.
    ExamplesPtr unpacked() const;

private:
    ExamplesPtr first_;
    std::shared_ptr<const Ancestry> ancestry_;
};

} // namespace neuronlab
