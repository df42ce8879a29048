#include "core/data/editing/draft.h"

#include "core/base/number_text.h"
#include "core/base/translation.h"
#include "core/data/levels.h"
#include "core/data/selection.h"

#include <cmath>
#include <unordered_set>

namespace neuronlab {
namespace {

void spellOut(Column& column) {
    Levels levels = levelsOf(column);
    for (std::size_t row = 0; row < column.cells.size(); ++row) {
        if (levels.ofRow[row] != Levels::none) {
            column.cells[row] = levels.ofRow[row];
        }
    }
    column.words = std::move(levels.names);
    column.pinned.clear();
}

/// The cell that stands for this class or word. The column gains the word if it has to.
double cellFor(Column& column, const std::string& name) {
    if (column.words.empty()) {
        return parseNumber(name).value();
    }
    const auto index = std::ranges::find(column.words, name) - column.words.begin();
    if (index == std::ssize(column.words)) {
        column.words.push_back(name);
    }
    return static_cast<double>(index);
}

void pin(Column& column, const std::vector<std::string>& names) {
    // The class that a constant output lacks can be called "not 5".
    const auto isNumber = [](const std::string& name) { return parseNumber(name).has_value(); };
    if (column.words.empty() && !std::ranges::all_of(names, isNumber)) {
        spellOut(column);
    }
    column.pinned.clear();
    for (const std::string& name : names) {
        column.pinned.push_back(cellFor(column, name));
    }
}

std::vector<std::string> wordsInUse(const Column& column, const std::vector<std::size_t>& rows) {
    const Levels levels = levelsOf(column);
    if (levels.names.size() == 2) {
        return levels.names;
    }
    std::vector<std::string> words;
    for (const std::uint32_t level : levelsIn(levels, rows)) {
        words.push_back(levels.names[level]);
    }
    return words;
}

} // namespace

Table draftOf(const Dataset& data) {
    Table draft = *data.table;
    if (!draft.unedited) {
        draft.unedited = Unedited{draft.title, data.isHandExercise(), !draft.builtIn.empty()};
        draft.title = tr("%1 (edited)", draft.title);
    }
    draft.builtIn.clear();
    draft.sampling.reset();
    draft.truth = nullptr;
    for (const std::size_t input : inputColumnsOf(data)) {
        if (Column& column = draft.columns[input]; !column.words.empty()) {
            pin(column, wordsInUse(column, data.tableRows));
        }
    }
    if (data.task == Task::Classify) {
        pin(draft.columns[data.targetColumns.front()], data.classes);
    }
    return draft;
}

std::vector<std::size_t> inputColumnsOf(const Dataset& data) {
    std::vector<std::size_t> columns;
    for (const Input& input : data.inputs) {
        if (columns.empty() || columns.back() != input.column) {
            columns.push_back(input.column);
        }
    }
    return columns;
}

DatasetPtr selectLike(const Dataset& data, Table draft, const std::vector<std::size_t>& inputs,
                      const std::vector<std::size_t>& targets) {
    Selection selection{
        .task = data.task, .classes = data.classes, .missing = data.selection.missing};
    for (const std::size_t column : inputs) {
        selection.inputs.push_back(referenceTo(draft, column));
    }
    for (const std::size_t column : targets) {
        selection.targets.push_back(referenceTo(draft, column));
    }
    return select(std::make_shared<const Table>(std::move(draft)), selection);
}

DatasetPtr withoutIdleWords(const Dataset& data) {
    const std::vector<Column>& columns = data.table->columns;
    const auto cellsInUse = [&](const Column& column) {
        std::unordered_set<double> cells;
        for (const std::size_t row : data.tableRows) {
            if (!std::isnan(column.cells[row])) {
                cells.insert(column.cells[row]);
            }
        }
        return cells;
    };
    std::vector<std::size_t> changing = inputColumnsOf(data);
    std::vector<std::string> classes = data.classes;
    if (const Column& target = columns[data.targetColumns.front()]; !target.words.empty()) {
        std::erase_if(classes, [&, used = cellsInUse(target)](const std::string& name) {
            return !used.contains(
                static_cast<double>(std::ranges::find(target.words, name) - target.words.begin()));
        });
        if (classes.size() < 2) {
            classes = data.classes;
        } else {
            changing.push_back(data.targetColumns.front());
        }
    }
    std::erase_if(changing, [&](std::size_t index) {
        const Column& column = columns[index];
        return column.pinned.empty() ||
               std::ranges::all_of(column.pinned, [used = cellsInUse(column)](double cell) {
                   return used.contains(cell);
               });
    });
    if (changing.empty()) {
        return nullptr;
    }
    Table table = *data.table;
    for (const std::size_t index : changing) {
        table.columns[index].pinned.clear();
    }
    return selectLike({.selection = data.selection, .task = data.task, .classes = classes},
                      std::move(table), inputColumnsOf(data), data.targetColumns);
}

} // namespace neuronlab
