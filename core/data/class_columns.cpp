#include "core/data/class_columns.h"

#include "core/base/refusal.h"
#include "core/base/translation.h"
#include "core/data/column_kind.h"
#include "core/data/levels.h"
#include "core/data/names.h"
#include "core/data/size_limits.h"

#include <cmath>
#include <limits>

namespace neuronlab {
namespace {

constexpr double empty = std::numeric_limits<double>::quiet_NaN();

/// In fewer rows, columns agree by chance or by the design of an exercise.
constexpr std::size_t leastRowsToTell = 21;

/// The cell that says yes, if the column holds only a yes and a no: 1 and 0, 1 and −1, 0.9 and 0.1,
/// or True and False.
std::optional<double> yesOf(const Column& column) {
    const std::vector<double> cells = distinctCells(column, 2);
    if (cells.size() != 2) {
        return std::nullopt;
    }
    if (column.words.empty()) {
        return areTargetCodes({cells[0], cells[1]}) ? std::optional(cells[1]) : std::nullopt;
    }
    const auto yes = std::ranges::find_if(cells, [&](double cell) {
        return meansTrue(column.words[static_cast<std::size_t>(cell)]);
    });
    return yes == cells.end() ? std::nullopt : std::optional(*yes);
}

/// Marks the rows in which the column says yes, if it has no empty cell and none is marked yet.
bool claimRows(const Column& column, std::vector<bool>& claimed) {
    const std::optional<double> yes = yesOf(column);
    for (std::size_t row = 0; row < claimed.size(); ++row) {
        if (!yes || std::isnan(column.cells[row]) || (column.cells[row] == *yes && claimed[row])) {
            return false;
        }
    }
    for (std::size_t row = 0; row < claimed.size(); ++row) {
        claimed[row] = claimed[row] || column.cells[row] == *yes;
    }
    return true;
}

/// "kind" for kind_a and kind_b. It is no name of another column.
std::string joinedName(const Table& table, const Columns& columns) {
    std::string name = table.columns[columns.front()].name;
    for (const std::size_t column : columns) {
        name.erase(std::ranges::mismatch(name, table.columns[column].name).in1, name.end());
    }
    const std::size_t end = name.find_last_of("_=-.: ");
    name = end == name.npos || end == 0 ? tr("class") : name.substr(0, end);
    const auto isTaken = [&](const Column& column) {
        return lowerCase(column.name) == lowerCase(name);
    };
    while (std::ranges::any_of(table.columns, isTaken)) {
        name += '_';
    }
    return name;
}

Columns sourcesOf(const Table& table, const Column& joined) {
    Columns sources = allColumns(table);
    std::erase_if(sources, [&](std::size_t column) {
        return std::ranges::count(joined.words, table.columns[column].name) == 0;
    });
    return sources;
}

/// The column's value for each class, if every row of a class has the same one.
std::optional<std::vector<double>> valueByClass(const Column& column, const Levels& classes) {
    std::vector<double> values(classes.names.size(), empty);
    for (std::size_t row = 0; row < column.cells.size(); ++row) {
        if (const std::uint32_t level = classes.ofRow[row]; level != Levels::none) {
            values[level] = std::isnan(values[level]) ? column.cells[row] : values[level];
            if (values[level] != column.cells[row]) {
                return std::nullopt;
            }
        }
    }
    return values;
}

/// A column with a code for each class, and columns that between them have a 1 for each class.
Columns columnsRepeating(const Table& table, std::size_t target) {
    const Levels classes = levelsOf(table.columns[target]);
    const std::size_t count = classes.names.size();
    if (count < 2 || count * 2 > table.rows()) {
        return {};
    }
    Columns codes;
    Columns indicators;
    std::vector<bool> isIndicated(count);
    for (const std::size_t index : allColumns(table)) {
        const Column& column = table.columns[index];
        const auto values = index == target ? std::nullopt : valueByClass(column, classes);
        if (!values) {
            continue;
        }
        // Of two classes, an input of their own kind that decides them is a fair exercise.
        const bool isFair =
            count == 2 && column.words.empty() == table.columns[target].words.empty();
        if (distinctCells(column, count).size() == count && !isFair) {
            codes.push_back(index);
        } else if (const auto yes = count > 2 ? yesOf(column) : std::nullopt;
                   yes && std::ranges::count(*values, *yes) == 1) {
            indicators.push_back(index);
            isIndicated[std::ranges::find(*values, *yes) - values->begin()] = true;
        }
    }
    if (std::ranges::find(isIndicated, false) == isIndicated.end()) {
        codes.insert(codes.end(), indicators.begin(), indicators.end());
    }
    return codes;
}

} // namespace

Columns classColumnsAround(const Table& table, std::size_t column) {
    std::vector<bool> claimed(table.rows());
    if (!claimRows(table.columns[column], claimed)) {
        return {};
    }
    Columns group{column};
    while (group.back() + 1 < table.columns.size() &&
           claimRows(table.columns[group.back() + 1], claimed)) {
        group.push_back(group.back() + 1);
    }
    while (group.front() > 0 && claimRows(table.columns[group.front() - 1], claimed)) {
        group.insert(group.begin(), group.front() - 1);
    }
    if (group.size() < 2 || table.rows() < 2 * group.size() ||
        std::ranges::find(claimed, false) != claimed.end()) {
        return {};
    }
    // Among two-valued columns, two that are opposites are a gate such as NOT.
    const std::size_t leastValues = group.size() == 2 ? 3 : 2;
    const bool leavesAnInput = std::ranges::any_of(allColumns(table), [&](std::size_t other) {
        return (other < group.front() || other > group.back()) && !whyNoInput(table, other, true) &&
               distinctCells(table.columns[other], leastValues).size() >= leastValues;
    });
    return leavesAnInput ? group : Columns{};
}

Table withJoinedClasses(Table table, const Columns& columns) {
    if (table.columns.back().purpose == Purpose::JoinedClasses &&
        !holds(columns, table.columns.size() - 1)) {
        table.columns.pop_back();
    }
    if ((table.columns.size() + 1) * table.rows() > maxCells) {
        throw Refusal(
            Fault::File,
            trn("With one column for its classes, the table passes the limit of %n cell.",
                "With one column for its classes, the table passes the limit of %n cells.",
                maxCells));
    }
    Column joined{.name = joinedName(table, columns),
                  .cells = std::vector(table.rows(), empty),
                  .words = namesOf(table, columns),
                  .purpose = Purpose::JoinedClasses};
    std::vector<std::optional<double>> yeses(columns.size());
    std::ranges::transform(columns, yeses.begin(),
                           [&](std::size_t column) { return yesOf(table.columns[column]); });
    for (std::size_t row = 0; row < table.rows(); ++row) {
        std::size_t ones = 0;
        std::size_t gaps = 0;
        bool isSound = true;
        for (std::size_t index = 0; index < columns.size(); ++index) {
            const Column& column = table.columns[columns[index]];
            const double cell = column.cells[row];
            const bool saysYes = cell == yeses[index].value_or(1);
            joined.cells[row] = saysYes ? static_cast<double>(index) : joined.cells[row];
            ones += saysYes ? 1 : 0;
            gaps += std::isnan(cell) ? 1 : 0;
            // A class that no row has is a column of zeros.
            isSound = isSound && (yeses[index] || (column.words.empty() &&
                                                   (cell == 0 || cell == 1 || std::isnan(cell))));
        }
        if (gaps < columns.size() && (ones != 1 || !isSound)) {
            throw Refusal(Fault::Option,
                          tr("Classes come from one target column, or from columns of 0 and 1 with "
                             "exactly one 1 in each row. Row %1 of %2 is not so.",
                             row + 1, quotedNames(table, columns)));
        }
    }
    table.columns.push_back(std::move(joined));
    return table;
}

Columns targetsInFile(const Dataset& data) {
    const Column& first = data.table->columns[data.targetColumns.front()];
    return first.purpose == Purpose::JoinedClasses ? sourcesOf(*data.table, first)
                                                   : data.targetColumns;
}

Columns columnsGivingAway(const Table& table, std::size_t target) {
    if (table.columns[target].purpose == Purpose::JoinedClasses) {
        return sourcesOf(table, table.columns[target]);
    }
    if (table.rows() < leastRowsToTell) {
        return {};
    }
    Columns columns = classColumnsAround(table, target);
    if (columns.empty()) {
        columns = columnsRepeating(table, target);
    }
    std::erase(columns, target);
    std::ranges::sort(columns);
    return columns.size() + 1 < table.columns.size() ? columns : Columns{};
}

} // namespace neuronlab
