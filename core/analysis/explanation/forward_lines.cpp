#include "core/analysis/explanation/forward_lines.h"

#include "core/base/decimal.h"
#include "core/base/number_text.h"
#include "core/base/translation.h"
#include "core/model/elementary.h"
#include "core/model/pencil.h"

#include <fmt/format.h>

#include <cmath>

namespace neuronlab {
namespace {

struct Joining {
    std::string label, open, between, close;
};

Joining joiningOf(Combine combine) {
    switch (combine) {
    case Combine::Sum:
        return {tr("Sum"), "", " + ", ""};
    case Combine::Product:
        return {tr("Product"), "(", ") × (", ")"};
    case Combine::Min:
        return {tr("Min"), "min(", std::string(numberSeparator()), ")"};
    case Combine::Max:
        return {tr("Max"), "max(", std::string(numberSeparator()), ")"};
    case Combine::And:
        return {tr("AND"), "[", " > 0] " + tr("and") + " [", " > 0]"};
    case Combine::Or:
        return {tr("OR"), "[", " > 0] " + tr("or") + " [", " > 0]"};
    }
    return {};
}

} // namespace

double tidied(double sum, double a, double b, const Settings& settings) {
    const bool pencil = settings.conventions.arithmetic == Arithmetic::Pencil;
    return pencil ? onPaper(sum, std::abs(a) + std::abs(b)) : sum;
}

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

ForwardLines::ForwardLines(const Subject& subject, const ShownRow& shownRow, NeuronId id)
    : subject_(subject), shownRow_(shownRow), id_(id), settings_(subject.state.settings),
      neuron_(subject.state.network.neuron(id)), response_(shownRow.of(id)),
      name_(neuronName(subject.state.network, id)),
      threshold_(subject.state.network.thresholdIndex(id)),
      bias_(subject.notation == Notation::Bias) {}

/// A lone neuron's output is a phase of its own. In a network it is part of the way forward.
Formula ForwardLines::labelledLine(std::string label) const {
    return subject_.state.network.isOneNeuron() ? Formula(std::move(label), Phase::Compare)
                                                : Formula("", Phase::Sum);
}

Formula ForwardLines::sum(std::string label) const {
    const std::vector<double> inputs = shownRow_.into(id_.layer);
    Joining joining = joiningOf(neuron_.combine);
    Formula line(label.empty() ? std::move(joining.label) : std::move(label), Phase::Sum);
    const bool bracketed =
        bias_ && (neuron_.combine == Combine::And || neuron_.combine == Combine::Or);
    const std::string open = fmt::format("{}{}", bracketed ? "(" : "", joining.open);
    for (std::size_t i = 0; i < inputs.size(); ++i) {
        line.add(i == 0 ? open : joining.between);
        if (i == subject_.mostInputs) {
            line.add("…", Tone::Quiet);
            break;
        }
        const double weight = neuron_.weights[i];
        const bool leads = i == 0 || neuron_.combine != Combine::Sum;
        Formula unused("", Phase::Sum); // A product with 0 is exact, however the other is rounded.
        Formula& counted = weight == 0 || inputs[i] == 0 ? unused : line;
        const std::string first = leads ? counted.number(weight) : counted.factor(weight);
        line.add(first + " × " + counted.factor(inputs[i]), Tone::Plain,
                 threshold_ - inputs.size() + i);
    }
    line.add(joining.close + (bracketed ? ")" : ""));
    if (bias_) {
        line.add(" + ").add(line.factor(0 - neuron_.threshold), Tone::Plain, threshold_);
    }
    return line.equals(bias_ ? response_.net : response_.sum);
}

Formula ForwardLines::output() const {
    if (settings_.conventions.winnerTakesAll) {
        Formula line = labelledLine(tr("Output"));
        line.add(bias_ ? ""
                       : fmt::format("{} − {} = ", line.number(response_.sum),
                                     line.factor(neuron_.threshold)))
            .add(line.number(response_.net));
        return line
            .addWords(response_.fires ? tr(" wins, so %1", name_)
                                      : tr(" does not win, so %1", name_))
            .equals(response_.output);
    }
    if (neuron_.activation == Activation::Step) {
        return settings_.conventions.band > 0 ? comparisonWithBand() : comparison();
    }
    Formula line = labelledLine(tr("Output"));
    const bool linear = neuron_.activation == Activation::Linear;
    const bool softmax = neuron_.activation == Activation::Softmax;
    line.add(name_);
    if (!linear || !bias_) {
        line.add(linear ? " = "
                        : fmt::format(" = {}(",
                                      softmax ? "exp" : definitionOf(neuron_.activation).symbol));
        line.add(line.number(bias_ ? response_.net : response_.sum));
        if (!bias_) {
            line.add(" − ").add(line.factor(neuron_.threshold), Tone::Plain, threshold_);
        }
        line.add(softmax && softmaxShift() != 0 ? " − " + line.factor(softmaxShift()) : "");
        line.add(linear ? "" : softmax ? ") ÷ " + tr("total") : ")");
    }
    if (!definitionOf(neuron_.activation).isExact && (softmax || response_.net != 0)) {
        line.markRounded();
    }
    return line.equals(response_.output);
}

/// Taking the same number from every net changes no share, and keeps the total in range.
double ForwardLines::softmaxShift() const {
    const double top = softmaxTotalOf(shownRow_.layers[id_.layer]).top;
    return std::abs(top) > 12 ? top : 0;
}

Formula ForwardLines::softmaxTotal() const {
    const std::vector<Response>& layer = shownRow_.layers[id_.layer];
    const auto [top, total] = softmaxTotalOf(layer);
    const double shift = softmaxShift();
    Formula line(tr("Softmax"), Phase::Sum);
    for (const Response& neuron : layer) {
        line.add(&neuron == &layer.front() ? tr("total") + " = " : " + ");
        line.add(fmt::format("exp({}{})", line.number(neuron.net),
                             shift == 0 ? "" : " − " + line.factor(shift)));
    }
    line.markRounded();
    return line.equals(total * exponential(top - shift));
}

Formula ForwardLines::verdict() const {
    const double cut = cutOf(neuron_.activation, settings_.conventions.outputs).output;
    Formula line(tr("Class"), Phase::Compare);
    if (response_.output == cut && !response_.tie) { // Too near for y's digits to show the side.
        line.add(response_.fires ? tr("just above %1", numberText(cut))
                                 : tr("just below %1", numberText(cut)));
    } else {
        const auto [y, level] = comparedTexts(response_.tie ? cut : response_.output, cut);
        line.add(fmt::format("{} {} {}", y, relation(), level));
    }
    //: Follows a comparison such as "0.7 ≥ 0.5". The word between asterisks stands out.
    return line.addWords(response_.fires ? tr(", so it *fires*") : tr(", so it *rests*"));
}

Formula ForwardLines::error() const {
    const double target = shownRow_.targets[id_.index];
    Formula line(tr("Error"), Phase::Compare);
    line.add(tr("target − y") + " = ")
        .add(line.number(target) + " − " + factorNear(line, response_.output, target));
    return line.equals(difference(), shownRow_.wrong ? Tone::Wrong : Tone::Result);
}

double ForwardLines::difference() const {
    const double target = shownRow_.targets[id_.index];
    return tidied(target - response_.output, target, response_.output, settings_);
}

std::string slopeText(Formula& line, Activation activation, double output, double slope) {
    const std::string_view formula = definitionOf(activation).slopeFormula;
    return formula.empty()
               ? line.factor(slope)
               : fmt::format(fmt::runtime(formula), factorNear(line, output, output < 0 ? -1 : 1));
}

std::string_view ForwardLines::relation() const {
    const Tie tie = settings_.conventions.tie;
    if (tie == Tie::Wrong && response_.tie) {
        return "=";
    }
    if (response_.fires) {
        return tie == Tie::Fire ? "≥" : ">";
    }
    return tie == Tie::Rest ? "≤" : "<";
}

Formula ForwardLines::comparisonWithBand() const {
    Formula line = labelledLine(tr("Compare"));
    const double band = settings_.conventions.band;
    if (!bias_) {
        line.add(line.number(response_.sum) + " − ")
            .add(line.factor(neuron_.threshold), Tone::Plain, threshold_)
            .add(" = ");
    }
    line.add(line.number(response_.net));
    if (response_.tie) {
        line.addWords(tr(" is within ±%1, undecided: count it as %2", numberText(band), name_));
    } else {
        line.add(response_.fires ? " > " + numberText(band) : " < " + numberText(-band))
            .add(tr(", so %1", name_));
    }
    return line.equals(response_.output);
}

Formula ForwardLines::comparison() const {
    const auto [left, right] =
        bias_ ? comparedTexts(response_.net, 0) : comparedTexts(response_.sum, neuron_.threshold);
    Formula line = labelledLine(tr("Compare"));
    line.add(fmt::format("{} {} ", left, relation()));
    line.add(right, Tone::Plain, bias_ ? std::nullopt : std::optional(threshold_));
    const bool tieIsWrong = response_.tie && settings_.conventions.tie == Tie::Wrong;
    //: Follows a comparison such as "1 ≥ 0.5", and leads to "= 1". %1 is the neuron, such as y.
    return line.add(tieIsWrong ? tr(", a tie: count it as %1", name_) : tr(", so %1", name_))
        .equals(response_.output);
}

} // namespace neuronlab
