#include "core/data/withholding.h"

#include "core/base/translation.h"
#include "core/data/column_kind.h"
#include "core/data/column_references.h"
#include "core/data/levels.h"
#include "core/data/names.h"

#include <cmath>
#include <limits>
#include <numeric>

namespace neuronlab {
namespace {

/// A picture needs all its pixels.
std::vector<bool> columnsInUse(const Table& table, const Dataset& data) {
    std::vector<bool> isUsed(table.columns.size());
    for (std::size_t column = 0; column < isUsed.size(); ++column) {
        isUsed[column] = table.isPixel(column);
    }
    for (const Input& input : data.inputs) {
        isUsed[input.column] = true;
    }
    for (const std::size_t column : data.targetColumns) {
        isUsed[column] = true;
    }
    return isUsed;
}

Columns privateColumns(const Table& table, const Dataset& data) {
    const std::vector<bool> isUsed = columnsInUse(table, data);
    Columns columns = allColumns(table);
    std::erase_if(columns, [&](std::size_t index) {
        const Column& column = table.columns[index];
        const bool isEmpty =
            column.words.empty() && column.flaw.empty() && filledCells(column) == 0;
        return isUsed[index] || isEmpty || !isIdentifierOrText(table, index);
    });
    return columns;
}

std::string noteOn(const Table& table, const Columns& columns) {
    return trn("The saved file leaves out %n unused column of identifiers or free text: %1.",
               "The saved file leaves out %n unused columns of identifiers or free text: %1.",
               std::ssize(columns), quotedNames(table, columns));
}

void keepRows(Column& column, const std::vector<std::size_t>& rows) {
    std::vector<double> cells(rows.size());
    std::ranges::transform(rows, cells.begin(), [&](std::size_t row) { return column.cells[row]; });
    column.cells = std::move(cells);
}

void forgetUnusedWords(Column& column) {
    if (column.words.empty()) {
        return;
    }
    const std::vector<double> used = distinctCells(column);
    const auto renumber = [&](double& cell) {
        if (!std::isnan(cell)) {
            cell = static_cast<double>(std::ranges::lower_bound(used, cell) - used.begin());
        }
    };
    std::ranges::for_each(column.cells, renumber);
    std::ranges::for_each(column.pinned, renumber);
    std::vector<std::string> words(used.size());
    std::ranges::transform(used, words.begin(), [&](double cell) {
        return column.words[static_cast<std::size_t>(cell)];
    });
    column.words = std::move(words);
}

} // namespace

std::vector<std::string> savingNotes(const Dataset& data) {
    const Table& table = *data.table;
    const Columns withheld = privateColumns(table, data);
    const std::vector<bool> isUsed = columnsInUse(table, data);
    Columns kept = allColumns(table);
    std::erase_if(kept, [&](std::size_t column) {
        return isUsed[column] || std::ranges::binary_search(withheld, column) ||
               filledCells(table.columns[column]) == 0 || !table.builtIn.empty();
    });
    std::vector<std::string> notes;
    if (!withheld.empty()) {
        notes.push_back(noteOn(table, withheld));
    }
    if (!kept.empty()) {
        notes.push_back(
            trn("The saved file keeps %n unused column that could be learned from: %1.",
                "The saved file keeps %n unused columns that could be learned from: %1.",
                std::ssize(kept), quotedNames(table, kept)));
    }
    return notes;
}

bool mayTellOfFormerRows(const Table& table) {
    return table.unedited && !table.unedited->isPublic;
}

void emptyPrivateColumns(Table& table, Dataset& data) {
    const Columns columns = privateColumns(table, data);
    for (Column& column : table.columns) {
        if (!column.flaw.empty()) { // It quotes the cell, which may be any remark.
            column.flaw = tr("Column %1 has a cell that could not be read. Correct it in the data "
                             "file, and open that.",
                             inQuotes(column.name));
        }
    }
    if (columns.empty()) {
        return;
    }
    for (const std::size_t index : columns) {
        Column& column = table.columns[index];
        // A note on how a column was read can quote its cells.
        const auto isAboutIt = [name = inQuotes(column.name)](const std::string& note) {
            return note.find(name) != note.npos;
        };
        std::erase_if(table.notes, isAboutIt);
        std::erase_if(data.notes, isAboutIt);
        column = {.name = column.name,
                  .cells =
                      std::vector(column.cells.size(), std::numeric_limits<double>::quiet_NaN()),
                  .isRowNames = column.isRowNames,
                  .purpose = Purpose::Remark,
                  .place = column.place};
    }
    data.notes.push_back(noteOn(table, columns));
}

void keepOnlyWhatIsUsed(Table& table, Dataset& data) {
    if (!table.builtIn.empty()) {
        return;
    }
    const std::vector<bool> isUsed = columnsInUse(table, data);
    std::vector<Column> kept;
    Columns newIndex(isUsed.size());
    for (std::size_t index = 0; index < isUsed.size(); ++index) {
        if (!isUsed[index]) {
            continue;
        }
        newIndex[index] = kept.size();
        Column& column = kept.emplace_back(std::move(table.columns[index]));
        // An input of two words is 1 for the second, which it takes both to tell.
        if (column.words.size() == 2 && !holds(data.targetColumns, index)) {
            column.pinned = distinctCells(column);
        }
        keepRows(column, data.tableRows);
        forgetUnusedWords(column);
        column.purpose = Purpose::Unstated;
        column.place.reset();
    }
    table.columns = std::move(kept);
    table.notes.clear();
    table.file.reset();

    Columns inputs;
    for (Input& input : data.inputs) {
        input.column = newIndex[input.column];
        inputs.push_back(input.column);
    }
    inputs.erase(std::unique(inputs.begin(), inputs.end()), inputs.end());
    for (std::size_t& target : data.targetColumns) {
        target = newIndex[target];
    }
    std::iota(data.tableRows.begin(), data.tableRows.end(), std::size_t{0});
    data.missing = data.selection.missing == Missing::Drop ? 0 : data.missing;
    data.selection = {.targets = referencesTo(table, data.targetColumns),
                      .inputs = referencesTo(table, inputs),
                      .task = data.task,
                      .classes = data.classes,
                      .missing = data.selection.missing};
    data.ignored.clear();
    data.notes.clear();
}

} // namespace neuronlab
