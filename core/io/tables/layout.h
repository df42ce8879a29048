// Decides which of a grid's rows and columns make the table, and what the columns are called.
#pragma once

#include "core/base/refusal.h"
#include "core/io/files/read_progress.h"
#include "core/io/tables/cell_grid.h"

#include <optional>

namespace neuronlab {

/// A row has more or fewer cells than the table has columns.
class RaggedRow : public Refusal {
public:
    explicit RaggedRow(const std::string& message) : Refusal(Fault::File, message) {}
};

/// `header` says whether there is one, where that is known. Throws a Refusal.
Layout findLayout(const CellGrid& grid, FileLayout file, std::optional<bool> header,
                  const ReadProgress& progress);

} // namespace neuronlab
