#include "core/analysis/explanation/network_explanation.h"

#include "core/analysis/explanation/forward_lines.h"
#include "core/analysis/explanation/update_lines.h"
#include "core/base/number_text.h"
#include "core/base/translation.h"

#include <fmt/format.h>

namespace neuronlab {
namespace {

class NetworkWriter {
public:
    NetworkWriter(const Subject& subject, const ShownRow& shownRow)
        : subject_(subject), network_(subject.state.network), settings_(subject.state.settings),
          shownRow_(shownRow), last_(network_.layers.size() - 1) {}

    std::vector<Formula> lines;

    void forward() {
        heading(tr("Forward"), Phase::Sum, tr("each neuron's sum, then its output"));
        for (std::size_t layer = 0; layer <= last_; ++layer) {
            const bool softmax = network_.layers[layer].activation == Activation::Softmax;
            const std::vector<NeuronId> ids = writtenIn(layer);
            for (const NeuronId id : ids) {
                lines.push_back(of(id).sum(neuronName(network_, id)));
                if (!softmax) {
                    lines.push_back(of(id).output());
                }
            }
            if (softmax && !ids.empty()) {
                lines.push_back(of(ids.front()).softmaxTotal());
                for (const NeuronId id : ids) {
                    lines.push_back(of(id).output());
                }
            }
        }
    }

    void judge() {
        const Examples& examples = subject_.examples;
        if (examples.classifies() && network_.outputs() > 1) {
            lines.emplace_back(tr("Class"), Phase::Compare)
                .add(tr("%1 leads, so:", neuronName(network_, {last_, shownRow_.predicted})) + " ")
                .add(examples.data->classes[shownRow_.predicted],
                     shownRow_.wrong ? Tone::Wrong : Tone::Result);
        } else if (examples.classifies() && network_.layers[last_].activation != Activation::Step) {
            lines.push_back(of({last_, 0}).verdict());
        }
        if (examples.targetsAreScaled()) {
            units();
        }
        if (shownRow_.targets.empty()) {
            return;
        }
        if (settings_.rule == Rule::Gradient) {
            loss();
        } else if (network_.outputs() == 1) {
            lines.push_back(of({last_, 0}).error());
        }
    }

    void backward(const RowTrace& row) {
        const bool deep = network_.hasHiddenLayers();
        const Phase phase = deep ? Phase::Backward : Phase::Compare;
        heading(deep ? tr("Backward") : tr("Signals"), phase, signalMeaning());
        for (std::size_t layer = last_ + 1; layer-- > 0;) {
            for (const NeuronId id : writtenIn(layer)) {
                Formula& line = lines.emplace_back(neuronName(network_, id), phase);
                const NeuronTrace& neuron = row.layers[layer][id.index];
                line.add("δ = ");
                if (layer == last_) {
                    outputSignal(line, id, neuron);
                } else {
                    hiddenSignal(line, id, row);
                }
                line.equals(neuron.signal);
            }
        }
    }

    void update(const StepTrace& trace) {
        heading(tr("Update"), Phase::Update,
                trace.batch == 1
                    ? tr("each weight follows δ × its input")
                    : trn("each weight follows Σ δ × input over %n row",
                          "each weight follows Σ δ × input over all %n rows", trace.batch));
        addRateLine(lines, subject_, trace);
        for (std::size_t layer = 0; layer <= last_; ++layer) {
            for (const NeuronId id : writtenIn(layer)) {
                addUpdateLines(lines, subject_, trace, shownRow_, id, neuronName(network_, id));
            }
        }
    }

private:
    ForwardLines of(NeuronId id) const { return {subject_, shownRow_, id}; }

    std::vector<NeuronId> writtenIn(std::size_t layer) const {
        std::vector<NeuronId> ids;
        for (NeuronId id{layer, 0}; id.index < network_.layers[layer].size; ++id.index) {
            if (subject_.only.value_or(id) == id) {
                ids.push_back(id);
            }
        }
        return ids;
    }

    void heading(std::string label, Phase phase, std::string text) {
        lines.emplace_back(std::move(label), phase).add(std::move(text), Tone::Quiet);
    }

    std::string signalMeaning() const {
        if (network_.hasHiddenLayers()) {
            return tr("δ = what comes back × slope");
        }
        return settings_.rule == Rule::Hebb ? tr("δ = target")
               : usesSlope(subject_.state)  ? tr("δ = error × slope")
               : movesBySign(settings_)     ? tr("δ = the sign of target − y")
                                            : tr("δ = target − y");
    }

    /// The network works on a standardised target, and the table and the plot in the data's units.
    void units() {
        const Examples& examples = subject_.examples;
        for (const NeuronId id : writtenIn(last_)) {
            const Feature& target = examples.targetFeatures[id.index];
            const double y = shownRow_.of(id).output;
            Formula& answer = lines.emplace_back(tr("In units"), Phase::Compare);
            answer.add(fmt::format("{} × {}", answer.number(y), answer.number(target.unit)));
            answer.add(" + ").add(answer.factor(target.offset)).equals(target.own(y));
            if (shownRow_.row && !shownRow_.targets.empty()) {
                const double own =
                    examples.data->targets[*shownRow_.row * network_.outputs() + id.index];
                Formula& wanted = lines.emplace_back(tr("Target"), Phase::Compare);
                wanted.add(
                    fmt::format("({} − {})", wanted.number(own), wanted.factor(target.offset)));
                wanted.add(" ÷ ")
                    .add(wanted.number(target.unit))
                    .equals(shownRow_.targets[id.index]);
            }
        }
    }

    void loss() {
        Formula& line = lines.emplace_back(tr("Loss"), Phase::Compare);
        const bool softmax = network_.layers[last_].activation == Activation::Softmax;
        const bool squared = settings_.loss == Loss::Squared;
        const bool bracketed = squared && network_.outputs() > 1;
        line.add(!squared ? "" : bracketed ? "½ × (" : "½ × ");
        bool first = true;
        for (std::size_t k = 0; k < network_.outputs(); ++k) {
            const double target = shownRow_.targets[k];
            const double y = shownRow_.of({last_, k}).output;
            if (squared) {
                line.add(first ? "" : " + ")
                    .add(fmt::format("({} − {})²", line.number(target),
                                     factorNear(line, y, target)));
            } else if (target == 1) {
                line.add(first ? "−" : " − ").add("ln " + factorNear(line, y, 1));
            } else if (softmax) {
                continue;
            } else {
                line.add(first ? "−" : " − ");
                if (target != 0) {
                    line.add(fmt::format("{0} × ln {1} − (1 − {0}) × ", line.number(target),
                                         line.number(y)));
                }
                line.add(fmt::format("ln(1 − {})", factorNear(line, y, 1)));
            }
            first = false;
        }
        if (!squared) {
            line.markRounded();
        }
        line.add(bracketed ? ")" : "")
            .equals(shownRow_.loss, shownRow_.wrong ? Tone::Wrong : Tone::Result);
    }

    void timesSlope(Formula& line, NeuronId id, double slope) const {
        const Activation activation = network_.layers[id.layer].activation;
        if (activation != Activation::Linear) {
            const std::string text = of(id).slopeText(line, slope);
            line.add(" × ").add(definitionOf(activation).slopeNeedsBrackets ? "(" + text + ")"
                                                                            : text);
        }
    }

    void outputSignal(Formula& line, NeuronId id, const NeuronTrace& neuron) const {
        const double target = shownRow_.targets[id.index];
        if (settings_.rule == Rule::Hebb) {
            line.add(tr("target"));
            return;
        }
        const std::string error = fmt::format("{} − {}", line.number(target),
                                              factorNear(line, shownRow_.of(id).output, target));
        if (!usesSlope(subject_.state)) {
            const bool sign = movesBySign(settings_);
            line.add(sign ? tr("sign(%1)", error) : error);
        } else if (network_.layers[last_].activation == Activation::Softmax) {
            // Each output is pulled by the others too, as they share one total.
            const double shared = of(id).difference() - neuron.back;
            line.add(fmt::format("({} − {})", error, line.factor(shared)))
                .add(" × ")
                .add(line.factor(neuron.slope));
        } else {
            line.add("(" + error + ")");
            timesSlope(line, id, neuron.slope);
        }
    }

    void hiddenSignal(Formula& line, NeuronId id, const RowTrace& row) const {
        const std::vector<NeuronTrace>& next = row.layers[id.layer + 1];
        line.add(next.size() > 1 ? "(" : "");
        for (std::size_t k = 0; k < next.size(); ++k) {
            line.add(k == 0 ? "" : " + ");
            if (k == subject_.mostInputs) {
                line.add("…", Tone::Quiet);
                break;
            }
            const std::size_t parameter = network_.weightIndex({id.layer + 1, k}, id.index);
            const double weight = network_.parameters[parameter];
            line.add((k == 0 ? line.number(weight) : line.factor(weight)) + " × " +
                         line.factor(next[k].signal),
                     Tone::Plain, parameter);
        }
        line.add(next.size() > 1 ? ")" : "");
        timesSlope(line, id, row.layers[id.layer][id.index].slope);
    }

    const Subject& subject_;
    const Network& network_;
    const Settings& settings_;
    const ShownRow& shownRow_;
    std::size_t last_;
};

} // namespace

std::vector<Formula> networkAnswerLines(const Subject& subject, const ShownRow& shownRow) {
    NetworkWriter writer(subject, shownRow);
    writer.forward();
    writer.judge();
    return std::move(writer.lines);
}

std::vector<Formula> networkStepLines(const Subject& subject, const StepTrace& trace) {
    const ShownRow shownRow = focusOn(trace.rows.front(), subject.state, subject.examples);
    NetworkWriter writer(subject, shownRow);
    if (trace.batch > 1) {
        writer.lines.emplace_back("", Phase::Pick)
            .addWords(tr("Row %1 is written out. The others go the same way.",
                         groupedText(*shownRow.row + 1)),
                      Tone::Quiet);
    }
    writer.forward();
    writer.judge();
    writer.backward(trace.rows.front());
    writer.update(trace);
    return std::move(writer.lines);
}

} // namespace neuronlab
