#include "core/io/tables/skipped_rows.h"

#include "core/base/translation.h"
#include "core/data/names.h"
#include "core/io/tables/cell_text.h"
#include "core/io/tables/summary_rows.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <unordered_set>

namespace neuronlab {
namespace {

using Rows = std::span<const std::uint32_t>;

constexpr std::size_t sampleRows = 200;

bool standsIn(const CellGrid& grid, Rows rows, std::size_t column, std::string_view word) {
    const std::string key = lowerCase(word);
    return std::ranges::any_of(rows, [&](std::size_t row) {
        const std::string_view cell = grid.cell(row, column);
        return cell.size() == key.size() && lowerCase(cell) == key;
    });
}

/// A survey's second header holds no number, and where the answers repeat it has a word of its own.
bool isSecondHeader(const CellGrid& grid, Rows rows) {
    constexpr std::size_t leastRows = 6;
    if (rows.size() <= leastRows) {
        return false;
    }
    const Rows below = rows.subspan(1);
    const Rows sample = below.first(std::min(below.size(), sampleRows));
    std::size_t loneWords = 0;
    std::size_t lackingNumbers = 0;
    for (std::size_t column = 0; column < grid.width(rows.front()); ++column) {
        const std::string_view cell = grid.cell(rows.front(), column);
        if (isNumber(cell)) {
            return false;
        }
        std::unordered_set<std::string_view> different;
        for (const std::size_t row : sample) {
            different.insert(grid.cell(row, column));
        }
        if (std::ranges::any_of(different, isNumber)) {
            lackingNumbers += isMissingMark(cell) && !cell.empty() ? 0 : 1;
        } else if (!isMissingMark(cell) && different.size() * 2 <= sample.size()) {
            if (standsIn(grid, below, column, cell)) {
                return false;
            }
            ++loneWords;
        }
    }
    return loneWords > (lackingNumbers > 0 ? 0 : 1);
}

/// A gradebook states under its header what each piece of work is out of.
bool statesFullMarks(const CellGrid& grid, std::size_t row) {
    return isAmong(lowerCase(grid.cell(row, 0)),
                   {"points possible", "max points", "max. points", "maximum points", "max marks",
                    "maximum marks", "full marks", "out of"});
}

} // namespace

void noteSkipped(const CellGrid& grid, Rows rows, std::string_view what, Layout& layout) {
    if (rows.empty()) {
        return;
    }
    std::vector<std::size_t> lines(std::min<std::size_t>(rows.size(), 10));
    std::ranges::transform(rows.first(lines.size()), lines.begin(),
                           [&](std::size_t row) { return grid.line(row); });
    layout.notes.push_back(
        trn("Left out %n line of %1 (line %2).", "Left out %n lines of %1 (line %2).", rows.size(),
            what,
            fmt::format("{}{}", fmt::join(lines, ", "), lines.size() < rows.size() ? ", …" : "")));
}

void skipRowsThatAreNoData(const CellGrid& grid, Layout& layout) {
    std::vector<std::uint32_t>& rows = layout.rows;
    if (layout.hasHeader && rows.size() > 1 && statesFullMarks(grid, rows.front())) {
        const bool isWeighted = rows.size() > 2 && isAmong(lowerCase(grid.cell(rows[1], 0)),
                                                           {"weight", "weights", "weighting"});
        const int count = isWeighted ? 2 : 1;
        noteSkipped(grid, Rows(rows).first(count),
                    isWeighted ? tr("full marks and weights") : tr("full marks"), layout);
        rows.erase(rows.begin(), rows.begin() + count);
    }
    if (layout.hasHeader && isSecondHeader(grid, rows)) {
        noteSkipped(grid, Rows(rows).first(1), tr("further column names"), layout);
        rows.erase(rows.begin());
    }
    const std::vector<std::uint32_t> summaries = summaryRows(grid, rows);
    noteSkipped(grid, summaries, tr("totals or statistics"), layout);
    std::erase_if(rows,
                  [&](std::uint32_t row) { return std::ranges::binary_search(summaries, row); });
}

} // namespace neuronlab
