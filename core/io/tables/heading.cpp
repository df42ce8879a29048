#include "core/io/tables/heading.h"

#include "core/base/number_text.h"
#include "core/data/names.h"
#include "core/io/tables/cell_text.h"

#include <cmath>
#include <map>
#include <set>

namespace neuronlab {
namespace {

constexpr std::size_t sampleRows = 200;
constexpr std::size_t sampleColumns = 100;

/// What the rows of data are like, judged by the later half of the first rows.
struct Body {
    std::size_t end = 0; ///< Of the sample.
    std::size_t width = 0;
    std::size_t reach = 0;
    std::size_t filled = 0;
    std::vector<bool> isNumeric;
    std::size_t numericColumns = 0;
    bool isSpaced = false;
};

/// What a row has in the columns of numbers.
struct Tally {
    std::size_t numbers = 0;
    std::size_t words = 0;
};

std::size_t filledCells(const CellGrid& grid, std::size_t row) {
    std::size_t filled = 0;
    for (std::size_t column = 0; column < grid.reach(row); ++column) {
        filled += grid.cell(row, column).empty() ? 0 : 1;
    }
    return filled;
}

/// Of equally common values, the one that got there last, since titles and headers come first.
template <class Measure>
std::size_t commonest(const std::vector<std::size_t>& rows, Measure measure) {
    std::map<std::size_t, std::size_t> counts;
    std::size_t best = 0;
    for (const std::size_t row : rows) {
        const std::size_t value = measure(row);
        const std::size_t count = ++counts[value];
        best = count >= counts[best] ? value : best;
    }
    return best;
}

Body bodyOf(const CellGrid& grid, bool isSpaced) {
    Body body{.end = std::min(grid.rows(), sampleRows), .isSpaced = isSpaced};
    std::vector<std::size_t> rows;
    for (std::size_t row = 0; row < body.end; ++row) {
        if (!isRemark(grid, row)) {
            rows.push_back(row);
        }
    }
    if (rows.empty()) {
        rows.push_back(body.end - 1);
    }
    body.width = commonest(rows, [&](std::size_t row) { return grid.width(row); });
    body.reach = commonest(rows, [&](std::size_t row) { return grid.reach(row); });
    body.filled = commonest(rows, [&](std::size_t row) { return filledCells(grid, row); });
    rows.erase(rows.begin(), rows.begin() + std::ssize(rows) / 2);
    for (std::size_t column = 0; column < body.reach; ++column) {
        Tally tally;
        for (const std::size_t row : rows) {
            if (const std::string_view cell = grid.cell(row, column); !isMissingNumber(cell)) {
                ++(isNumber(cell) ? tally.numbers : tally.words);
            }
        }
        body.isNumeric.push_back(tally.numbers > 0 && tally.numbers >= tally.words);
    }
    body.numericColumns = std::ranges::count(body.isNumeric, true);
    return body;
}

Tally tallyOf(const CellGrid& grid, const Body& body, std::size_t row) {
    Tally tally;
    for (std::size_t column = 0; column < body.reach; ++column) {
        const std::string_view cell = grid.cell(row, column);
        if (body.isNumeric[column] && !isMissingNumber(cell)) {
            ++(isNumber(cell) ? tally.numbers : tally.words);
        }
    }
    return tally;
}

/// Whether the row's words come again below, in at least half the columns whose words repeat.
bool recursBelow(const CellGrid& grid, const Body& body, std::size_t row) {
    // A copy of the row proves nothing, as joined files repeat their header. Nor does a further row
    // of names, into which a header's merged cells reach down.
    std::vector<std::size_t> others;
    for (std::size_t other = row + 1; other < body.end; ++other) {
        const Tally tally = tallyOf(grid, body, other);
        if (!sameCells(grid, row, other) && (tally.numbers > 0 || tally.words == 0)) {
            others.push_back(other);
        }
    }
    std::size_t repeating = 0;
    std::size_t recurring = 0;
    for (std::size_t column = 0; column < std::min(body.reach, sampleColumns); ++column) {
        if (body.isNumeric[column] || isMissingMark(grid.cell(row, column))) {
            continue;
        }
        std::set<std::string> below;
        for (const std::size_t other : others) {
            below.insert(lowerCase(grid.cell(other, column)));
        }
        const bool recurs = below.contains(lowerCase(grid.cell(row, column)));
        repeating += recurs || below.size() < others.size() ? 1 : 0;
        recurring += recurs ? 1 : 0;
    }
    return recurring > 0 && recurring * 2 >= repeating;
}

bool isUnit(std::string_view cell) {
    return (cell.starts_with('(') && cell.ends_with(')')) ||
           (cell.starts_with('[') && cell.ends_with(']')) ||
           cell.find_first_not_of("-=:") == std::string_view::npos ||
           isAmong(cell, {"%", "mm", "cm", "m", "km", "mg", "g", "kg", "ms", "s", "°C", "years"});
}

/// How well a row names the columns: its different cells that are not units.
std::size_t namesIn(const CellGrid& grid, std::size_t row) {
    std::set<std::string_view> names;
    for (std::size_t column = 0; column < grid.reach(row); ++column) {
        if (!isUnit(grid.cell(row, column))) {
            names.insert(grid.cell(row, column));
        }
    }
    return names.size();
}

/// Columns can be named 0, 1, 2, … as pandas does, or by years. Data can count too, so something
/// else must speak for a header.
bool numbersTheColumns(const CellGrid& grid, const Body& body, std::size_t row) {
    std::vector<double> numbers;
    bool fractionsBelow = false;
    for (std::size_t column = 0; column < body.reach; ++column) {
        if (const auto number = parseNumber(grid.cell(row, column))) {
            if (!numbers.empty() && *number != numbers.back() + 1) {
                return false;
            }
            numbers.push_back(*number);
            fractionsBelow |= grid.cell(body.end - 1, column).find('.') != std::string_view::npos;
        }
    }
    if (numbers.size() < 2) {
        return false;
    }
    // No row of data has a number at the head of a column of words.
    if (numbers.size() > tallyOf(grid, body, row).numbers && grid.cell(row, 0).empty()) {
        return true;
    }
    const bool overRowNames =
        grid.cell(row, 0).empty() && row + 1 < body.end && grid.cell(row + 1, 0) == "0";
    if (numbers.front() == 0 && (overRowNames || tallyOf(grid, body, row).words > 0)) {
        return true;
    }
    const bool areYears = numbers.front() >= 1900 && numbers.back() <= 2100;
    return numbers.size() >= 3 &&
           (areYears || (std::abs(numbers.front()) <= 1 && fractionsBelow && body.end > 20));
}

/// Whether the row has a cell for each column, allowing for row names and for numpy's #.
bool spansColumns(const CellGrid& grid, const Body& body, std::size_t row) {
    const std::size_t names = grid.reach(row) - (body.isSpaced && grid.cell(row, 0) == "#" ? 1 : 0);
    return names <= body.width && names + 1 >= body.reach;
}

/// Course files state their size above the table: one number on a line, or the rows and the inputs
/// and then perhaps the classes' names.
bool statesCounts(const CellGrid& grid, const Body& body, std::size_t row) {
    const auto count = [&](std::size_t column) -> std::optional<double> {
        const std::string_view cell = grid.cell(row, column);
        return cell.find_first_not_of("0123456789") == cell.npos ? parseNumber(cell) : std::nullopt;
    };
    if (grid.reach(row) == 1) {
        return count(0) && grid.width(row) < body.width;
    }
    const bool isLikeData = grid.width(row) == body.width && tallyOf(grid, body, row).words == 0;
    return !isLikeData && count(0) == static_cast<double>(grid.rows() - row - 1) && count(1) &&
           *count(1) <= static_cast<double>(body.reach);
}

bool isTitle(const CellGrid& grid, const Body& body, std::size_t row) {
    if (filledCells(grid, row) * 2 <= body.filled || statesCounts(grid, body, row)) {
        return true;
    }
    // Split at its spaces, a title can have any number of cells.
    const Tally tally = tallyOf(grid, body, row);
    return body.isSpaced && !spansColumns(grid, body, row) && !isNumber(grid.cell(row, 0)) &&
           tally.words > tally.numbers;
}

/// Whether the row holds names or units, given the best header above it.
bool describesColumns(const CellGrid& grid, const Body& body, std::size_t row,
                      std::optional<std::size_t> header) {
    const Tally tally = tallyOf(grid, body, row);
    // Below a header, one word where a number belongs is a slip in the first row of data.
    const bool isBelowHeader = header && spansColumns(grid, body, *header);
    const std::size_t enough = isBelowHeader ? 2 : std::min<std::size_t>(body.numericColumns, 1);
    return tally.numbers == 0 && tally.words >= enough && !recursBelow(grid, body, row);
}

/// Sets the header to the best row of names, and returns the first full row of data.
std::size_t passNames(const CellGrid& grid, const Body& body, bool wantsHeader, Heading& heading) {
    const auto rank = [&](std::size_t row) {
        return std::pair(spansColumns(grid, body, row), namesIn(grid, row));
    };
    for (std::size_t row = 0; row < body.end; ++row) {
        if (isTitle(grid, body, row)) {
            continue;
        }
        if (wantsHeader && describesColumns(grid, body, row, heading.header)) {
            if (!heading.header || rank(row) >= rank(*heading.header)) {
                heading.header = row;
            }
            heading.firstData = row + 1;
        } else if (grid.reach(row) >= body.reach) {
            return row;
        }
    }
    return body.end;
}

bool holdsOnlyUnits(const CellGrid& grid, const Body& body, std::size_t row) {
    const bool isRule = grid.cell(row, grid.reach(row) - 1).find("--") != std::string_view::npos;
    return namesIn(grid, row) == 0 && (isRule || tallyOf(grid, body, row).words > 0);
}

} // namespace

bool isRemark(const CellGrid& grid, std::size_t row) {
    const std::string_view first = grid.cell(row, 0);
    if (first == "#" && grid.reach(row) > 1) {
        return false; // The name of a column that counts the rows.
    }
    return first.starts_with("# ") || (grid.reach(row) == 1 && !isNumber(first));
}

Heading findHeading(const CellGrid& grid, bool isSpaced, std::optional<bool> header) {
    const Body body = bodyOf(grid, isSpaced);
    Heading heading{.usualWidth = body.width, .usualReach = body.reach};
    const auto isMostlyWords = [&](std::size_t row) {
        const Tally tally = tallyOf(grid, body, row);
        return tally.words > tally.numbers;
    };
    const std::size_t full = passNames(grid, body, header != false, heading);
    if (!heading.header && full < body.end &&
        header.value_or((isMostlyWords(full) && !recursBelow(grid, body, full)) ||
                        numbersTheColumns(grid, body, full))) {
        heading.header = full;
        heading.firstData = full + 1;
    }
    std::size_t& first = heading.firstData;
    if (heading.header) {
        first += first < grid.rows() && holdsOnlyUnits(grid, body, first) ? 1 : 0;
    } else {
        while (first < std::min(full, body.end - 1) &&
               (isRemark(grid, first) || isMostlyWords(first) || statesCounts(grid, body, first))) {
            ++first;
        }
    }
    return heading;
}

} // namespace neuronlab
