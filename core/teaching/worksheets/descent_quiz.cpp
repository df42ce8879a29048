#include "core/teaching/worksheets/descent_quiz.h"

#include "core/analysis/explanation/symbols.h"
#include "core/base/number_text.h"
#include "core/base/translation.h"
#include "core/teaching/worksheets/descent_answers.h"

#include <fmt/format.h>

namespace neuronlab {
namespace {

using Kind = MarkedCell::Kind;

std::string remarkOn(DescentSlip slip, const WorksheetPlan& plan) {
    const bool biased = plan.notation == Notation::Bias;
    const std::string_view threshold = thresholdSymbol(plan.notation);
    const std::string_view delta = plan.writing.book().delta;
    switch (slip) {
    case DescentSlip::None:
        break;
    case DescentSlip::ThresholdUnchanged:
        return tr("%1 learns too, whatever the inputs are.", threshold);
    case DescentSlip::ThresholdWrongWay:
        return tr("$%1$ moved the wrong way. It changes like a weight whose input is $%2$.",
                  threshold, numberText(biased ? 1 : -1));
    case DescentSlip::ChangeReversed:
        return tr("The sign is reversed.");
    case DescentSlip::RateLeftOut:
        return tr("The rate is left out. Each change is multiplied by %1.",
                  numberText(plan.settings.rate));
    case DescentSlip::InputLeftOut:
        return tr("The input is left out. Each change is multiplied by that weight's own input.");
    case DescentSlip::NewWeightsOnWayBack:
        return tr("That uses the weights after their update. The way back uses the old ones: "
                  "nothing changes until every %1 is known.",
                  delta);
    case DescentSlip::WeightsLeftOutOnWayBack:
        return tr("The weights are left out. Each %1 comes back through the weight of its wire.",
                  delta);
    case DescentSlip::PathsLeftOut:
        return tr("That is only the first path. Add up every wire that leaves the neuron.");
    case DescentSlip::SlopeLeftOut:
        return tr("The activation's slope is left out.");
    case DescentSlip::SlopeOfNet:
        return tr("The slope is worked out from the neuron's output, not from $%1$.",
                  plan.writing.book().net);
    case DescentSlip::SlopeWithCrossEntropy:
        return tr("With cross-entropy, an output has no slope in its %1.", delta);
    case DescentSlip::HalfMisplaced:
        return plan.settings.loss == Loss::Squared
                   ? tr("The ½ is left out.")
                   : tr("This loss has no ½, so an output's %1 has a factor of 2.", delta);
    case DescentSlip::ErrorReversed:
        return plan.isUphill
                   ? tr("The error's sign is reversed. It is y − target, not target − y.")
                   : tr("The error's sign is reversed. It is target − y, not y − target.");
    case DescentSlip::OldWeightsKept:
        return tr("That uses the starting weights. Each step begins where the last one ended.");
    case DescentSlip::ThresholdLeftOut:
        return biased ? tr("The bias is left out.")
                      : tr("The threshold is left out. It is subtracted first.");
    case DescentSlip::ThresholdReversed:
        return biased ? tr("The bias is added, not subtracted.")
                      : tr("The threshold is subtracted, not added.");
    case DescentSlip::ActivationLeftOut:
        return tr("The activation is left out.");
    }
    return {};
}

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
