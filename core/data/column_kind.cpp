#include "core/data/column_kind.h"

#include "core/data/levels.h"
#include "core/data/names.h"
#include "core/data/selection.h"

#include <cmath>

namespace neuronlab {
namespace {

constexpr std::size_t few = 20;

bool isWhole(double number) {
    return number == std::floor(number);
}

bool isFreeText(const Column& column) {
    return column.words.size() > few && column.words.size() * 2 > filledCells(column);
}

bool countsRows(const Column& column) {
    double next = column.cells.front() == 0 ? 0 : 1;
    return std::ranges::all_of(column.cells, [&](double cell) { return cell == next++; });
}

bool holdsSerialNumbers(const Column& column) {
    const auto nearlyAll = [&](std::size_t count) { return count * 10 >= column.cells.size() * 9; };
    return std::ranges::all_of(column.cells, isWhole) &&
           nearlyAll(
               std::ranges::count_if(column.cells, [](double cell) { return cell >= 1e4; })) &&
           nearlyAll(distinctCells(column).size());
}

} // namespace

bool looksLikeClasses(const Column& column) {
    if (!column.words.empty()) {
        return !isFreeText(column);
    }
    const std::vector<double> distinct = distinctCells(column, few);
    return distinct.size() == 2 ||
           (!distinct.empty() && distinct.size() <= few && std::ranges::all_of(distinct, isWhole) &&
            filledCells(column) >= 2 * distinct.size());
}

std::vector<std::string> classNames(const Column& column) {
    return levelsOf(column).names;
}

bool isNamedLikeIdentifier(const Column& column) {
    const std::string& name = column.name;
    const std::string lower = lowerCase(name);
    std::string bare = lower;
    std::erase_if(bare, [](char letter) { return std::string_view(" ._-:").find(letter) < 5; });
    if (column.isRowNames ||
        isAmong(bare, {"id", "no", "nr", "#", "index", "idx", "rowname", "rownames", "rowid",
                       "rownumber", "serialno", "unnamed0"})) {
        return true;
    }
    if (name.size() < 3 || !lower.ends_with("id")) {
        return false;
    }
    // "id" must be a word of its own: "user_id" and "PassengerId", but not "acid" or "HUMID".
    const char before = name[name.size() - 3];
    return before == '_' || before == ' ' || before == '.' ||
           (before >= 'a' && before <= 'z' && name[name.size() - 2] == 'I');
}

std::optional<std::string> whyNoInput(const Table& table, std::size_t column, bool hasOtherInputs) {
    const Column& candidate = table.columns[column];
    const std::size_t filled = filledCells(candidate);
    if (filled == 0 && candidate.flaw.empty()) {
        return "it is empty";
    }
    if (isNamedLikeIdentifier(candidate)) {
        return candidate.isRowNames ? "it holds row names" : "it is named like an identifier";
    }
    if (!candidate.words.empty()) {
        if (isFreeText(candidate)) {
            return "it holds names or free text";
        }
        if (hasOtherInputs && filled > 2 && candidate.words.size() == filled) {
            return "its text is different in every row";
        }
    } else if (column == 0 && hasOtherInputs && table.rows() > few) {
        if (countsRows(candidate)) {
            return "it counts the rows";
        }
        if (!table.hasHeader && holdsSerialNumbers(candidate)) {
            return "its long whole numbers look like identifiers";
        }
    }
    return std::nullopt;
}

} // namespace neuronlab
