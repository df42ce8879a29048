#include "core/io/tables/skipped_rows.h"

#include "core/base/number_text.h"
#include "core/data/names.h"
#include "core/io/tables/cell_text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>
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

bool isLabelledTotal(const CellGrid& grid, Rows rows) {
    std::size_t column = 0;
    while (grid.cell(rows.back(), column).empty()) {
        ++column;
    }
    const std::string_view cell = grid.cell(rows.back(), column);
    const std::string label = lowerCase(cell.substr(0, cell.find_last_not_of(":.") + 1));
    // A word that stands further up too is a value of its column.
    return isAmong(label, {"total", "totals", "grand total", "sum", "mean", "average", "summe",
                           "gesamt", "mittelwert", "suma", "promedio", "合计", "总计", "平均"}) &&
           !standsIn(grid, rows.first(rows.size() - 1), column, cell);
}

/// Whether the last row's cell is the sum of at least three above it, by either decimal mark.
bool sumsItsColumn(const CellGrid& grid, Rows rows, std::size_t column) {
    const auto marks = {&NumberReadings::byPoint, &NumberReadings::byComma};
    return std::ranges::any_of(marks, [&](auto mark) {
        const std::optional<double> total = numberReadings(grid.cell(rows.back(), column)).*mark;
        double sum = 0;
        std::size_t terms = 0;
        for (std::size_t index = 0; total && index + 1 < rows.size(); ++index) {
            const double term = (numberReadings(grid.cell(rows[index], column)).*mark).value_or(0);
            sum += term;
            terms += term != 0 ? 1 : 0;
        }
        return terms >= 3 && std::abs(sum - *total) <= 1e-6 * std::abs(*total) && *total != 0;
    });
}

/// A spreadsheet's AutoSum writes no label.
bool holdsOnlySums(const CellGrid& grid, Rows rows) {
    std::size_t sums = 0;
    for (std::size_t column = 0; column < grid.reach(rows.back()); ++column) {
        if (isNumber(grid.cell(rows.back(), column))) {
            if (!sumsItsColumn(grid, rows, column)) {
                return false;
            }
            ++sums;
        }
    }
    return sums > 1;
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
        fmt::format("Left out {} of {} (line {}{}).", countText(std::ssize(rows), "line"), what,
                    fmt::join(lines, ", "), lines.size() < rows.size() ? ", …" : ""));
}

void skipRowsThatAreNoData(const CellGrid& grid, Layout& layout) {
    std::vector<std::uint32_t>& rows = layout.rows;
    if (layout.hasHeader && isSecondHeader(grid, rows)) {
        noteSkipped(grid, Rows(rows).first(1), "further column names", layout);
        rows.erase(rows.begin());
    }
    constexpr std::size_t mostTotals = 3;
    Rows data = rows;
    while (data.size() > 2 && rows.size() - data.size() < mostTotals &&
           (isLabelledTotal(grid, data) || holdsOnlySums(grid, data))) {
        data = data.first(data.size() - 1);
    }
    noteSkipped(grid, Rows(rows).subspan(data.size()), "totals", layout);
    rows.resize(data.size());
}

} // namespace neuronlab
