#include "core/analysis/explanation/symbols.h"
#include "core/base/number_text.h"
#include "core/base/translation.h"
#include "core/teaching/worksheets/worksheet_tables.h"

#include <array>

namespace neuronlab {
namespace {

using Part = StepColumn::Part;
using Texts = std::vector<std::string>;

constexpr double stepsHeight = 158;

/// The weights before a step are those after the one above, and a hand needs the room.
std::vector<std::size_t> columnsToWrite(const WorksheetPlan& plan, const StepTable& steps) {
    std::vector<std::size_t> kept;
    for (std::size_t index = 0; index < steps.columns.size(); ++index) {
        const StepColumn& column = steps.columns[index];
        const bool isFixed =
            !plan.learnsThreshold() && column.heading.ends_with(thresholdSymbol(plan.notation));
        const bool isUnused = column.part == Part::Answer && plan.settings.rule == Rule::Hebb;
        if (column.part != Part::Before && column.heading != tr("step") && !isFixed && !isUnused) {
            kept.push_back(index);
        }
    }
    return kept;
}

SheetTable headOf(const StepTable& steps, std::span<const std::size_t> columns, bool hasPocket) {
    const std::array<std::string, 7> titles{
        "", tr("inputs"), "", "", tr("neuron"), tr("changes"), tr("after the step")};
    SheetTable table;
    std::optional<Part> part;
    for (const std::size_t index : columns) {
        const StepColumn& column = steps.columns[index];
        if (part != column.part) {
            part = column.part;
            table.groups.push_back({titles.at(static_cast<std::size_t>(column.part))});
        }
        ++table.groups.back().columns;
        table.headings.push_back(column.heading);
    }
    if (hasPocket) {
        table.groups.push_back({tr("pocket"), 2});
        table.headings.insert(table.headings.end(),
                              {trLater("wrong", "a count of rows").translated(), tr("keep")});
    }
    table.columnWidth = sheetWidth / static_cast<double>(table.headings.size());
    return table;
}

} // namespace

SheetTable stepNeuronTable(const Worksheets& sheets, const Exercise& exercise, Booklet booklet) {
    const WorksheetPlan& plan = sheets.plan;
    const bool isKey = booklet == Booklet::Key;
    const bool hasPocket = plan.settings.rule == Rule::Pocket;
    const std::vector<std::size_t> columns = columnsToWrite(plan, exercise.steps);
    SheetTable table = headOf(exercise.steps, columns, hasPocket);
    table.lineHeight = std::min(8.0, stepsHeight / static_cast<double>(sheets.order.size() + 3));

    Texts start = parameterTexts(plan, exercise.start);
    start.resize(start.size() - (plan.learnsThreshold() ? 0 : 1));
    start.insert(start.begin(), columns.size() - start.size(), "");
    start.front() = tr("start");
    if (hasPocket) {
        start.insert(start.end(), {isKey ? std::to_string(exercise.wrongAtStart) : "", tr("yes")});
    }
    table.lines.push_back({start});

    const std::size_t rows = plan.setup.examples->training.size();
    for (std::size_t step = 0; step < (isKey ? exercise.effects.size() : sheets.order.size());
         ++step) {
        SheetTable::Line line{
            .cells = {std::to_string(step / rows + 1), std::to_string(sheets.order[step] + 1)},
            .opensBlock = step % rows == 0};
        if (isKey) {
            const StepEffect& effect = exercise.effects[step];
            line.cells.clear();
            line.isBold = effect.updated;
            for (const std::size_t index : columns) {
                line.cells.push_back(numberText(exercise.steps.lines[step].cells[index]));
            }
            if (hasPocket && effect.updated) {
                line.cells.insert(line.cells.end(), {std::to_string(effect.wrong),
                                                     effect.pocketed ? tr("yes") : tr("no")});
            }
        }
        line.cells.resize(table.headings.size());
        table.lines.push_back(std::move(line));
    }
    return table;
}

Texts parameterTexts(const WorksheetPlan& plan, const std::vector<double>& parameters) {
    Texts texts(parameters.size());
    std::ranges::transform(plan.shown(parameters), texts.begin(),
                           [](double value) { return numberText(value); });
    return texts;
}

} // namespace neuronlab
