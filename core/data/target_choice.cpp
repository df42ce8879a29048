#include "core/data/target_choice.h"

#include "core/base/translation.h"
#include "core/data/class_columns.h"
#include "core/data/coding.h"
#include "core/data/column_kind.h"
#include "core/data/levels.h"
#include "core/data/names.h"
#include "core/data/selection.h"

namespace neuronlab {
namespace {

Columns usableColumns(const Table& table) {
    Columns usable = allColumns(table);
    std::erase_if(usable, [&](std::size_t index) {
        const Column& column = table.columns[index];
        return isNamedLikeIdentifier(column) || (column.flaw.empty() && filledCells(column) == 0);
    });
    if (usable.empty()) {
        throw Refusal(Fault::File, tr("Every column is empty or an identifier."));
    }
    return usable;
}

/// The columns that the file marks as its target, or one whose name leaves no doubt.
Columns statedTargets(const Table& table, const Columns& usable) {
    if (table.columns.back().purpose == Purpose::JoinedClasses) {
        return {table.columns.size() - 1};
    }
    Columns marked = usable;
    std::erase_if(marked, [&](std::size_t column) {
        return table.columns[column].purpose != Purpose::Target;
    });
    if (!marked.empty()) {
        return marked;
    }
    const std::initializer_list<std::string_view> names{"target", "label", "class", "species"};
    if (isAmong(lowerCase(table.columns[usable.back()].name), names)) {
        return {usable.back()};
    }
    for (const std::string_view name : names) {
        for (const std::size_t column : usable) {
            if (lowerCase(table.columns[column].name) == name) {
                return {column};
            }
        }
    }
    return {};
}

/// A name that people give to what is to be learned, and to other things too.
bool isNamedLikeOutcome(const Table& table, std::size_t column) {
    const std::string name = lowerCase(table.columns[column].name);
    const auto isX = [](const Column& other) { return lowerCase(other.name) == "x"; };
    return (name == "y" && std::ranges::none_of(table.columns, isX)) ||
           isAmong(name, {"out", "output", "outcome", "result", "response", "labels", "classes",
                          "survived", "diagnosis", "churn", "passed"});
}

/// Whether the columns before the last are the inputs of a gate.
bool isGate(const Table& table, const Columns& usable) {
    constexpr std::size_t mostInputs = 20;
    const std::size_t inputs = usable.size() - 1;
    if (inputs == 0 || inputs > mostInputs || table.rows() != std::size_t{1} << inputs) {
        return false;
    }
    std::vector<double> values;
    for (std::size_t row = 0; row < table.rows(); ++row) {
        for (std::size_t input = 0; input < inputs; ++input) {
            values.push_back(table.columns[usable[input]].cells[row]);
        }
    }
    return isTruthTable(values, inputs);
}

/// The last column, but for any dates, names and remarks that follow it.
std::size_t lastOfTheData(const Table& table, Columns usable, const Selection& selection) {
    const auto isAside = [&](const Column& column) {
        return annotatesRows(column) || (isFreeText(column) && selection.task != Task::Classify);
    };
    while (usable.size() > 2 && isAside(table.columns[usable.back()])) {
        usable.pop_back();
    }
    return usable.back();
}

/// Those of `columns` that hold classes of several rows each.
Columns holdingClasses(const Table& table, Columns columns) {
    std::erase_if(columns, [&](std::size_t index) {
        const Column& column = table.columns[index];
        return !looksLikeClasses(column) || distinctCells(column, 1).size() < 2 ||
               filledCells(column) < 3 || whyNoInput(table, index, true);
    });
    return columns;
}

/// Labels stand at an edge of a table more often than not, and are words more often than not.
std::size_t likeliestOf(const Table& table, const Columns& candidates, std::size_t first) {
    const auto named = std::ranges::find_if(
        candidates, [&](std::size_t column) { return isNamedLikeOutcome(table, column); });
    const auto inWords = std::find_if(candidates.rbegin(), candidates.rend(), [&](auto column) {
        return !table.columns[column].words.empty();
    });
    return named != candidates.end()      ? *named
           : candidates.front() == first  ? first
           : inWords != candidates.rend() ? *inWords
                                          : candidates.back();
}

[[noreturn]] void ask(const Table& table, Selection selection, std::size_t likeliest,
                      Columns others) {
    std::erase(others, likeliest);
    selection.targets = {referenceTo(table, likeliest)};
    throw UnclearSelection(
        tr("Which column is the target? The likeliest is %1, but it could be %2.",
           quotedNames(table, {likeliest}), quotedAlternatives(namesOf(table, others))),
        tr("Choose one as the target (--target)."), std::move(selection));
}

/// The last column holds classes. It is taken unless another is named more like a target.
TargetChoice lastAmong(const Table& table, const Selection& selection, std::size_t last,
                       Columns rivals, std::size_t first) {
    // Whole numbers in the middle of a table are counts and scores far more often than classes.
    std::erase_if(rivals, [&](std::size_t column) {
        return column != first && table.columns[column].words.empty() &&
               distinctCells(table.columns[column], 2).size() > 2 &&
               !isNamedLikeOutcome(table, column);
    });
    if (rivals.empty()) {
        return {{last}};
    }
    if (const std::size_t rival = likeliestOf(table, rivals, first);
        isNamedLikeOutcome(table, rival)) {
        rivals.insert(rivals.begin(), last);
        ask(table, selection, rival, rivals);
    }
    return {.columns = {last},
            .doubt = tr("Took %1 as the target, though it could be %2 (--target).",
                        quotedNames(table, {last}), quotedAlternatives(namesOf(table, rivals)))};
}

TargetChoice defaultTarget(const Table& table, const Selection& selection) {
    const Columns usable = usableColumns(table);
    if (Columns stated = statedTargets(table, usable); !stated.empty()) {
        return {std::move(stated)};
    }
    const std::size_t last = lastOfTheData(table, usable, selection);
    const Column& column = table.columns[last];
    const bool holdsClasses = looksLikeClasses(column);
    if (!table.builtIn.empty() || selection.task == Task::Regress ||
        (holdsClasses && (isNamedLikeOutcome(table, last) || isGate(table, usable)))) {
        return {{last}};
    }
    const Columns inputs = findColumns(table, selection.inputs);
    const auto isInput = [&](std::size_t other) { return holds(inputs, other); };
    if (const Columns group = classColumnsAround(table, last);
        !group.empty() && std::ranges::none_of(group, isInput)) {
        return {
            group, true,
            tr("Took %1 as the target, one column for each class, as they have one 1 in each row.",
               quotedNames(table, group))};
    }
    if (selection.task) {
        return {{last}};
    }
    Columns rivals = usable;
    std::erase_if(rivals, [&](std::size_t other) { return other == last || isInput(other); });
    rivals = holdingClasses(table, rivals);
    // A few rows that all fire can be an exercise. Many cannot be what is to be learned.
    const bool isConstant = distinctCells(column, 1).size() < 2 && table.rows() > 4;
    if (holdsClasses && !isConstant) {
        return lastAmong(table, selection, last, rivals, usable.front());
    }
    const std::size_t likeliest =
        rivals.empty() ? last : likeliestOf(table, rivals, usable.front());
    // Text that was passed over may be many classes, and fitting a number would hide that.
    if (last != usable.back() && isFreeText(table.columns[usable.back()]) &&
        !annotatesRows(table.columns[usable.back()])) {
        rivals.push_back(usable.back());
    }
    if (!rivals.empty()) {
        rivals.insert(rivals.begin(), last);
        ask(table, selection, likeliest, rivals);
    }
    return {{last}};
}

} // namespace

std::size_t namedOrLastColumn(const Table& table) {
    const Columns usable = usableColumns(table);
    const Columns stated = statedTargets(table, usable);
    return stated.empty() ? usable.back() : stated.front();
}

TargetChoice chooseTarget(const Table& table, const Selection& selection) {
    TargetChoice choice = selection.targets.empty()
                              ? defaultTarget(table, selection)
                              : TargetChoice{findColumns(table, selection.targets)};
    const bool asksForClasses = selection.task == Task::Classify ||
                                (!selection.classes.empty() && selection.task != Task::Regress);
    choice.areClassColumns |= asksForClasses && choice.columns.size() > 1;
    return choice;
}

} // namespace neuronlab
