#include "core/data/selection.h"

#include "core/base/number_text.h"
#include "core/base/translation.h"
#include "core/data/class_columns.h"
#include "core/data/coding.h"
#include "core/data/column_kind.h"
#include "core/data/levels.h"
#include "core/data/names.h"
#include "core/data/roles.h"
#include "core/data/size_limits.h"
#include "core/data/target_choice.h"
#include "core/data/wide_marks.h"

#include <cmath>
#include <numeric>

namespace neuronlab {
namespace {

using Indices = std::vector<std::size_t>;

/// The target's levels, and which of them are classes, in the classes' order.
struct Classes {
    Levels levels;
    std::vector<std::uint32_t> kept;
    bool isConstant = false;
};

std::size_t emptyCells(const Table& table, const Indices& columns, std::size_t row) {
    return std::ranges::count_if(
        columns, [&](std::size_t column) { return std::isnan(table.columns[column].cells[row]); });
}

/// Returns how many rows it dropped.
std::size_t dropIncomplete(const Dataset& data, Indices& rows, const Indices& columns,
                           LaterText ifNoneIsLeft) {
    const std::size_t dropped = std::erase_if(
        rows, [&](std::size_t row) { return emptyCells(*data.table, columns, row) > 0; });
    if (rows.empty()) {
        throw Refusal(Fault::File, ifNoneIsLeft.translated());
    }
    return dropped;
}

Classes chooseClasses(const Table& table, const Roles& roles, const Selection& selection) {
    const Column& target = table.columns[roles.targets.front()];
    Classes classes{.levels = levelsOf(target)};
    const std::string existing = quotedList(classes.levels.names);
    classes.isConstant = classes.levels.names.size() == 1;
    if (classes.isConstant) {
        const std::vector<double>& firstInput = table.columns[roles.inputs.front()].cells;
        addOpposite(classes.levels, std::ranges::count(firstInput, -1.0) > 0 &&
                                        std::ranges::count(firstInput, 1.0) > 0);
    }
    for (const std::string& name : selection.classes) {
        const auto level = findLevel(classes.levels, name);
        if (!level) {
            throw Refusal(Fault::Option, tr("There is no class %1. Column %2 holds %3.",
                                            inQuotes(name), inQuotes(target.name), existing));
        }
        if (std::ranges::count(classes.kept, *level) > 0) {
            throw Refusal(Fault::Option, tr("Class %1 is chosen twice.", inQuotes(name)));
        }
        classes.kept.push_back(*level);
    }
    if (classes.kept.size() == 1) {
        throw Refusal(Fault::Option, tr("Choose at least two classes. Column %1 holds %2.",
                                        inQuotes(target.name), existing));
    }
    if (classes.kept.empty()) {
        classes.kept.resize(classes.levels.names.size());
        std::iota(classes.kept.begin(), classes.kept.end(), 0U);
    }
    if (classes.kept.size() > maxClasses) {
        throw Refusal(Fault::Option,
                      tr("Column %1 would make %2 classes, and the limit is %3.",
                         inQuotes(target.name), groupedText(std::ssize(classes.kept)),
                         groupedText(maxClasses)));
    }
    return classes;
}

/// A second line of names, read as data, makes a class of its own in the first row.
void questionLoneFirstRow(const Table& table, std::size_t target, const Classes& classes,
                          Selection selection) {
    constexpr std::size_t leastInTheOthers = 5;
    const Levels& levels = classes.levels;
    const std::uint32_t first = levels.ofRow.front();
    if (first == Levels::none || levels.names.size() < 3 || parseNumber(levels.names[first])) {
        return;
    }
    std::vector<std::size_t> rows(levels.names.size());
    for (const std::uint32_t level : levels.ofRow) {
        if (level != Levels::none) {
            ++rows[level];
        }
    }
    for (std::uint32_t level = 0; level < rows.size(); ++level) {
        if (level == first ? rows[level] > 1 : rows[level] < leastInTheOthers) {
            return;
        }
    }
    selection.targets = {referenceTo(table, target)};
    selection.classes = levels.names;
    selection.classes.erase(selection.classes.begin() + first);
    throw UnclearSelection(
        tr("Is %1 a class? It stands only in the first row, which may be part of the header.",
           inQuotes(levels.names[first])),
        tr("Name the classes to keep (--classes), or keep them all (--task classify)."),
        std::move(selection));
}

/// For each level its place among the classes, or Levels::none.
std::vector<std::uint32_t> classOfLevel(const Classes& classes) {
    std::vector<std::uint32_t> places(classes.levels.names.size(), Levels::none);
    for (std::uint32_t place = 0; place < classes.kept.size(); ++place) {
        places[classes.kept[place]] = place;
    }
    return places;
}

void dropOtherClasses(Dataset& data, Indices& rows, const Classes& classes) {
    const std::vector<std::uint32_t> places = classOfLevel(classes);
    const auto dropped = static_cast<std::int64_t>(std::erase_if(
        rows, [&](std::size_t row) { return places[classes.levels.ofRow[row]] == Levels::none; }));
    if (dropped > 0) {
        data.notes.push_back(trn("Left out %n row of other classes.",
                                 "Left out %n rows of other classes.", dropped));
    }
}

void settleEmptyInputs(Dataset& data, Indices& rows, const Indices& inputs) {
    for (const std::size_t row : rows) {
        data.missing += emptyCells(*data.table, inputs, row);
    }
    if (data.selection.missing == Missing::Drop) {
        if (const std::size_t dropped = dropIncomplete(
                data, rows, inputs, trLater("No rows are left: every row has an empty input."))) {
            data.notes.push_back(trn("Left out %n row with an empty input.",
                                     "Left out %n rows with an empty input.", dropped));
        }
    } else if (data.missing > 0) {
        data.notes.push_back(trn("%n empty cell is filled from the training rows.",
                                 "%n empty cells are filled from the training rows.",
                                 data.missing));
    }
}

/// A column can have values in the table and none in the rows of the chosen classes.
void dropEmptyInputs(const Table& table, Roles& roles, const Indices& rows, bool wereChosen) {
    const std::size_t before = roles.inputs.size();
    std::erase_if(roles.inputs, [&](std::size_t input) {
        const Column& column = table.columns[input];
        if (std::ranges::any_of(rows, [&](auto row) { return !std::isnan(column.cells[row]); })) {
            return false;
        }
        roles.ignored.push_back({column.name, tr("it is empty in the rows in use")});
        return true;
    });
    if (roles.inputs.empty() || (wereChosen && roles.inputs.size() < before)) {
        throw Refusal(Fault::Option, tr("Column %1 is empty in the rows in use.",
                                        inQuotes(roles.ignored.back().column)));
    }
}

/// One note for each reason.
void noteIgnored(Dataset& data) {
    std::vector<std::pair<std::string, std::vector<std::string>>> groups;
    for (const auto& [column, why] : data.ignored) {
        const auto group = std::ranges::find(groups, why, &decltype(groups)::value_type::first);
        (group == groups.end() ? groups.emplace_back(why, 0) : *group).second.push_back(column);
    }
    for (const auto& [why, columns] : groups) {
        data.notes.push_back(trn("Left out column %1: %2.", "Left out columns %1, each because %2.",
                                 columns.size(), quotedList(columns), why));
    }
}

/// An exercise of a step or two may give only rows that should fire, or only rows that should rest.
bool isShortExercise(const Indices& rows, const Classes& classes) {
    constexpr std::size_t mostRows = 4;
    const std::string& upper = classes.levels.names.back();
    return rows.size() == 1 ? meansTrue(upper) : rows.size() <= mostRows && upper == "1";
}

void setClasses(Dataset& data, const Indices& rows, Classes classes) {
    if (!classes.isConstant || !(data.isTruthTable || isShortExercise(rows, classes))) {
        const std::vector<std::uint32_t> present = levelsIn(classes.levels, rows);
        if (present.size() == 1) {
            throw Refusal(Fault::File,
                          tr("There is only one class: %1 is %2 in every row in use. Classifying "
                             "needs at least two: add rows, or choose another target.",
                             inQuotes(data.table->columns[data.targetColumns[0]].name),
                             inQuotes(classes.levels.names[present.front()])));
        }
        std::erase_if(classes.kept, [&](std::uint32_t level) {
            if (std::ranges::binary_search(present, level)) {
                return false;
            }
            data.notes.push_back(
                tr("Class %1 has no rows left.", inQuotes(classes.levels.names[level])));
            return true;
        });
    }
    for (const std::uint32_t level : classes.kept) {
        data.classes.push_back(classes.levels.names[level]);
    }
    const std::vector<std::uint32_t> places = classOfLevel(classes);
    for (const std::size_t row : rows) {
        data.targets.push_back(places[classes.levels.ofRow[row]]);
    }
}

void setNumericTargets(Dataset& data, const Indices& rows) {
    for (const std::size_t column : data.targetColumns) {
        requireModestNumbers(data.table->columns[column], rows);
    }
    for (const std::size_t row : rows) {
        for (const std::size_t column : data.targetColumns) {
            data.targets.push_back(data.table->columns[column].cells[row]);
        }
    }
}

} // namespace

DatasetPtr select(std::shared_ptr<const Table> table, Selection selection) {
    if (table->rows() == 0) {
        throw Refusal(Fault::File, tr("The table has no rows."));
    }
    if (table->columns.size() == 1) {
        const std::string& name = table->columns.front().name;
        const std::string lack = tr("The table has only one column, %1. It needs an input and a "
                                    "target, separated by commas, semicolons, tabs or spaces.",
                                    inQuotes(name));
        throw Refusal(Fault::File, sentences({lack, wideMarkAdvice(name).value_or("")}));
    }
    TargetChoice choice = chooseTarget(*table, selection);
    if (choice.areClassColumns) {
        if (selection.classes.empty()) {
            selection.classes = namesOf(*table, choice.columns); // In the columns' order.
        }
        table = std::make_shared<const Table>(withJoinedClasses(*table, choice.columns));
        choice.columns = {table->columns.size() - 1};
        selection.targets = {referenceTo(*table, choice.columns.front())};
    }
    Roles roles = assignRoles(*table, selection, choice.columns);
    Dataset data{.table = std::move(table),
                 .selection = selection,
                 .task = roles.task,
                 .targetColumns = roles.targets};
    data.notes = data.table->notes;
    if (choice.doubt) {
        data.notes.push_back(*choice.doubt);
    }

    Indices rows(data.table->rows());
    std::iota(rows.begin(), rows.end(), std::size_t{0});
    if (const std::size_t dropped =
            dropIncomplete(data, rows, roles.targets,
                           trLater("No rows are left: every row has an empty target."))) {
        data.notes.push_back(trn("Left out %n row with an empty target.",
                                 "Left out %n rows with an empty target.", dropped));
    }
    std::optional<Classes> classes;
    if (data.task == Task::Classify) {
        classes = chooseClasses(*data.table, roles, selection);
        if (selection.classes.empty() && !selection.task) {
            questionLoneFirstRow(*data.table, roles.targets.front(), *classes, selection);
        }
        dropOtherClasses(data, rows, *classes);
    }
    dropEmptyInputs(*data.table, roles, rows, !selection.inputs.empty());
    data.ignored = roles.ignored;
    noteIgnored(data);
    if (selection.inputs.empty() && roles.inputs.size() > 1 &&
        mayNumberTheRows(data.table->columns[roles.inputs.front()])) {
        data.notes.push_back(tr("Column %1 is an input, though it counts the rows. If it only "
                                "numbers them, leave it out.",
                                inQuotes(data.table->columns[roles.inputs.front()].name)));
    }
    settleEmptyInputs(data, rows, roles.inputs);

    codeInputs(data, roles.inputs, rows);
    if (classes) {
        setClasses(data, rows, std::move(*classes));
    } else {
        setNumericTargets(data, rows);
    }
    data.tableRows = std::move(rows);
    return std::make_shared<const Dataset>(std::move(data));
}

} // namespace neuronlab
