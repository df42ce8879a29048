#include "core/analysis/explanation/matrix_lines.h"

#include "core/analysis/explanation/signal_terms.h"
#include "core/base/number_text.h"
#include "core/base/translation.h"

#include <fmt/format.h>

namespace neuronlab {
namespace {

using Index = std::size_t;

/// A vector, from a function of its index.
template <class At>
auto entries(At at) {
    return [at](Index line, Index column) { return at(line + column); };
}

class Layers {
public:
    Layers(std::vector<Formula>& lines, const Subject& subject)
        : lines_(lines), subject_(subject), network_(subject.state.network),
          book_(subject.writing.book()), last_(network_.layers.size() - 1),
          isBias_(subject.notation == Notation::Bias) {}

    void forward(const ShownRow& shownRow) {
        heading(tr("Forward"), Phase::Sum,
                fmt::format("{} = W x {}", book_.net, isBias_ ? "+ b" : "− θ"));
        for (Index layer = 0; layer <= last_; ++layer) {
            const std::vector<double> x = shownRow.into(layer);
            const std::vector<Response>& responses = shownRow.layers[layer];
            const std::string net = ofLayer(book_.net, layer);
            lines_.emplace_back(tr("Layer %1", layer + 1), Phase::Sum)
                .inPart(layer)
                .add(net + " = ")
                .addMatrix(size(layer), x.size(), weightsIn(network_.parameters, layer))
                .addMatrix(x.size(), 1, entries([&](Index i) { return x[i]; }))
                .add(isBias_ ? " + " : " − ")
                .addMatrix(size(layer), 1, thresholdsIn(network_.parameters, layer))
                .equalsMatrix(size(layer), 1, entries([&](Index j) { return responses[j].net; }));
            const ActivationDefinition& activation =
                definitionOf(network_.layers[layer].activation);
            lines_.emplace_back("", Phase::Sum)
                .inPart(layer)
                .add(fmt::format("{} = {}({})", layer == last_ ? "y" : ofLayer("h", layer),
                                 activation.symbol, net))
                .equalsMatrix(size(layer), 1,
                              entries([&](Index j) { return responses[j].output; }));
        }
    }

    void backward(const RowTrace& row) {
        const Phase phase = last_ > 0 ? Phase::Backward : Phase::Compare;
        heading(tr("Backward"), phase,
                tr("ᵀ swaps rows and columns, f′ is the slope, and ∘ multiplies entry by entry"));
        const auto signalsOf = [&](Index layer) {
            return entries(
                [&, layer](Index j) { return subject_.shownSignal(row.layers[layer][j].signal); });
        };
        for (Index layer = last_ + 1; layer-- > 0;) {
            const std::vector<NeuronTrace>& neurons = row.layers[layer];
            Formula& line =
                lines_.emplace_back(tr("Layer %1", layer + 1), phase).inPart(last_ - layer);
            line.add(ofLayer(book_.delta, layer) + " = ");
            if (layer < last_) {
                line.add(fmt::format("({})ᵀ {} ∘ f′ = ", ofLayer("W", layer + 1),
                                     ofLayer(book_.delta, layer + 1)));
                const auto next = weightsIn(network_.parameters, layer + 1);
                line.addMatrix(size(layer), size(layer + 1),
                               [&](Index j, Index k) { return next(k, j); })
                    .addMatrix(size(layer + 1), 1, signalsOf(layer + 1));
            } else {
                line.addMatrix(size(layer), 1, entries([&](Index j) {
                                   return subject_.shownSignal(neurons[j].back);
                               }));
            }
            line.add(" ∘ ")
                .addMatrix(size(layer), 1, entries([&](Index j) { return neurons[j].slope; }))
                .equalsMatrix(size(layer), 1, signalsOf(layer));
        }
    }

    void update(const StepTrace& trace) {
        const bool isPlain = isPlainStep(trace);
        heading(tr("Update"), Phase::Update,
                isPlain ? fmt::format("W ← W {} {} × {} xᵀ", subject_.pointsUphill() ? "−" : "+",
                                      book_.rate == "rate" ? tr("rate") : std::string(book_.rate),
                                      book_.delta)
                        : tr("each weight gains the change that is worked out under Words"));
        for (Index layer = 0; layer <= last_; ++layer) {
            updateLayer(trace, layer, true, isPlain);
            if (subject_.state.settings.thresholds == Thresholds::Learned) {
                updateLayer(trace, layer, false, isPlain);
            }
        }
    }

private:
    using At = std::function<double(Index, Index)>;

    Index size(Index layer) const { return network_.layers[layer].size; }

    At weightsIn(const std::vector<double>& all, Index layer) const {
        return [&, layer](Index j, Index i) { return all[network_.weightIndex({layer, j}, i)]; };
    }

    At thresholdsIn(const std::vector<double>& all, Index layer) const {
        return [&, layer](Index j, Index) {
            return shownThreshold(all[network_.thresholdIndex({layer, j})], subject_.notation);
        };
    }

    void heading(std::string label, Phase phase, const std::string& text) {
        lines_.emplace_back(std::move(label), phase).addWords(text, Tone::Quiet);
    }

    void updateLayer(const StepTrace& trace, Index layer, bool ofWeights, bool isPlain) {
        const RowTrace& row = trace.rows.front();
        const Index columns = ofWeights ? network_.fanIn(layer) : 1;
        const At before =
            ofWeights ? weightsIn(trace.before, layer) : thresholdsIn(trace.before, layer);
        const At after =
            ofWeights ? weightsIn(trace.after, layer) : thresholdsIn(trace.after, layer);
        Formula& line =
            lines_.emplace_back(ofWeights ? tr("Layer %1", layer + 1) : "", Phase::Update);
        line.add(ofLayer(ofWeights ? "W" : thresholdSymbol(subject_.notation), layer) + " ← ")
            .addMatrix(size(layer), columns, before);
        if (isPlain) {
            line.add((ofWeights || isBias_) != subject_.pointsUphill() ? " + " : " − ")
                .add(line.number(trace.rate) + " × ")
                .addMatrix(size(layer), 1, entries([&](Index j) {
                               return subject_.shownSignal(row.layers[layer][j].signal);
                           }));
        } else {
            line.add(" + ").addMatrix(size(layer), columns,
                                      [&](Index j, Index i) { return after(j, i) - before(j, i); });
        }
        if (isPlain && ofWeights) {
            line.addMatrix(1, columns,
                           entries([&](Index i) { return inputTo(subject_, row, layer, i); }));
        }
        line.equalsMatrix(size(layer), columns, after, Tone::Changed);
    }

    std::vector<Formula>& lines_;
    const Subject& subject_;
    const Network& network_;
    const TextbookDefinition& book_;
    Index last_;
    bool isBias_;
};

} // namespace

std::string ofLayer(std::string_view symbol, std::size_t layer) {
    return std::string(symbol) + superscript(static_cast<std::int64_t>(layer) + 1);
}

bool hasMatrices(const Subject& subject) {
    return subject.writing.manner == Manner::Matrices && subject.descends() &&
           isSmooth(subject.state.network);
}

void addMatricesForward(std::vector<Formula>& lines, const Subject& subject,
                        const ShownRow& shownRow) {
    Layers(lines, subject).forward(shownRow);
}

void addMatricesBack(std::vector<Formula>& lines, const Subject& subject, const StepTrace& trace) {
    Layers layers(lines, subject);
    layers.backward(trace.rows.front());
    layers.update(trace);
}

} // namespace neuronlab
