#include "core/io/heading.h"

#include "core/data/names.h"
#include "core/io/cell_text.h"

#include <map>
#include <set>

namespace neuronlab {
namespace {

constexpr std::size_t sampleRows = 200;

/// What the rows of data are like, judged by the later half of the first rows.
struct Body {
    std::size_t end = 0; ///< Of the sample.
    std::size_t width = 0;
    std::size_t reach = 0;
    std::size_t filled = 0;
    std::vector<bool> isNumeric;
};

/// What a row has in the columns of numbers.
struct Tally {
    std::size_t numbers = 0;
    std::size_t words = 0;
};

std::size_t filledCells(const Grid& grid, std::size_t row) {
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

Body bodyOf(const Grid& grid) {
    Body body{.end = std::min(grid.rows(), sampleRows)};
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
    return body;
}

Tally tallyOf(const Grid& grid, const Body& body, std::size_t row) {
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
bool recursBelow(const Grid& grid, const Body& body, std::size_t row) {
    std::size_t repeating = 0;
    std::size_t recurring = 0;
    for (std::size_t column = 0; column < body.reach; ++column) {
        if (body.isNumeric[column] || isMissingMark(grid.cell(row, column))) {
            continue;
        }
        std::set<std::string> below;
        bool repeats = false;
        for (std::size_t other = row + 1; other < body.end; ++other) {
            if (!sameCells(grid, row, other)) {
                repeats |= !below.insert(lowerCase(grid.cell(other, column))).second;
            }
        }
        const bool recurs = below.contains(lowerCase(grid.cell(row, column)));
        repeating += repeats || recurs ? 1 : 0;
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
std::size_t namesIn(const Grid& grid, std::size_t row) {
    std::set<std::string_view> names;
    for (std::size_t column = 0; column < grid.reach(row); ++column) {
        if (!isUnit(grid.cell(row, column))) {
            names.insert(grid.cell(row, column));
        }
    }
    return names.size();
}

/// pandas names columns 0, 1, 2, …. That could be data, so something else must speak for it.
bool numbersTheColumns(const Grid& grid, const Body& body, std::size_t row) {
    std::size_t counted = 0;
    bool fractionsBelow = false;
    for (std::size_t column = 0; column < body.reach; ++column) {
        if (isNumber(grid.cell(row, column))) {
            if (grid.cell(row, column) != std::to_string(counted++)) {
                return false;
            }
            fractionsBelow |= grid.cell(body.end - 1, column).find('.') != std::string_view::npos;
        }
    }
    return counted >= 2 && (tallyOf(grid, body, row).words > 0 ||
                            (grid.cell(row, 0).empty() &&
                             grid.cell(row + 1 < body.end ? row + 1 : row, 0) == "0") ||
                            (counted >= 3 && fractionsBelow && body.end > 20));
}

} // namespace

bool isRemark(const Grid& grid, std::size_t row) {
    const std::string_view first = grid.cell(row, 0);
    if (first == "#" && grid.reach(row) > 1) {
        return false; // The name of a column that counts the rows.
    }
    return first.starts_with("# ") || (grid.reach(row) == 1 && !isNumber(first));
}

Heading findHeading(const Grid& grid, char separator, std::optional<bool> header) {
    const Body body = bodyOf(grid);
    Heading heading{.usualWidth = body.width, .usualReach = body.reach};
    const bool hasNumbers = std::ranges::count(body.isNumeric, true) > 0;
    const auto fits = [&](std::size_t row) {
        const std::size_t names = grid.reach(row) - (separator == ' ' && grid.cell(row, 0) == "#");
        return names <= body.width && names + 1 >= body.reach;
    };
    const auto rank = [&](std::size_t row) { return std::pair(fits(row), namesIn(grid, row)); };

    std::size_t afterNames = 0;
    std::size_t row = 0;
    for (; row < body.end; ++row) {
        const Tally tally = tallyOf(grid, body, row);
        // Split at its spaces, a title can have any number of cells.
        const bool isProse = separator == ' ' && !fits(row) && !isNumber(grid.cell(row, 0)) &&
                             tally.words > tally.numbers;
        if (filledCells(grid, row) * 2 <= body.filled || isProse) {
            continue;
        }
        const bool namesColumns =
            header != false && tally.numbers == 0 &&
            (hasNumbers ? tally.words > 0 : !heading.header || !fits(*heading.header)) &&
            !recursBelow(grid, body, row);
        if (namesColumns) {
            if (!heading.header || rank(row) >= rank(*heading.header)) {
                heading.header = row;
            }
            afterNames = row + 1;
        } else if (grid.reach(row) >= body.reach) {
            break;
        }
    }
    if (!heading.header && row < body.end) {
        const Tally tally = tallyOf(grid, body, row);
        if (header.value_or(tally.words > tally.numbers || numbersTheColumns(grid, body, row))) {
            heading.header = row;
            afterNames = row + 1;
        }
    }
    if (heading.header) {
        heading.firstData = afterNames;
        if (afterNames < grid.rows() && namesIn(grid, afterNames) == 0 && hasNumbers) {
            ++heading.firstData;
        }
        return heading;
    }
    while (heading.firstData < row && heading.firstData + 1 < body.end) {
        const Tally tally = tallyOf(grid, body, heading.firstData);
        if (!isRemark(grid, heading.firstData) && tally.words <= tally.numbers) {
            break;
        }
        ++heading.firstData;
    }
    return heading;
}

} // namespace neuronlab
