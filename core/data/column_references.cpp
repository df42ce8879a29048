#include "core/data/column_references.h"

#include "core/base/refusal.h"
#include "core/base/translation.h"
#include "core/data/names.h"

#include <charconv>
#include <numeric>

namespace neuronlab {
namespace {

std::optional<std::size_t> findColumn(const Table& table, const std::string& reference) {
    auto named = std::ranges::find(table.columns, reference, &Column::name);
    if (named == table.columns.end()) {
        named = std::ranges::find(table.columns, lowerCase(reference),
                                  [](const Column& column) { return lowerCase(column.name); });
    }
    if (named != table.columns.end()) {
        return named - table.columns.begin();
    }
    std::size_t position = 0;
    const char* end = reference.data() + reference.size();
    if (std::from_chars(reference.data(), end, position).ptr == end && position >= 1 &&
        position <= table.columns.size()) {
        return position - 1;
    }
    return std::nullopt;
}

} // namespace

Columns allColumns(const Table& table) {
    Columns all(table.columns.size());
    std::iota(all.begin(), all.end(), std::size_t{0});
    return all;
}

Columns findColumns(const Table& table, const std::vector<std::string>& references) {
    Columns columns;
    for (const std::string& reference : references) {
        const auto column = findColumn(table, reference);
        if (!column) {
            throw Refusal(Fault::Option, trn("There is no column %1. The table has %n column: %2.",
                                             "There is no column %1. The table has %n columns: %2.",
                                             std::ssize(table.columns), inQuotes(reference),
                                             quotedNames(table, allColumns(table))));
        }
        if (holds(columns, *column)) {
            throw Refusal(Fault::Option,
                          tr("Column %1 is chosen twice.", quotedNames(table, {*column})));
        }
        columns.push_back(*column);
    }
    return columns;
}

std::string referenceTo(const Table& table, std::size_t column) {
    const std::string& name = table.columns[column].name;
    if (findColumn(table, name) == column) {
        return name;
    }
    // A position is read as a name first, so it is padded until it is no column's name.
    std::string position = std::to_string(column + 1);
    while (findColumn(table, position) != column) {
        position.insert(0, "0");
    }
    return position;
}

std::vector<std::string> referencesTo(const Table& table, const Columns& columns) {
    std::vector<std::string> references(columns.size());
    std::ranges::transform(columns, references.begin(),
                           [&](std::size_t column) { return referenceTo(table, column); });
    return references;
}

std::vector<std::string> namesOf(const Table& table, const Columns& columns) {
    std::vector<std::string> names(columns.size());
    std::ranges::transform(columns, names.begin(),
                           [&](std::size_t column) { return table.columns[column].name; });
    return names;
}

std::string quotedNames(const Table& table, const Columns& columns) {
    return quotedList(namesOf(table, columns));
}

} // namespace neuronlab
