#include "core/analysis/explanation/symbols.h"
#include "core/base/translation.h"
#include "core/teaching/worksheets/worksheet_tables.h"

namespace neuronlab {
namespace {

using Texts = std::vector<std::string>;

constexpr std::size_t mostColumns = 13; ///< That leave a hand room for −0.1234.
constexpr double widestColumn = 24;
constexpr double tallestLine = 8.5;
constexpr double tablesHeight = 150;

/// As one of so many that stand side by side.
void fitAcross(SheetTable& table, std::size_t abreast = 1) {
    const double width = (sheetWidth + sheetGutter) / static_cast<double>(abreast) - sheetGutter;
    table.columnWidth = std::min(widestColumn, width / static_cast<double>(table.headings.size()));
}

/// Makes the tables of one exercise, empty or filled in.
class Tabulator {
public:
    Tabulator(const Worksheets& sheets, const Exercise& exercise, Booklet booklet)
        : plan_(sheets.plan), rows_(sheets.order), run_(exercise.descent),
          start_(parameterTexts(plan_, exercise.start)), isKey_(booklet == Booklet::Key) {}

    /// The weights get a table of their own if one would be too wide.
    std::vector<SheetTable> ofNeuron() const {
        SheetTable signals = byStep();
        addSignals(signals);
        const bool isWide = signals.headings.size() + 2 * plan_.learned().size() > mostColumns;
        SheetTable weights = isWide ? byStep() : signals;
        addWeights(weights);
        fitAcross(weights);
        if (!isWide) {
            return {weights};
        }
        fitAcross(signals);
        signals.lines.erase(signals.lines.begin());
        return {signals, weights};
    }

    std::vector<SheetTable> ofNetwork() const {
        std::vector<SheetTable> tables = weights();
        for (SheetTable& list : tables) {
            fitAcross(list, tables.size());
        }
        fitAcross(*tables.insert(tables.begin(), neurons()));
        return tables;
    }

private:
    SheetTable neurons() const {
        const Network& network = plan_.setup.network;
        SheetTable table{.groups = {{"", 1}}, .headings = {tr("neuron")}};
        for (const NeuronId id : network.neurons()) {
            table.lines.push_back({{neuronName(network, id)}, id.index == 0});
        }
        for (std::size_t step = 0; step < run_.size(); ++step) {
            const Texts headings = headingsOfNeuron(tr("output"));
            table.groups.push_back(
                {tr("step %1, on row %2", step + 1, rows_[step] + 1), headings.size()});
            append(table.headings, headings);
            auto line = table.lines.begin();
            for (const NeuronId id : network.neurons()) {
                append((line++)->cells, cellsOf(run_[step].layers[id.layer][id.index]));
            }
        }
        return table;
    }

    /// In several lists side by side, where one would be too long.
    std::vector<SheetTable> weights() const {
        const std::vector<std::size_t> learned = plan_.learned();
        SheetTable head{.groups = {{"", 2}}, .headings = {tr("weight"), tr("start")}};
        for (std::size_t step = 0; step < run_.size(); ++step) {
            head.groups.push_back({tr("step %1", step + 1), 2});
            append(head.headings, {tr("change"), tr("after")});
        }
        std::vector<SheetTable> lists(
            std::min(mostColumns / head.headings.size(), (learned.size() + 9) / 10), head);
        const std::size_t length = (learned.size() + lists.size() - 1) / lists.size();
        for (std::size_t index = 0; index < learned.size(); ++index) {
            const std::size_t place = learned[index];
            Texts cells{plan_.nameOf(place), start_[place]};
            for (const HandStep& step : run_) {
                append(cells, {cell(step.changes[place]), cell(step.after[place])});
            }
            SheetTable& list = lists[index / length];
            list.isBeside = index >= length;
            list.lines.push_back({std::move(cells)});
        }
        return lists;
    }

    static void append(Texts& texts, const Texts& more) {
        texts.insert(texts.end(), more.begin(), more.end());
    }

    std::string cell(double value) const { return isKey_ ? writtenText(value) : ""; }

    Texts withoutUnused(Texts all) const {
        if (!writesDelta(plan_)) {
            all.pop_back();
        }
        if (!writesNet(plan_)) {
            all.erase(all.begin());
        }
        return all;
    }

    Texts headingsOfNeuron(const std::string& output) const {
        const TextbookDefinition& book = plan_.writing.book();
        return withoutUnused({std::string(book.net), output, tr("error"), std::string(book.delta)});
    }

    Texts cellsOf(const HandNeuron& neuron) const {
        return withoutUnused(
            {cell(neuron.net), cell(neuron.output), cell(neuron.error), cell(neuron.delta)});
    }

    /// Its first line is the start.
    SheetTable byStep() const {
        SheetTable table{.groups = {{"", 2}},
                         .headings = {tr("step"), tr("row")},
                         .lines = {{{tr("start"), ""}}}};
        for (std::size_t step = 0; step < run_.size(); ++step) {
            table.lines.push_back({{std::to_string(step + 1), std::to_string(rows_[step] + 1)},
                                   step % plan_.setup.examples->training.size() == 0});
        }
        return table;
    }

    void addSignals(SheetTable& table) const {
        const Texts headings = headingsOfNeuron("y");
        table.groups.push_back({tr("neuron"), headings.size()});
        append(table.headings, headings);
        for (std::size_t step = 0; step < run_.size(); ++step) {
            append(table.lines[step + 1].cells, cellsOf(run_[step].layers[0][0]));
        }
    }

    void addWeights(SheetTable& table) const {
        const std::vector<std::size_t> learned = plan_.learned();
        const auto addGroup = [&](const std::string& title, const std::string& prefix,
                                  std::vector<double> HandStep::* numbers) {
            table.groups.push_back({title, learned.size()});
            for (const std::size_t place : learned) {
                table.headings.push_back(prefix + plan_.nameOf(place));
                for (std::size_t step = 0; step < run_.size(); ++step) {
                    table.lines[step + 1].cells.push_back(cell((run_[step].*numbers)[place]));
                }
            }
        };
        addGroup(tr("changes"), "Δ", &HandStep::changes);
        Texts& first = table.lines.front().cells;
        first.resize(table.headings.size());
        first.insert(first.end(), start_.begin(), start_.begin() + std::ssize(learned));
        addGroup(tr("after the step"), "", &HandStep::after);
    }

    const WorksheetPlan& plan_;
    const std::vector<std::uint32_t>& rows_;
    const HandRun& run_;
    Texts start_;
    bool isKey_;
};

} // namespace

std::vector<SheetTable> descentTables(const Worksheets& sheets, const Exercise& exercise,
                                      Booklet booklet) {
    const Tabulator tabulator(sheets, exercise, booklet);
    std::vector<SheetTable> tables =
        sheets.plan.setup.network.isOneNeuron() ? tabulator.ofNeuron() : tabulator.ofNetwork();
    double lines = 0;
    for (const SheetTable& table : tables) {
        lines += table.isBeside ? 0 : static_cast<double>(table.height());
    }
    for (SheetTable& table : tables) {
        table.lineHeight = std::min(tallestLine, tablesHeight / lines);
        for (SheetTable::Line& line : table.lines) {
            line.cells.resize(table.headings.size());
        }
    }
    return tables;
}

} // namespace neuronlab
