#include "core/teaching/worksheets/worksheet_page.h"

#include "core/analysis/explanation/symbols.h"
#include "core/base/number_text.h"
#include "core/base/translation.h"
#include "core/teaching/worksheets/worksheet_wording.h"

#include <array>

namespace neuronlab {
namespace {

using Part = StepColumn::Part;
using Texts = std::vector<std::string>;

constexpr double stepsHeight = 158;
constexpr std::size_t resultsOnAPage = 50;

std::string wholeText(std::int64_t number) {
    return std::to_string(number);
}

void append(Texts& texts, const Texts& more) {
    texts.insert(texts.end(), more.begin(), more.end());
}

Texts parameterNames(const WorksheetPlan& plan) {
    Texts names(plan.setup.network.parameters.size());
    for (std::size_t index = 0; index < names.size(); ++index) {
        names[index] =
            parameterName(plan.setup.network, *plan.setup.examples, index, plan.notation);
    }
    return names;
}

Texts parameterTexts(std::vector<double> parameters, Notation notation) {
    parameters.back() = shownThreshold(parameters.back(), notation);
    Texts texts(parameters.size());
    std::ranges::transform(parameters, texts.begin(), [](double v) { return numberText(v); });
    return texts;
}

SheetTable rowsOf(const WorksheetPlan& plan) {
    const Examples& examples = *plan.setup.examples;
    SheetTable table{.headings = {tr("row")},
                     .columnWidth = examples.features.size() > 2 ? 9 : 11.5,
                     .lineHeight = examples.training.size() > 8 ? 4.5 : 5.4};
    for (std::size_t input = 0; input < examples.features.size(); ++input) {
        table.headings.push_back(inputSymbol(examples, input));
    }
    table.headings.emplace_back(tr("target"));
    for (const std::uint32_t row : examples.training) {
        Texts cells{wholeText(row + 1)};
        for (const double input : examples.row(row)) {
            cells.push_back(numberText(input));
        }
        cells.push_back(numberText(plan.settings.conventions.code(examples.classOf(row) != 0)));
        table.lines.push_back({std::move(cells)});
    }
    return table;
}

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
        append(table.headings, {tr("wrong"), tr("keep")});
    }
    table.columnWidth = sheetWidth / static_cast<double>(table.headings.size());
    return table;
}

/// The empty table is the same for every exercise but for its first line, the start.
SheetTable stepsOf(const Worksheets& sheets, const Exercise& exercise, Booklet booklet) {
    const WorksheetPlan& plan = sheets.plan;
    const bool isKey = booklet == Booklet::Key;
    const bool hasPocket = plan.settings.rule == Rule::Pocket;
    const std::vector<std::size_t> columns = columnsToWrite(plan, exercise.steps);
    SheetTable table = headOf(exercise.steps, columns, hasPocket);
    table.lineHeight = std::min(8.0, stepsHeight / static_cast<double>(sheets.order.size() + 3));

    Texts start = parameterTexts(exercise.start, plan.notation);
    start.resize(start.size() - (plan.learnsThreshold() ? 0 : 1));
    start.insert(start.begin(), columns.size() - start.size(), "");
    start.front() = tr("start");
    if (hasPocket) {
        append(start, {isKey ? wholeText(exercise.wrongAtStart) : "", tr("yes")});
    }
    table.lines.push_back({start});

    const std::size_t rows = plan.setup.examples->training.size();
    for (std::size_t step = 0; step < (isKey ? exercise.effects.size() : sheets.order.size());
         ++step) {
        SheetTable::Line line{
            .cells = {std::to_string(step / rows + 1), wholeText(sheets.order[step] + 1)},
            .opensBlock = step % rows == 0};
        if (isKey) {
            const StepEffect& effect = exercise.effects[step];
            line.cells.clear();
            line.isBold = effect.updated;
            for (const std::size_t index : columns) {
                line.cells.push_back(numberText(exercise.steps.lines[step].cells[index]));
            }
            if (hasPocket && effect.updated) {
                append(line.cells,
                       {wholeText(effect.wrong), effect.pocketed ? tr("yes") : tr("no")});
            }
        }
        line.cells.resize(table.headings.size());
        table.lines.push_back(std::move(line));
    }
    return table;
}

/// What a student hands in. The labels are mathematics.
std::vector<SheetField> answersOf(const WorksheetPlan& plan, const Exercise& exercise) {
    const Texts names = parameterNames(plan);
    const Texts values = parameterTexts(exercise.result, plan.notation);
    std::vector<SheetField> answers;
    answers.reserve(names.size() + 2);
    for (std::size_t index = 0; index < names.size() - (plan.learnsThreshold() ? 0 : 1); ++index) {
        answers.push_back({names[index], values[index]});
    }
    answers.push_back({tr("updates"), wholeText(exercise.updates)});
    answers.push_back(plan.converges ? SheetField{tr("epochs"), wholeText(exercise.epochs)}
                                     : SheetField{tr("wrong"), wholeText(exercise.wrong)});
    return answers;
}

SheetPage exercisePage(const Worksheets& sheets, std::size_t index, Booklet booklet) {
    const WorksheetPlan& plan = sheets.plan;
    const Exercise& exercise = sheets.exercises[index];
    const bool isKey = booklet == Booklet::Key;
    SheetPage page{.title =
                       isKey ? tr("Key to exercise %1", index + 1) : tr("Exercise %1", index + 1),
                   .asksName = !isKey,
                   .instructions = instructionsFor(plan, exercise, booklet),
                   .rows = rowsOf(plan),
                   .diagram = diagramOf(plan, exercise),
                   .plot = plotOf(plan, exercise, isKey),
                   .table = stepsOf(sheets, exercise, booklet),
                   .answers = answersOf(plan, exercise),
                   .footer = footerFor(plan)};
    for (SheetField& answer : page.answers) {
        answer.value = isKey ? answer.value : "";
    }
    return page;
}

SheetPage resultsPage(const Worksheets& sheets, std::size_t first) {
    const WorksheetPlan& plan = sheets.plan;
    const std::size_t end = std::min(sheets.exercises.size(), first + resultsOnAPage);
    SheetTable table{.headings = {tr("exercise")}, .lineHeight = 4.7};
    append(table.headings, parameterNames(plan));
    const std::vector<SheetField> asked = answersOf(plan, sheets.exercises[first]);
    table.groups = {
        {"", 1}, {tr("start"), table.headings.size() - 1}, {tr("result"), asked.size()}};
    for (const SheetField& answer : asked) {
        table.headings.push_back(answer.label);
    }
    table.columnWidth = sheetWidth / static_cast<double>(table.headings.size());
    for (std::size_t index = first; index < end; ++index) {
        Texts cells{std::to_string(index + 1)};
        append(cells, parameterTexts(sheets.exercises[index].start, plan.notation));
        for (const SheetField& answer : answersOf(plan, sheets.exercises[index])) {
            cells.push_back(answer.value);
        }
        table.lines.push_back({.cells = std::move(cells), .opensBlock = index % 5 == 0});
    }
    return {.title = tr("All results"), .table = std::move(table), .footer = footerFor(plan)};
}

} // namespace

std::vector<SheetPage> pagesOf(const Worksheets& sheets, Booklet booklet) {
    const std::size_t count = sheets.exercises.size();
    std::vector<SheetPage> pages;
    pages.reserve(count + count / resultsOnAPage + 1);
    for (std::size_t index = 0; index < count; ++index) {
        pages.push_back(exercisePage(sheets, index, booklet));
    }
    for (std::size_t first = 0; booklet == Booklet::Key && first < count; first += resultsOnAPage) {
        pages.push_back(resultsPage(sheets, first));
    }
    return pages;
}

} // namespace neuronlab
