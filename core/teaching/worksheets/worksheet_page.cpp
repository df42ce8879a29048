#include "core/teaching/worksheets/worksheet_page.h"

#include "core/analysis/explanation/symbols.h"
#include "core/base/number_text.h"
#include "core/base/translation.h"
#include "core/teaching/worksheets/worksheet_tables.h"
#include "core/teaching/worksheets/worksheet_wording.h"

#include <fmt/format.h>

namespace neuronlab {
namespace {

using Texts = std::vector<std::string>;

constexpr std::size_t linesOfAList = 50;
constexpr std::size_t resultsAcross = 12;
constexpr double listLineHeight = 4.7;
constexpr int longestName = 80;

SheetTable rowsOf(const WorksheetPlan& plan) {
    const Examples& examples = *plan.setup.examples;
    const std::size_t outputs = plan.setup.network.outputs();
    SheetTable table{.headings = {tr("row")},
                     .columnWidth = examples.features.size() + outputs > 3 ? 9 : 11.5,
                     .lineHeight = examples.training.size() > 8 ? 4.5 : 5.4};
    for (std::size_t input = 0; input < examples.features.size(); ++input) {
        table.headings.push_back(inputSymbol(examples, input));
    }
    for (std::size_t output = 0; output < outputs; ++output) {
        table.headings.push_back(outputs == 1 ? tr("target") : subscripted(tr("target"), output));
    }
    for (const std::uint32_t row : examples.training) {
        Texts cells{std::to_string(row + 1)};
        for (const double input : examples.row(row)) {
            cells.push_back(numberText(input));
        }
        for (const double target : plan.targetsOf(row)) {
            cells.push_back(numberText(target));
        }
        table.lines.push_back({std::move(cells)});
    }
    return table;
}

/// What an exercise ends with. The labels are mathematics.
std::vector<SheetField> resultOf(const WorksheetPlan& plan, const Exercise& exercise) {
    const std::vector<double> weights = plan.shown(exercise.result);
    std::vector<SheetField> fields;
    for (const std::size_t place : plan.learned()) {
        fields.push_back({plan.nameOf(place), plan.descends() ? writtenText(weights[place])
                                                              : numberText(weights[place])});
    }
    if (!plan.descends()) {
        fields.push_back({tr("updates"), std::to_string(exercise.updates)});
        fields.push_back(plan.converges
                             ? SheetField{tr("epochs"), std::to_string(exercise.epochs)}
                             : SheetField{trLater("wrong", "a count of rows").translated(),
                                          std::to_string(exercise.wrong)});
    }
    return fields;
}

/// For the foot of the page. A descent's weights are the last cells of its table.
std::vector<SheetField> answersOf(const WorksheetPlan& plan, const Exercise& exercise) {
    if (!plan.descends()) {
        return resultOf(plan, exercise);
    }
    std::vector<SheetField> losses;
    const HandRun& run = exercise.descent;
    for (std::size_t step = 0; writesLoss(plan) && step < run.size(); ++step) {
        const std::string_view loss = plan.writing.book().loss;
        losses.push_back({run.size() == 1 ? std::string(loss) : subscripted(loss, step),
                          writtenText(run[step].loss)});
    }
    return losses;
}

std::string studentOf(const Worksheets& sheets, std::size_t exercise) {
    if (exercise >= sheets.students.size()) {
        return {};
    }
    const auto& [name, id] = sheets.students[exercise];
    return id.empty() || id == name || name.empty()
               ? asText(name.empty() ? id : name, longestName)
               : fmt::format("{} ({})", asText(name, longestName), asText(id));
}

/// A long table goes over several pages.
void addList(std::vector<SheetPage>& pages, const Worksheets& sheets, const std::string& title,
             const SheetTable& whole) {
    for (std::size_t index = 0; index < whole.lines.size(); ++index) {
        if (index % linesOfAList == 0) {
            const SheetTable head{.groups = whole.groups,
                                  .headings = whole.headings,
                                  .columnWidth =
                                      sheetWidth / static_cast<double>(whole.headings.size()),
                                  .lineHeight = listLineHeight,
                                  .isText = whole.isText};
            pages.push_back({.title = title,
                             .tables = {head},
                             .footer = setNameOf(sheets.plan),
                             .paper = sheets.paper});
        }
        pages.back().tables.front().lines.push_back({whole.lines[index].cells, index % 5 == 0});
    }
}

SheetTable classListOf(const Worksheets& sheets) {
    SheetTable table{.headings = {tr("exercise"), tr("name"), tr("id")}, .isText = true};
    for (const auto& [name, id] : sheets.students) {
        table.lines.push_back({{std::to_string(table.lines.size() + 1), name, id}});
    }
    return table;
}

/// From the `first` of the results on. A lone neuron leaves room for its start.
SheetTable resultsOf(const Worksheets& sheets, std::size_t first) {
    const WorksheetPlan& plan = sheets.plan;
    const Network& network = plan.setup.network;
    const std::size_t starts = network.isOneNeuron() ? network.parameters.size() : 0;
    const std::vector<SheetField> labels = resultOf(plan, sheets.exercises.front());
    const std::size_t end = std::min(labels.size(), first + resultsAcross);
    SheetTable table{.groups = {{"", 1}, {tr("start"), starts}, {tr("result"), end - first}},
                     .headings = {tr("exercise")}};
    std::erase_if(table.groups, [](const SheetTable::Group& group) { return group.columns == 0; });
    for (std::size_t place = 0; place < starts; ++place) {
        table.headings.push_back(plan.nameOf(place));
    }
    for (std::size_t index = first; index < end; ++index) {
        table.headings.push_back(labels[index].label);
    }
    for (const Exercise& exercise : sheets.exercises) {
        Texts cells = parameterTexts(plan, exercise.start);
        cells.resize(starts);
        cells.insert(cells.begin(), std::to_string(table.lines.size() + 1));
        const std::vector<SheetField> result = resultOf(plan, exercise);
        for (std::size_t index = first; index < end; ++index) {
            cells.push_back(result[index].value);
        }
        table.lines.push_back({std::move(cells)});
    }
    return table;
}

} // namespace

SheetPage pageOf(const Worksheets& sheets, std::size_t exercise, Booklet booklet) {
    const WorksheetPlan& plan = sheets.plan;
    const Exercise& its = sheets.exercises[exercise];
    const bool isKey = booklet == Booklet::Key;
    SheetPage page{.title = isKey ? tr("Key to exercise %1", exercise + 1)
                                  : tr("Exercise %1", exercise + 1),
                   .asksName = !isKey,
                   .student = studentOf(sheets, exercise),
                   .instructions = instructionsFor(sheets, its, booklet),
                   .rows = rowsOf(plan),
                   .diagram = diagramOf(plan, its),
                   .plot = plan.descends() ? Drawing{} : plotOf(plan, its, isKey),
                   .tables = plan.descends() ? descentTables(sheets, its, booklet)
                                             : std::vector{stepNeuronTable(sheets, its, booklet)},
                   .answers = answersOf(plan, its),
                   .footer = setNameOf(plan),
                   .paper = sheets.paper};
    for (SheetField& answer : page.answers) {
        answer.value = isKey ? answer.value : "";
    }
    return page;
}

std::vector<SheetPage> pagesOf(const Worksheets& sheets, Booklet booklet) {
    std::vector<SheetPage> pages;
    pages.reserve(sheets.exercises.size());
    for (std::size_t index = 0; index < sheets.exercises.size(); ++index) {
        pages.push_back(pageOf(sheets, index, booklet));
    }
    if (booklet == Booklet::Key) {
        addList(pages, sheets, tr("Who has which exercise"), classListOf(sheets));
        for (std::size_t first = 0; first < sheets.plan.learned().size(); first += resultsAcross) {
            addList(pages, sheets, tr("All results"), resultsOf(sheets, first));
        }
    }
    return pages;
}

} // namespace neuronlab
