#include "core/io/tables/cell_grid.h"

#include "core/base/refusal.h"
#include "core/base/translation.h"
#include "core/data/size_limits.h"
#include "core/io/tables/cell_text.h"

#include <utility>

namespace neuronlab {

void CellGrid::addCell(std::string_view text) {
    text = trimmed(text);
    ++open_.width;
    if (text.empty()) {
        return;
    }
    if (open_.width > maxColumns) {
        isTooWide_ = true;
        return;
    }
    // Empty cells are stored only once a filled one follows them.
    for (; open_.reach + 1 < open_.width; ++open_.reach) {
        starts_.push_back(static_cast<std::uint32_t>(text_.size()));
    }
    text_ += text;
    starts_.push_back(static_cast<std::uint32_t>(text_.size()));
    ++open_.reach;
}

void CellGrid::endRow(std::size_t line, bool keepEmpty) {
    if (open_.reach > 0 || keepEmpty) {
        open_.line = static_cast<std::uint32_t>(line);
        rows_.push_back(open_);
    }
    open_ = {.first = static_cast<std::uint32_t>(cells())};
}

void CellGrid::evenOut() {
    std::uint32_t widest = 0;
    for (const Row& row : rows_) {
        widest = std::max(widest, row.reach);
    }
    for (Row& row : rows_) {
        row.width = widest;
    }
}

bool sameCells(const CellGrid& grid, std::size_t row, std::size_t other) {
    for (std::size_t column = 0; column < grid.reach(row); ++column) {
        if (grid.cell(row, column) != grid.cell(other, column)) {
            return false;
        }
    }
    return grid.reach(row) == grid.reach(other);
}

void requireWithinLimits(std::size_t rows, std::size_t cells) {
    if (rows > maxRows || cells > maxCells) {
        throw Refusal(Fault::File, tr("The table has more than the limit of %1.",
                                      rows > maxRows ? trn("%n row", "%n rows", maxRows)
                                                     : trn("%n cell", "%n cells", maxCells)));
    }
}

void refuseTooManyColumns() {
    throw Refusal(Fault::File, trn("The table has more than the limit of %n column.",
                                   "The table has more than the limit of %n columns.", maxColumns));
}

void requireLittleEnoughText(std::size_t bytes) {
    if (std::cmp_greater(bytes, maxFileBytes)) {
        throw Refusal(Fault::File, tr("The table has more than the limit of %1 MB of text.",
                                      maxFileBytes / 1'000'000));
    }
}

void requireNearLimits(const CellGrid& grid) {
    if (grid.isTooWide()) {
        refuseTooManyColumns();
    }
    requireLittleEnoughText(grid.bytes());
    requireWithinLimits(grid.rows() - grid.rows() / 100, grid.cells() - grid.cells() / 100);
}

} // namespace neuronlab
