#include "core/analysis/explanation/explanation.h"

#include "core/analysis/explanation/forward_lines.h"
#include "core/analysis/explanation/network_explanation.h"
#include "core/analysis/explanation/update_lines.h"
#include "core/base/number_text.h"
#include "core/base/translation.h"

#include <fmt/format.h>

namespace neuronlab {
namespace {

/// The line that takes the error to the rule's signal, where they are not the same.
std::optional<Formula> signalLine(const State& state, const RowTrace& row) {
    if (movesBySign(state.settings) && row.signal != 0) {
        return Formula(tr("Sign"), Phase::Compare).add(tr("sign of the error")).equals(row.signal);
    }
    Formula line(tr("Slope"), Phase::Compare);
    if (state.settings.rule == Rule::Gradient && state.settings.loss == Loss::CrossEntropy) {
        return line.add(tr("cancels out of the cross-entropy's gradient"), Tone::Quiet);
    }
    if (!usesSlope(state)) {
        return std::nullopt;
    }
    const ActivationDefinition& activation = definitionOf(state.network.layers.back().activation);
    if (!activation.slopeFormula.empty()) {
        line.add(fmt::format(fmt::runtime(activation.slopeFormula), "y") + " = ");
        line.add(slopeText(line, state.network.layers.back().activation,
                           row.outcome.response.output, row.slope));
    } else if (row.slope == 0) {
        line.add(tr("%1 is flat here, so the slope", activation.label.translated()));
    } else {
        line.add(row.outcome.response.output > 0 ? tr("y is above 0, so the slope")
                                                 : tr("y is not above 0, so the slope"));
    }
    return line.equals(row.slope);
}

std::vector<Formula> rowLines(const Subject& subject, const ShownRow& shownRow,
                              const RowTrace& row) {
    const ForwardLines forward(subject, shownRow, {});
    std::vector<Formula> lines{forward.sum(), forward.output()};
    if (subject.state.settings.rule == Rule::Hebb) {
        lines.emplace_back(tr("Hebb"), Phase::Compare)
            .add(tr("y plays no part: target"))
            .equals(row.signal);
    } else {
        lines.push_back(forward.error());
    }
    if (auto line = signalLine(subject.state, row)) {
        lines.push_back(std::move(*line));
    }
    return lines;
}

/// Each of the first rows on one line.
std::vector<Formula> batchLines(const Subject& subject, const StepTrace& trace) {
    std::vector<Formula> lines;
    lines.emplace_back(tr("Signal"), Phase::Pick).add(signalMeaning(subject));
    for (std::size_t i = 0; i < std::min(trace.rows.size(), mostRowsWritten); ++i) {
        const RowTrace& row = trace.rows[i];
        const ShownRow shownRow = focusOn(row, subject.state, subject.examples);
        Formula line =
            ForwardLines(subject, shownRow, {}).sum(tr("Row %1", groupedText(row.row + 1)));
        line.add(",  ").add("y").equals(shownRow.of({}).output);
        line.add(",  ")
            .add(tr("target %1", line.number(row.outcome.target)))
            .add(",  ")
            .add(subject.delta());
        lines.push_back(line.equals(subject.shownSignal(row.signal),
                                    shownRow.wrong ? Tone::Wrong : Tone::Result));
    }
    if (trace.batch > mostRowsWritten) {
        lines.emplace_back("", Phase::Sum)
            .addWords(tr("… and %1 more. Each update uses Σ δ × x over all of them.",
                         trace.batch - mostRowsWritten),
                      Tone::Quiet);
    }
    return lines;
}

/// The diagram has the weights that are still learning, so the pocket's stand here.
void addPocketLine(std::vector<Formula>& lines, const Subject& subject) {
    const std::optional<Pocket>& pocket = subject.state.pocket;
    if (!pocket) {
        return;
    }
    Formula& line = lines.emplace_back(tr("Pocket"), Phase::Update);
    const std::size_t inputs = subject.state.network.inputs;
    for (std::size_t i = 0; i < std::min(inputs, subject.mostInputs); ++i) {
        line.add(fmt::format("{} = {}{}", subscripted("w", i), numberText(pocket->parameters[i]),
                             numberSeparator()),
                 Tone::Quiet);
    }
    line.add(fmt::format("{}{} = {}", inputs > subject.mostInputs ? "… " : "",
                         thresholdSymbol(subject.notation),
                         numberText(shownThreshold(pocket->parameters.back(), subject.notation))),
             Tone::Quiet);
}

std::string titleOf(const ShownRow& shownRow) {
    return shownRow.row ? tr("row %1", groupedText(*shownRow.row + 1)) : tr("inputs of your own");
}

} // namespace

Explanation explainStep(const Subject& subject, const StepTrace& trace) {
    const ShownDigits digits(subject.writing.digits);
    const ShownRow shownRow = focusOn(trace.rows.front(), subject.state, subject.examples);
    Explanation explanation{trace.batch > 1 ? trn("%n row at once", "%n rows at once", trace.batch)
                                            : titleOf(shownRow)};
    std::vector<Formula>& lines = explanation.lines;
    if (!subject.state.network.isOneNeuron()) {
        lines = networkStepLines(subject, trace);
        return explanation;
    }
    lines = trace.batch > 1 ? batchLines(subject, trace)
                            : rowLines(subject, shownRow, trace.rows.front());
    if (subject.state.settings.correctsMistakes() && trace.batch == 1 && !shownRow.wrong) {
        lines.emplace_back(tr("Update"), Phase::Update)
            .addWords(tr("None: the answer is right, so nothing changes."), Tone::Quiet);
    } else {
        addRateLine(lines, subject, trace);
        addUpdateLines(lines, subject, trace, shownRow, {}, tr("Update"));
    }
    addPocketLine(lines, subject);
    return explanation;
}

Explanation explainAnswer(const Subject& subject, const ShownRow& shownRow) {
    const ShownDigits digits(subject.writing.digits);
    if (!subject.state.network.isOneNeuron()) {
        return {titleOf(shownRow), networkAnswerLines(subject, shownRow)};
    }
    const ForwardLines forward(subject, shownRow, {});
    Explanation explanation{titleOf(shownRow), {forward.sum(), forward.output()}};
    if (subject.examples.classifies() &&
        subject.state.network.neuron().activation != Activation::Step) {
        explanation.lines.push_back(forward.verdict());
    }
    if (!shownRow.targets.empty()) {
        explanation.lines.push_back(forward.error());
    }
    addPocketLine(explanation.lines, subject);
    return explanation;
}

} // namespace neuronlab
