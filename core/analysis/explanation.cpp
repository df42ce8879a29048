#include "core/analysis/explanation.h"

#include "core/base/decimal.h"
#include "core/base/number_text.h"
#include "core/model/pencil.h"
#include "core/training/names.h"

#include <fmt/core.h>

#include <cmath>

namespace neuronlab {
namespace {

constexpr std::size_t mostRowsWritten = 8;

std::string_view functionName(Activation activation) {
    return activation == Activation::Relu ? "ReLU" : nameOf(activation);
}

struct Joining {
    std::string_view label, open, between, close;
};

Joining joiningOf(Combine combine) {
    switch (combine) {
    case Combine::Sum:
        return {"Sum", "", " + ", ""};
    case Combine::Product:
        return {"Product", "(", ") × (", ")"};
    case Combine::Min:
        return {"Min", "min(", ", ", ")"};
    case Combine::Max:
        return {"Max", "max(", ", ", ")"};
    case Combine::And:
        return {"AND", "[", " > 0] and [", " > 0]"};
    case Combine::Or:
        return {"OR", "[", " > 0] or [", " > 0]"};
    }
    return {};
}

/// A factor that will be subtracted from `other`, with the digits that the difference needs.
std::string factorNear(Formula& line, double value, double other) {
    std::string usual = line.factor(value);
    const double gap = std::abs(value - other);
    if (isShownExactly(value) || !std::isnormal(gap) || gap >= std::abs(value) / 100) {
        return usual;
    }
    const int shared = leadingPlace(std::abs(value)) - leadingPlace(gap);
    const std::string text = numberText(value, std::min(shared + 3, 12));
    return value < 0 ? "(" + text + ")" : text;
}

/// Writes the lines for one neuron in one textbook's notation.
class Writer {
public:
    explicit Writer(const Subject& subject)
        : subject_(subject), settings_(subject.state.settings),
          neuron_(subject.state.network.neuron()), bias_(subject.notation == Notation::Bias),
          threshold_(neuron_.weights.size()) {}

    Response shown(const Response& response) const {
        return shownResponse(response, neuron_, settings_.conventions.arithmetic);
    }

    Formula sum(std::span<const double> inputs, const Response& response,
                std::string_view label = {}) const {
        const Joining joining = joiningOf(neuron_.combine);
        Formula line(std::string(label.empty() ? joining.label : label), Phase::Sum);
        const bool bracketed =
            bias_ && (neuron_.combine == Combine::And || neuron_.combine == Combine::Or);
        const std::string open = (bracketed ? "(" : "") + std::string(joining.open);
        for (std::size_t i = 0; i < inputs.size(); ++i) {
            line.add(i == 0 ? open : std::string(joining.between));
            if (i == subject_.mostInputs) {
                line.add("…", Tone::Quiet);
                break;
            }
            const double weight = neuron_.weights[i];
            const bool leads = i == 0 || neuron_.combine != Combine::Sum;
            const std::string first = leads ? line.number(weight) : line.factor(weight);
            line.add(first + " × " + line.factor(inputs[i]), Tone::Plain, i);
        }
        line.add(std::string(joining.close) + (bracketed ? ")" : ""));
        if (bias_) {
            line.add(" + ").add(line.factor(0 - neuron_.threshold), Tone::Plain, threshold_);
        }
        return line.equals(bias_ ? response.net : response.sum);
    }

    /// From the sum to y.
    Formula output(const Response& response) const {
        if (neuron_.activation == Activation::Step) {
            return comparison(response);
        }
        Formula line("Output", Phase::Compare);
        const bool linear = neuron_.activation == Activation::Linear;
        line.add("y");
        if (!linear || !bias_) {
            line.add(linear ? " = " : fmt::format(" = {}(", functionName(neuron_.activation)));
            line.add(line.number(bias_ ? response.net : response.sum));
            if (!bias_) {
                line.add(" − ").add(line.factor(neuron_.threshold), Tone::Plain, threshold_);
            }
            line.add(linear ? "" : ")");
        }
        if (isCurved() && response.net != 0) {
            line.markRounded();
        }
        return line.equals(response.output);
    }

    /// Which class a smooth output stands for.
    Formula verdict(const Response& response) const {
        const double cut = cutOf(neuron_.activation, settings_.conventions.outputs).output;
        Formula line("Class", Phase::Compare);
        if (response.output == cut && !response.tie) { // Too near for y's digits to show the side.
            line.add(response.fires ? "just above " : "just below ").add(numberText(cut));
        } else {
            const auto [y, level] = comparedTexts(response.tie ? cut : response.output, cut);
            line.add(fmt::format("{} {} {}", y, relation(response), level));
        }
        return line.add(", so it ").add(response.fires ? "fires" : "rests", Tone::Result);
    }

    Formula error(double target, const Response& response, bool wrong) const {
        Formula line("Error", Phase::Compare);
        line.add("target − y = ")
            .add(line.number(target) + " − " + factorNear(line, response.output, target));
        return line.equals(difference(target, response), wrong ? Tone::Wrong : Tone::Result);
    }

    /// The line that takes the error to the rule's signal, where they are not the same.
    std::optional<Formula> signal(const RowTrace& row, const Response& response) const {
        if (settings_.correctsMistakes() && settings_.update == Update::Sign && row.signal != 0) {
            return Formula("Sign", Phase::Compare).add("sign of the error").equals(row.signal);
        }
        if (settings_.rule == Rule::Gradient && settings_.loss == Loss::CrossEntropy) {
            return Formula("Slope", Phase::Compare)
                .add("cancels out of the cross-entropy's gradient", Tone::Quiet);
        }
        if (!usesSlope()) {
            return std::nullopt;
        }
        Formula line("Slope", Phase::Compare);
        const std::string y = factorNear(line, response.output, response.output < 0 ? -1 : 1);
        switch (neuron_.activation) {
        case Activation::Sigmoid:
            return line.add("y × (1 − y) = ")
                .add(fmt::format("{0} × (1 − {0})", y))
                .equals(row.slope);
        case Activation::Tanh:
            return line.add("1 − y² = ").add(fmt::format("1 − {}²", y)).equals(row.slope);
        default:
            return Formula("Slope", Phase::Compare)
                .add(row.slope > 0 ? "y is above 0, so the slope"
                                   : "ReLU is flat here, so the slope")
                .equals(row.slope);
        }
    }

    /// One row of a batch, on one line.
    Formula brief(const RowTrace& row) const {
        const Response response = shown(row.outcome.response);
        Formula line = sum(subject_.examples.row(row.row), response,
                           fmt::format("Row {}", groupedText(row.row + 1)));
        line.add(",  y").equals(response.output);
        line.add(",  target ").add(line.number(row.outcome.target)).add(",  δ");
        return line.equals(row.signal, row.outcome.wrong ? Tone::Wrong : Tone::Result);
    }

    std::string_view signalMeaning() const {
        if (settings_.rule == Rule::Hebb) {
            return "δ = target";
        }
        if (settings_.correctsMistakes() && settings_.update == Update::Sign) {
            return "δ = the sign of target − y";
        }
        return usesSlope() ? "δ = (target − y) × slope" : "δ = target − y";
    }

    void addUpdates(std::vector<Formula>& lines, const StepTrace& trace) const {
        if (settings_.correctsMistakes() && trace.batch == 1 && !trace.rows.front().outcome.wrong) {
            lines.push_back(Formula("Update", Phase::Update)
                                .add("None: the answer is right, ", Tone::Quiet)
                                .add("so nothing changes.", Tone::Quiet));
            return;
        }
        for (std::size_t i = 0; i < std::min(threshold_, subject_.mostInputs); ++i) {
            lines.push_back(update(i, trace));
        }
        if (threshold_ > subject_.mostInputs) {
            lines.push_back(Formula("", Phase::Update).add("…", Tone::Quiet));
        }
        lines.push_back(update(threshold_, trace));
    }

private:
    bool isCurved() const {
        return neuron_.activation == Activation::Sigmoid || neuron_.activation == Activation::Tanh;
    }

    bool usesSlope() const {
        return settings_.rule == Rule::Gradient && settings_.loss == Loss::Squared &&
               neuron_.activation != Activation::Linear;
    }

    /// a + b without the noise that is left where they cancel.
    double tidied(double sum, double a, double b) const {
        const bool pencil = settings_.conventions.arithmetic == Arithmetic::Pencil;
        return pencil ? onPaper(sum, std::abs(a) + std::abs(b)) : sum;
    }

    double difference(double target, const Response& response) const {
        return tidied(target - response.output, target, response.output);
    }

    std::string_view relation(const Response& response) const {
        const Tie tie = settings_.conventions.tie;
        if (tie == Tie::Wrong && response.tie) {
            return "=";
        }
        if (response.fires) {
            return tie == Tie::Fire ? "≥" : ">";
        }
        return tie == Tie::Rest ? "≤" : "<";
    }

    Formula comparison(const Response& response) const {
        const auto [left, right] =
            bias_ ? comparedTexts(response.net, 0) : comparedTexts(response.sum, neuron_.threshold);
        Formula line("Compare", Phase::Compare);
        line.add(fmt::format("{} {} ", left, relation(response)));
        line.add(right, Tone::Plain, bias_ ? std::nullopt : std::optional(threshold_));
        const bool tieIsWrong = response.tie && settings_.conventions.tie == Tie::Wrong;
        return line.add(tieIsWrong ? ", a tie: count it as y" : ", so y").equals(response.output);
    }

    /// What multiplies the rate. The threshold's own minus sign is written before the rate.
    void addPull(Formula& line, std::size_t parameter, const StepTrace& trace) const {
        const bool isWeight = parameter != threshold_;
        const auto input = [&](const RowTrace& row) {
            return isWeight ? " × " + line.factor(subject_.examples.row(row.row)[parameter]) : "";
        };
        const auto add = [&](std::string text) {
            line.add(std::move(text), Tone::Plain, parameter);
        };
        if (trace.batch == 1) {
            const RowTrace& row = trace.rows.front();
            const bool fromError = settings_.rule == Rule::Gradient;
            add(" × " +
                line.factor(fromError ? difference(row.outcome.target, shown(row.outcome.response))
                                      : row.signal));
            add(usesSlope() ? " × " + line.factor(row.slope) : "");
            add(input(row));
            return;
        }
        if (trace.batch <= mostRowsWritten) {
            for (const RowTrace& row : trace.rows) {
                const bool first = &row == &trace.rows.front();
                add((first ? " × (" + line.number(row.signal) : " + " + line.factor(row.signal)) +
                    input(row));
            }
            add(")");
        } else {
            add(" × " +
                line.factor(isWeight ? trace.pulls[parameter] : 0 - trace.pulls[parameter]));
        }
        if (settings_.gradient == Gradient::Mean) {
            add(fmt::format(" ÷ {}", trace.batch));
        }
    }

    Formula update(std::size_t parameter, const StepTrace& trace) const {
        const bool isWeight = parameter != threshold_;
        const Notation notation = isWeight ? Notation::Threshold : subject_.notation;
        const double before = shownThreshold(trace.before[parameter], notation);
        const double after = shownThreshold(trace.after[parameter], notation);
        const std::string name =
            isWeight ? subscripted("w", parameter) : std::string(thresholdSymbol(notation));
        Formula line(parameter == 0 ? "Update" : "", Phase::Update);
        if (!isWeight && settings_.thresholds == Thresholds::Fixed) {
            return line.add(fmt::format("{} is fixed at {}", name, numberText(before)), Tone::Quiet,
                            parameter);
        }
        line.add(
            fmt::format("{} ← {} {} ", name, line.number(before), isWeight || bias_ ? "+" : "−"),
            Tone::Plain, parameter);
        line.add(line.number(settings_.rate), Tone::Plain, parameter);
        addPull(line, parameter, trace);
        if (settings_.rate * trace.pulls[parameter] != 0 && plainText(after) == plainText(before)) {
            line.markRounded(); // The change is too small to show beside the weight.
        }
        return line.equals(tidied(after, before, after),
                           after == before ? Tone::Result : Tone::Changed, parameter);
    }

    const Subject& subject_;
    const Settings& settings_;
    Neuron neuron_;
    bool bias_;
    std::size_t threshold_; ///< Its index among the parameters.
};

Explanation explainBatch(const Writer& writer, const StepTrace& trace) {
    Explanation explanation{countText(static_cast<std::int64_t>(trace.batch), "row") + " at once"};
    auto& lines = explanation.lines;
    lines.push_back(Formula("Signal", Phase::Pick).add(std::string(writer.signalMeaning())));
    for (std::size_t i = 0; i < std::min(trace.rows.size(), mostRowsWritten); ++i) {
        lines.push_back(writer.brief(trace.rows[i]));
    }
    if (trace.batch > mostRowsWritten) {
        lines.push_back(
            Formula("", Phase::Sum)
                .add(fmt::format("… and {} more. ", trace.batch - mostRowsWritten), Tone::Quiet)
                .add("Each update uses Σ δ × x over all of them.", Tone::Quiet));
    }
    writer.addUpdates(lines, trace);
    return explanation;
}

} // namespace

Explanation explainStep(const Subject& subject, const StepTrace& trace) {
    const Writer writer(subject);
    if (trace.batch > 1) {
        return explainBatch(writer, trace);
    }
    const RowTrace& row = trace.rows.front();
    const Response response = writer.shown(row.outcome.response);
    Explanation explanation{
        fmt::format("row {}", groupedText(row.row + 1)),
        {writer.sum(subject.examples.row(row.row), response), writer.output(response)}};
    auto& lines = explanation.lines;
    if (subject.state.settings.rule == Rule::Hebb) {
        lines.push_back(
            Formula("Hebb", Phase::Compare).add("y plays no part: target").equals(row.signal));
    } else {
        lines.push_back(writer.error(row.outcome.target, response, row.outcome.wrong));
    }
    if (auto line = writer.signal(row, response)) {
        lines.push_back(std::move(*line));
    }
    writer.addUpdates(lines, trace);
    return explanation;
}

Explanation explainAnswer(const Subject& subject, const Focus& focus) {
    const Writer writer(subject);
    const Response response = writer.shown(focus.response);
    Explanation explanation{focus.row ? fmt::format("row {}", groupedText(*focus.row + 1))
                                      : "inputs of your own",
                            {writer.sum(focus.inputs, response), writer.output(response)}};
    if (subject.examples.classifies() &&
        subject.state.network.neuron().activation != Activation::Step) {
        explanation.lines.push_back(writer.verdict(response));
    }
    if (focus.target) {
        explanation.lines.push_back(writer.error(*focus.target, response, focus.wrong));
    }
    return explanation;
}

std::string_view thresholdSymbol(Notation notation) {
    return notation == Notation::Bias ? "b" : "θ";
}

} // namespace neuronlab
