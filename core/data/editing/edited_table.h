// Carries row edits from the units of the plots back into the cells of one copy of the table.
#pragma once

#include "core/data/editing/renumbering.h"

#include <unordered_map>

namespace neuronlab {

/// Many edits cost one copy. Rows and columns that are not in use stay as they are.
class EditedTable {
public:
    /// `start` must outlive it.
    explicit EditedTable(const Examples& start);

    /// Throws a Refusal for an edit that does not fit the rows as they are by now.
    void make(const RowEdit& edit);

    /// Whether the edits so far may have left what cannot be selected or scaled. finished() judges
    /// that, and must do so before another edit can cover it up.
    bool isDoubtful() const;

    /// Throws a Refusal. The origin, the version and the ancestry are left to the caller.
    Examples finished() &&;

private:
    /// A row as a Dataset has it.
    struct Row {
        std::vector<double> values;
        std::vector<double> targets;
    };

    void requirePossible(const RowEdit& edit) const;
    bool trains(std::uint32_t place) const;
    std::size_t tableRowAt(std::uint32_t place) const;
    Row rowAt(std::uint32_t place) const;
    void append(std::uint32_t place, const RowContent& content);
    void erase(std::uint32_t place);
    void write(std::uint32_t place, Row row, const RowContent& content, bool isNew);
    bool isSound(const Row& row) const;
    void dropErased();

    const Examples& start_;
    const Dataset& data_;
    Table draft_; ///< Erased rows stay in it until the end.
    Renumbering numbers_;
    std::unordered_map<std::uint32_t, Row> written_; ///< By place.
    std::size_t training_;                           ///< How many rows train.
    std::vector<std::size_t> filled_;                ///< How many rows have a value, by input.
    bool allSound_ = true;
};

} // namespace neuronlab
