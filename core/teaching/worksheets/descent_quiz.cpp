#include "core/teaching/worksheets/descent_quiz.h"

#include "core/analysis/explanation/symbols.h"
#include "core/base/translation.h"
#include "core/teaching/worksheets/descent_answers.h"
#include "core/teaching/worksheets/slip_remarks.h"

#include <fmt/format.h>

namespace neuronlab {
namespace {

using Kind = MarkedCell::Kind;

std::string methodFor(Kind kind) {
    return sentences({kind == Kind::Net      ? tr("Check each product, and the signs.")
                      : kind == Kind::Output ? tr("Check each product, and then the activation.")
                      : kind == Kind::Loss   ? tr("Check the loss against its formula.")
                      : kind == Kind::Weight ? tr("Check the change, and add it to the old value.")
                                             : tr("Check each factor, and the signs."),
                      tr("A mistake in an earlier number carries on into this one.")});
}

/// `error` is the word for it.
std::string nameOf(const MarkedCell& cell, const WorksheetPlan& plan, const std::string& error) {
    const Network& network = plan.setup.network;
    const std::string neuron = neuronName(network, cell.neuron);
    const auto ofNeuron = [&](std::string_view symbol) {
        return network.isOneNeuron() ? std::string(symbol) : fmt::format("{}({})", symbol, neuron);
    };
    switch (cell.kind) {
    case Kind::Net:
        return ofNeuron(plan.writing.book().net);
    case Kind::Output:
        return neuronName(network, cell.neuron);
    case Kind::Loss:
        return std::string(plan.writing.book().loss);
    case Kind::Error:
        return ofNeuron(error);
    case Kind::Delta:
        return ofNeuron(plan.writing.book().delta);
    case Kind::Weight:
        break;
    }
    return plan.nameOf(cell.parameter);
}

std::string partOf(const MarkedCell& cell, const Worksheets& sheets) {
    const std::size_t step = cell.step + 1;
    const std::uint32_t row = sheets.order[cell.step] + 1;
    if (sheets.plan.setup.network.isOneNeuron()) {
        return tr("Step %1, on row %2, and the weights after it", step, row);
    }
    return cell.kind == Kind::Weight ? tr("Step %1, on row %2: the weights after it", step, row)
           : cell.kind < Kind::Error ? tr("Step %1, on row %2: forward", step, row)
                                     : tr("Step %1, on row %2: backward", step, row);
}

} // namespace

std::vector<QuizPart> descentQuiz(const Worksheets& sheets, const Exercise& exercise) {
    const WorksheetPlan& plan = sheets.plan;
    const HandTask task{plan, sheets.order, plan.shown(exercise.start)};
    const std::vector<MarkedCell> cells = markedCellsOf(plan);
    const std::vector<Answered> right = answersTo(task, cells);
    std::vector<QuizPart> parts;
    for (std::size_t index = 0; index < cells.size(); ++index) {
        const MarkedCell& cell = cells[index];
        if (std::string title = partOf(cell, sheets);
            parts.empty() || parts.back().title != title) {
            parts.push_back({std::move(title)});
        }
        parts.back().blanks.push_back(
            {.name = nameOf(cell, plan, tr("error")),
             .heading = fmt::format("step {} {}", cell.step + 1, nameOf(cell, plan, "error")),
             .right = {right[index].value, right[index].tolerance()},
             .method = methodFor(cell.kind)});
    }
    for (const DescentSlip slip : everySlip()) {
        const std::vector<Answered> slipped = answersTo(task, cells, slip);
        std::size_t index = 0;
        bool isNamed = false;
        for (auto part = parts.begin(); part != parts.end() && !isNamed; ++part) {
            for (QuizBlank& blank : part->blanks) {
                if (const Answered& wrong = slipped[index]; right[index++].refuses(wrong)) {
                    blank.addSlip({wrong.value, wrong.tolerance(), remarkOn(slip, plan)});
                    isNamed = true;
                }
            }
        }
    }
    return parts;
}

} // namespace neuronlab
