#include "core/analysis/explanation/chain_rule.h"

#include "core/analysis/explanation/forward_lines.h"
#include "core/analysis/explanation/matrix_lines.h"
#include "core/analysis/explanation/signal_terms.h"
#include "core/base/decimal.h"
#include "core/base/loop_progress.h"
#include "core/base/number_text.h"
#include "core/base/translation.h"

#include <fmt/format.h>

#include <cmath>

namespace neuronlab {
namespace {

using Part = ChainFactor::Part;

class Follower {
public:
    Follower(const Subject& subject, const RowTrace& row, std::size_t parameter)
        : subject_(subject), row_(row), network_(subject.state.network),
          book_(subject.writing.book()), parameter_(parameter), id_(ownerOf(network_, parameter)),
          neuron_(row.layers[id_.layer][id_.index]), output_(neuronName(network_, id_)),
          name_(subject.nameOf(parameter)) {}

    Chain chain(const StepTrace* next) const {
        Chain chain{.parameter = parameter_,
                    .neuron = id_,
                    .name = name_,
                    .value = subject_.shown(parameter_, network_.parameters[parameter_]),
                    .loss = row_.outcome.loss};
        chain.factors.push_back(onward());
        if (!hasNoOwnSlope(subject_.state, id_)) {
            chain.factors.push_back(slope());
        }
        chain.factors.push_back(input());

        Formula line("", Phase::Backward);
        for (const ChainFactor& factor : chain.factors) {
            line.add(line.spans().empty() ? line.number(factor.value)
                                          : " × " + line.factor(factor.value));
        }
        chain.product = factorFrom(Part::Onward, ratio(loss(), name_), "", line,
                                   0 - neuron_.signal * chain.factors.back().value);
        if (subject_.writing.manner == Manner::Matrices) {
            nameAsEntries(chain);
        }

        chain.check = checkOf(chain);
        chain.update = next != nullptr ? updateIn(*next, chain) : "";
        addLosses(chain);
        return chain;
    }

private:
    bool inWords() const { return subject_.writing.manner == Manner::Words; }
    std::string loss() const { return inWords() ? tr("loss") : std::string(book_.loss); }
    std::string net() const { return book_.net == "net" ? tr("net") : std::string(book_.net); }

    std::string ratio(const std::string& top, const std::string& bottom) const {
        //: The slope of one quantity against another, such as "loss per h₁".
        return inWords() ? tr("%1 per %2", top, bottom) : fmt::format("∂{}/∂{}", top, bottom);
    }

    /// Each factor is one entry of a vector or a matrix that the step's arithmetic shows.
    void nameAsEntries(Chain& chain) const {
        const std::size_t layer = id_.layer;
        const std::size_t input = parameter_ - network_.weightIndex(id_, 0);
        const bool isWeight = !isThreshold(network_, parameter_);
        const auto entry = [this](const std::string& vector) {
            return subscripted(vector, id_.index);
        };
        for (ChainFactor& factor : chain.factors) {
            if (factor.part == Part::Slope) {
                factor.name = entry(fmt::format("f′({})", ofLayer(book_.net, layer)));
            } else if (factor.part == Part::Input && isWeight) {
                factor.name = subscripted(layer == 0 ? "x" : ofLayer("h", layer - 1), input);
            } else if (factor.part == Part::Onward && layer + 1 < network_.layers.size()) {
                factor.name =
                    entry(fmt::format("{}(({})ᵀ {})", subject_.pointsUphill() ? "" : "−",
                                      ofLayer("W", layer + 1), ofLayer(book_.delta, layer + 1)));
            }
        }
        const std::string line = entry(fmt::format(
            "({})",
            ratio(loss(), ofLayer(isWeight ? "W" : thresholdSymbol(subject_.notation), layer))));
        chain.product.name = isWeight ? subscripted(line + ",", input) : line;
    }

    static ChainFactor factorFrom(Part part, std::string name, std::string note, Formula line,
                                  double value) {
        std::string working = line.text();
        const std::string whole = line.equals(value + 0.0).text();
        const std::size_t end = working.size() + 1;
        return {part,       std::move(name), std::move(note), std::move(working), whole.substr(end),
                value + 0.0};
    }

    ChainFactor onward() const {
        Formula line("", Phase::Backward);
        if (id_.layer + 1 < network_.layers.size()) {
            // The δs are those in the diagram, whichever their sign.
            const bool isDownhill = subject_.writing.deltaSign == DeltaSign::Downhill;
            const std::size_t paths = network_.layers[id_.layer + 1].size;
            line.add(isDownhill ? "−(" : "");
            addWhatComesBack(line, subject_, row_, id_, subject_.writing.delta(1), true);
            line.add(isDownhill ? ")" : "");
            return factorFrom(Part::Onward, ratio(loss(), output_),
                              isDownhill ? trn("minus w × %1, on %n path",
                                               "minus w × %1, on %n paths", paths, subject_.delta())
                                         : trn("w × %1 on %n path", "w × %1 on %n paths", paths,
                                               subject_.delta()),
                              line, 0 - neuron_.back);
        }
        if (!hasNoOwnSlope(subject_.state, id_)) {
            addWhatComesBack(line, subject_, row_, id_, -1, true);
            return factorFrom(Part::Onward, ratio(loss(), output_), tr("from output − target"),
                              line, 0 - neuron_.back);
        }
        const std::string slope = slopeFactor(line, subject_, row_, id_);
        addWhatComesBack(line, subject_, row_, id_, -1, slope.empty());
        line.add(slope.empty() ? "" : " × " + slope);
        return factorFrom(Part::Onward, ratio(loss(), net()),
                          slope.empty() ? tr("cross-entropy cancels the slope")
                                        : tr("through the softmax"),
                          line, 0 - neuron_.signal);
    }

    ChainFactor slope() const {
        const Activation activation = network_.layers[id_.layer].activation;
        const ActivationDefinition& definition = definitionOf(activation);
        Formula line("", Phase::Backward);
        line.add(!definition.slopeFormula.empty()
                     ? slopeText(line, activation, neuron_.response.output, neuron_.slope)
                 : activation == Activation::Linear ? tr("the same everywhere")
                 : neuron_.response.output > 0      ? tr("%1 is above 0", output_)
                                                    : tr("%1 is not above 0", output_));
        return factorFrom(Part::Slope, ratio(output_, net()), tr("slope of %1", definition.symbol),
                          line, neuron_.slope);
    }

    ChainFactor input() const {
        Formula line("", Phase::Backward);
        if (isThreshold(network_, parameter_)) {
            const bool isAdded = subject_.notation == Notation::Bias;
            line.add(isAdded ? tr("it is added") : tr("it is subtracted"));
            return factorFrom(Part::Input, ratio(net(), name_), "", line, isAdded ? 1 : -1);
        }
        const std::size_t input = parameter_ - network_.weightIndex(id_, 0);
        line.add(tr("its input, %1", sourceName(network_, subject_.examples, id_.layer, input)));
        return factorFrom(Part::Input, ratio(net(), name_), "", line,
                          inputTo(subject_, row_, id_.layer, input));
    }

    std::string checkOf(const Chain& chain) const {
        const double moved =
            lossWith(subject_, row_.row, parameter_, chain.value + usualNudge) - chain.loss;
        if (moved == 0 && std::ranges::count(chain.factors, 0.0, &ChainFactor::value) > 0) {
            return tr("A factor is 0 on this row, so a nudge to %1 does not move the loss.", name_);
        }
        return tr("Nudge %2 by %1: the loss moves by %3, and that ÷ %1 is %4.",
                  numberText(usualNudge), name_, numberText(moved, 3),
                  numberText(moved / usualNudge, 3));
    }

    std::string updateIn(const StepTrace& next, const Chain& chain) const {
        const double after = subject_.shown(parameter_, next.after[parameter_]);
        if (isThreshold(network_, parameter_) &&
            subject_.state.settings.thresholds == Thresholds::Fixed) {
            return tr("%1 is fixed at %2", name_, numberText(chain.value));
        }
        if (!isPlainStep(next)) {
            return next.batch > 1
                       ? tr("With the rest of the batch, %1 becomes %2", name_, numberText(after))
                       : tr("With the optimiser or the penalty, %1 becomes %2", name_,
                            numberText(after));
        }
        Formula line("", Phase::Update);
        line.add(fmt::format("{} ← {} − {} × {}", name_, line.number(chain.value),
                             line.number(next.rate), line.factor(chain.product.value)));
        // The change itself gets two digits, however small it is beside the weight.
        const double lost =
            after != chain.value ? std::log10(std::abs(after / (after - chain.value))) : 0;
        const ShownDigits enough(std::max<std::int64_t>(
            subject_.writing.digits,
            std::isfinite(lost) ? std::lround(std::clamp(lost + 2, 0.0, 12.0)) : 0));
        return line.equals(after).text();
    }

    /// The ends are round, so that the axis holds still while the weight is dragged a little.
    void addLosses(Chain& chain) const {
        const std::size_t samples = network_.parameters.size() > 20'000 ? 21 : 121;
        // A loss that grows without bound would dwarf what is near.
        const double least = definitionOf(network_.layers.back().activation).isBounded() ? 2 : 1;
        const double unit = std::abs(chain.value) < 1e300
                                ? roundBelow(std::max(least, std::abs(chain.value) / 2))
                                : 1;
        const double middle = unit * std::round(chain.value / unit);
        chain.reach = {middle - 2 * unit, middle + 2 * unit};
        Network network = network_;
        LoopProgress loopProgress(Activity::Scoring, samples, network.parameters.size());
        for (std::size_t i = 0; i < samples; ++i) {
            loopProgress.reach(i);
            network.parameters[parameter_] =
                subject_.shown(parameter_, chain.reach.at(static_cast<double>(i) /
                                                          static_cast<double>(samples - 1)));
            chain.losses.push_back(
                outcomeOf(network, subject_.state.settings, subject_.examples, row_.row).loss);
        }
    }

    const Subject& subject_;
    const RowTrace& row_;
    const Network& network_;
    const TextbookDefinition& book_;
    std::size_t parameter_;
    NeuronId id_;
    const NeuronTrace& neuron_;
    std::string output_;
    std::string name_;
};

} // namespace

bool hasChainRule(const State& state) {
    return state.settings.rule == Rule::Gradient && hasSlopes(state.network);
}

int factorsOf(const State& state, std::size_t parameter) {
    return hasNoOwnSlope(state, ownerOf(state.network, parameter)) ? 2 : 3;
}

double lossWith(const Subject& subject, std::uint32_t row, std::size_t parameter, double value) {
    Network network = subject.state.network;
    network.parameters[parameter] = subject.shown(parameter, value);
    return outcomeOf(network, subject.state.settings, subject.examples, row).loss;
}

Chain chainOf(const Subject& subject, const RowTrace& row, const StepTrace* next,
              std::size_t parameter) {
    const ShownDigits digits(subject.writing.digits);
    return Follower(subject, row, parameter).chain(next);
}

} // namespace neuronlab
