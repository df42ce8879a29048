#include "core/io/lessons/lesson_migration.h"

#include "core/data/column_kind.h"
#include "core/data/column_references.h"
#include "core/data/levels.h"
#include "core/data/target_choice.h"

namespace neuronlab {
namespace {

/// Any two numbers were classes, and a lone number was none.
Task taskFor(const Column& target) {
    const bool areClasses =
        distinctCells(target, 2).size() == 2 ||
        (looksLikeClasses(target) && (target.cells.size() > 1 || !target.words.empty()));
    return areClasses ? Task::Classify : Task::Regress;
}

} // namespace

void migrateFromFormat1(Table& table, Selection& selection) {
    table.allowsWrittenTargets = false;
    if (selection.targets.empty()) {
        selection.targets = {referenceTo(table, namedOrLastColumn(table))};
    }
    const Columns targets = findColumns(table, selection.targets);
    if (!selection.task && selection.classes.empty() && targets.size() == 1) {
        selection.task = taskFor(table.columns[targets.front()]);
    }
    if (selection.inputs.empty()) {
        Columns inputs = allColumns(table);
        std::erase_if(inputs, [&](std::size_t column) {
            return holds(targets, column) || whyNoData(table, column, false);
        });
        const bool hasOthers = inputs.size() > 1;
        std::erase_if(inputs, [&](std::size_t column) {
            return whyNoData(table, column, hasOthers).has_value();
        });
        selection.inputs = referencesTo(table, inputs);
    }
}

} // namespace neuronlab
