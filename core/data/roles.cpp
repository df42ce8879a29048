#include "core/data/roles.h"

#include "core/base/number_text.h"
#include "core/data/column_kind.h"
#include "core/data/levels.h"
#include "core/data/names.h"
#include "core/data/selection.h"

#include <fmt/format.h>

#include <charconv>
#include <numeric>

namespace neuronlab {
namespace {

using Columns = std::vector<std::size_t>;

bool holds(const Columns& columns, std::size_t column) {
    return std::ranges::find(columns, column) != columns.end();
}

Columns allColumns(const Table& table) {
    Columns all(table.columns.size());
    std::iota(all.begin(), all.end(), std::size_t{0});
    return all;
}

std::string listOf(const Table& table, const Columns& columns) {
    std::vector<std::string> names;
    for (const std::size_t column : columns) {
        names.push_back(table.columns[column].name);
    }
    return quotedList(names);
}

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

Columns resolve(const Table& table, const std::vector<std::string>& references) {
    Columns columns;
    for (const std::string& reference : references) {
        const auto column = findColumn(table, reference);
        if (!column) {
            throw Refusal(Fault::Option, fmt::format("There is no column {}. The table has {}: {}.",
                                                     inQuotes(reference),
                                                     countText(std::ssize(table.columns), "column"),
                                                     listOf(table, allColumns(table))));
        }
        if (holds(columns, *column)) {
            throw Refusal(Fault::Option,
                          fmt::format("Column {} is chosen twice.", listOf(table, {*column})));
        }
        columns.push_back(*column);
    }
    return columns;
}

void requireUsable(const Column& column) {
    if (!column.flaw.empty()) {
        throw Refusal(Fault::File, column.flaw);
    }
    if (filledCells(column) == 0) {
        throw Refusal(Fault::Option, fmt::format("Column {} is empty.", inQuotes(column.name)));
    }
}

std::optional<std::size_t> namedTarget(const Table& table, const Columns& usable) {
    const std::initializer_list<std::string_view> names{"target", "label", "class", "species"};
    if (isAmong(lowerCase(table.columns[usable.back()].name), names)) {
        return usable.back();
    }
    for (const std::string_view name : names) {
        for (const std::size_t column : usable) {
            if (lowerCase(table.columns[column].name) == name) {
                return column;
            }
        }
    }
    return std::nullopt;
}

void refuseToGuess(const Table& table, std::size_t last, const Columns& candidates) {
    // Labels stand at an edge of a table more often than not, and are words more often than not.
    const auto inWords = std::find_if(candidates.rbegin(), candidates.rend(), [&](auto column) {
        return !table.columns[column].words.empty();
    });
    std::size_t likeliest = inWords == candidates.rend() ? candidates.back() : *inWords;
    if (candidates.front() == 0) {
        likeliest = 0;
    }
    throw AmbiguousTarget(
        fmt::format("Which column is the target? The last, {}, does not look like classes, but {} "
                    "{}. Choose one as the target (--target).",
                    listOf(table, {last}), listOf(table, candidates),
                    candidates.size() == 1 ? "does" : "do"),
        likeliest);
}

std::size_t defaultTarget(const Table& table, const Selection& selection, const Columns& inputs) {
    Columns usable = allColumns(table);
    std::erase_if(usable, [&](std::size_t index) {
        const Column& column = table.columns[index];
        return isNamedLikeIdentifier(column) || (column.flaw.empty() && filledCells(column) == 0);
    });
    if (usable.empty()) {
        throw Refusal(Fault::File, "Every column is empty or an identifier.");
    }
    if (const auto named = namedTarget(table, usable)) {
        return *named;
    }
    const std::size_t last = usable.back();
    if (!selection.task && !looksLikeClasses(table.columns[last])) {
        std::erase_if(usable, [&](std::size_t column) {
            return holds(inputs, column) || !looksLikeClasses(table.columns[column]) ||
                   distinctCells(table.columns[column], 1).size() < 2 ||
                   whyNoInput(table, column, true);
        });
        if (!usable.empty()) {
            refuseToGuess(table, last, usable);
        }
    }
    return last;
}

Task chooseTask(const Table& table, const Selection& selection, const Columns& targets) {
    const Column& first = table.columns[targets.front()];
    const bool asksForClasses = selection.task == Task::Classify || !selection.classes.empty();
    if (asksForClasses && selection.task == Task::Regress) {
        throw Refusal(Fault::Option, "Classes cannot be chosen when the task is to regress.");
    }
    if (asksForClasses && targets.size() > 1) {
        throw Refusal(Fault::Option, "Classes come from one target column. Several targets can "
                                     "only be fitted as numbers.");
    }
    const Task usual =
        table.task.value_or(looksLikeClasses(first) ? Task::Classify : Task::Regress);
    if (asksForClasses || (!selection.task && targets.size() == 1 && usual == Task::Classify)) {
        return Task::Classify;
    }
    for (const std::size_t target : targets) {
        if (const Column& column = table.columns[target]; !column.words.empty()) {
            throw Refusal(Fault::Option,
                          fmt::format("The target {} holds {}, such as {}, and cannot be fitted as "
                                      "a number. Classify it, or choose another target.",
                                      inQuotes(column.name),
                                      countText(std::ssize(column.words), "different word"),
                                      inQuotes(column.words.front())));
        }
    }
    return Task::Regress;
}

void addDefaultInputs(const Table& table, Roles& roles) {
    Columns others = allColumns(table);
    std::erase_if(others, [&](std::size_t column) { return holds(roles.targets, column); });
    const auto possible = std::ranges::count_if(
        others, [&](std::size_t column) { return !whyNoInput(table, column, false); });
    for (const std::size_t column : others) {
        if (const auto why = whyNoInput(table, column, possible > 1)) {
            roles.ignored.push_back({table.columns[column].name, *why});
        } else {
            roles.inputs.push_back(column);
        }
    }
    if (others.empty()) {
        throw Refusal(Fault::Option, "Every column is a target, so none is left as an input.");
    }
    if (roles.inputs.empty()) {
        throw Refusal(Fault::File,
                      fmt::format("No column is fit to be an input: {} is left out because {}.",
                                  inQuotes(roles.ignored.front().column),
                                  roles.ignored.front().why));
    }
}

} // namespace

Roles assignRoles(const Table& table, const Selection& selection) {
    Roles roles;
    roles.targets = resolve(table, selection.targets);
    roles.inputs = resolve(table, selection.inputs);
    if (roles.targets.empty()) {
        roles.targets = {defaultTarget(table, selection, roles.inputs)};
    }
    for (const std::size_t target : roles.targets) {
        if (holds(roles.inputs, target)) {
            throw Refusal(Fault::Option,
                          fmt::format("Column {} is the target, so it cannot also be an input.",
                                      listOf(table, {target})));
        }
        requireUsable(table.columns[target]);
    }
    roles.task = chooseTask(table, selection, roles.targets);
    if (roles.inputs.empty()) {
        addDefaultInputs(table, roles);
    }
    for (const std::size_t input : roles.inputs) {
        requireUsable(table.columns[input]);
    }
    return roles;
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

} // namespace neuronlab
