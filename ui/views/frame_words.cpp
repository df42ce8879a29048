#include "ui/views/frame_words.h"

#include "core/analysis/explanation/symbols.h"
#include "core/analysis/frames/error_measure.h"
#include "core/base/translation.h"
#include "ui/style/text.h"

#include <QStringList>

#include <cmath>
#include <numeric>

namespace neuronlab {
namespace {

constexpr std::size_t mostParameters = 24; // More, and only one neuron's are told.
constexpr std::size_t mostListed = 10;

template <class Text>
QString listed(std::size_t count, std::size_t most, const Text& textOf) {
    QStringList parts;
    for (std::size_t i = 0; i < std::min(count, most); ++i) {
        parts << textOf(i);
    }
    if (count > most) {
        parts << qt(trn("%n more", "%n more", count - most));
    }
    return listOfNumbers(parts);
}

} // namespace

QString FrameWords::weights() const {
    if (network_.parameters.size() <= mostParameters) {
        QStringList all;
        std::ranges::transform(network_.neurons(), std::back_inserter(all),
                               [this](NeuronId id) { return parametersOf(id, mostParameters); });
        return (frame_.race ? tr("Starting weights: %1.") : tr("Weights: %1.")).arg(all.join("; "));
    }
    const NeuronId id = frame_.opened.value_or(NeuronId{network_.layers.size() - 1, 0});
    return qt(trn("%n weight or threshold in all. Of %1: %2.",
                  "%n weights and thresholds in all. Of %1: %2.", network_.parameters.size(),
                  neuronName(network_, id), parametersOf(id, mostListed)));
}

QString FrameWords::parametersOf(NeuronId id, std::size_t most) const {
    const auto named = [this](std::size_t index, double value) {
        return qt(frame_.nameOf(index)) + " = " + shownNumber(value);
    };
    const std::size_t last = network_.thresholdIndex(id);
    return listed(network_.fanIn(id.layer), most,
                  [&](std::size_t input) {
                      const std::size_t index = network_.weightIndex(id, input);
                      return named(index, network_.parameters[index]);
                  }) +
           qt(numberSeparator()) +
           (frame_.notation == Notation::Bias ? tr("bias %1") : tr("threshold %1"))
               .arg(named(last, shownThreshold(network_.parameters[last], frame_.notation)));
}

QString FrameWords::neuron() const {
    const NeuronId id = frame_.opened.value_or(NeuronId{});
    const std::vector<double> inputs = frame_.shownRow.into(id.layer);
    const Response& response = frame_.shownRow.of(id);
    QStringList said{tr("Inputs: %1.").arg(listed(inputs.size(), mostListed, [&](std::size_t i) {
        return qt(sourceName(network_, examples_, id.layer, i)) + " = " + shownNumber(inputs[i]);
    }))};
    if (frame_.showsOutputsOf(id.layer)) {
        said << tr("The sum is %1.")
                    .arg(shownNumber(frame_.notation == Notation::Bias ? response.net
                                                                       : response.sum));
    }
    // In a network, all outputs are worked out on the way forward.
    if (frame_.opened ? frame_.showsOutputsOf(id.layer) : frame_.shows(Phase::Compare)) {
        said << tr("The output is %1.").arg(shownNumber(response.output));
    }
    if (const std::optional<double> target = frame_.shownRow.targetOf(id)) {
        said << tr("The target is %1.").arg(shownNumber(*target));
    }
    return sentences(said);
}

QString FrameWords::shape() const {
    return tr("Inputs: %1. Neurons, layer by layer: %2.")
        .arg(network_.inputs)
        .arg(listed(network_.layers.size(), mostListed, [this](std::size_t layer) {
            return QString::number(network_.layers[layer].size);
        }));
}

QString FrameWords::outputs() const {
    if (!frame_.shows(Phase::Sum)) {
        return {};
    }
    return tr("Outputs: %1.").arg(listed(network_.outputs(), mostListed, [this](std::size_t i) {
        const NeuronId id{network_.layers.size() - 1, i};
        return qt(neuronName(network_, id)) + " = " + briefNumber(frame_.shownRow.of(id).output);
    }));
}

QString FrameWords::line() const {
    const std::optional<Line>& line = frame_.boundary.line;
    if (!line || !line->exists()) {
        return {};
    }
    const Axes& axes = frame_.plane.axes;
    const QString across = inputName(examples_, axes.across);
    QString equation = across + " = " + shownNumber(line->c / line->a + 0, 4);
    QString side = line->a > 0 ? tr("It fires to the right.") : tr("It fires to the left.");
    if (axes.up && line->b != 0) {
        const double height = line->c / line->b;
        equation = inputName(examples_, *axes.up) + " = " + shownNumber(0 - line->a / line->b, 4) +
                   " × " + across + (height < 0 ? " − " : " + ") + shownNumber(std::abs(height), 4);
        side = line->b > 0 ? tr("It fires above the line.") : tr("It fires below the line.");
    }
    return (examples_.ownInputs() > 2 ? tr("In this slice the line is %1. %2")
                                      : tr("The line is %1. %2"))
        .arg(equation, side);
}

QString FrameWords::scoreText(const Showing& showing) const {
    const Score& score = showing.own.score;
    return showing.own.fit ? tr("RMSE %1").arg(shownNumber(showing.own.fit->rmse, 3))
                           : qt(trn("%1 of %n row right", "%1 of %n rows right", score.rows,
                                    shownCount(score.rows - score.wrong)));
}

QString FrameWords::score() const {
    return frame_.heldOut.rows > 0
               ? tr("Training: %1. Held out: %2.")
                     .arg(scoreText(frame_.onTraining), scoreText(frame_.onHeldOut))
               : tr("Score: %1.").arg(scoreText(frame_.onTraining));
}

QString FrameWords::errorText(const Score& score) const {
    return plotsLoss(frame_) ? shownNumber(score.loss, 3) : shownCount(score.wrong);
}

QString FrameWords::curve() const {
    const auto& records = frame_.state.history.records();
    if (records.empty()) {
        return {};
    }
    QStringList said{(plotsLoss(frame_) ? tr("Loss: %1 at the start, %2 at epoch %3.")
                                        : tr("Rows wrong: %1 at the start, %2 at epoch %3."))
                         .arg(errorText(records.front().training), errorText(frame_.training),
                              briefNumber(epochsAt(frame_.state, examples_)))};
    if (frame_.heldOut.rows > 0) {
        said << (frame_.state.history.choosesBy() == &EpochRecord::validation
                     ? tr("Validation: %1 at the start, %2 now.")
                           .arg(errorText(records.front().validation), errorText(frame_.validation))
                     : tr("Held out: %1 at the start, %2 now.")
                           .arg(errorText(records.front().heldOut), errorText(frame_.heldOut)));
    }
    if (frame_.state.best && frame_.state.best->epoch > 0) {
        said << tr("The best epoch was %1.").arg(shownCount(frame_.state.best->epoch));
    }
    return sentences(said);
}

QString FrameWords::confusions(const std::vector<std::int64_t>& counts) const {
    const std::vector<std::string>& classes = examples_.data->classes;
    const std::size_t size = classes.size();
    std::vector<std::size_t> mixed;
    std::int64_t right = 0;
    for (std::size_t cell = 0; cell < counts.size() && counts.size() == size * size; ++cell) {
        if (cell / size == cell % size) {
            right += counts[cell];
        } else if (counts[cell] > 0) {
            mixed.push_back(cell);
        }
    }
    std::ranges::stable_sort(mixed, std::greater{}, [&](std::size_t cell) { return counts[cell]; });
    const QString total = qt(trn("%1 of %n row right.", "%1 of %n rows right.",
                                 std::reduce(counts.begin(), counts.end()), shownCount(right)));
    return mixed.empty()
               ? total
               : tr("%1 Mistakes: %2.")
                     .arg(total, listed(mixed.size(), mostListed, [&](std::size_t i) {
                              return tr("%1 of class %2 taken for %3")
                                  .arg(shownCount(counts[mixed[i]]), qt(classes[mixed[i] / size]),
                                       qt(classes[mixed[i] % size]));
                          }));
}

QString FrameWords::lanes() const {
    if (!frame_.race) {
        return {};
    }
    QStringList said;
    for (const Lane& lane : frame_.race->lanes) {
        const QString name =
            frame_.race->onlyRatesDiffer ? tr("Rate %1").arg(qt(lane.name)) : qt(lane.name);
        const QString laneVerdict =
            lane.laneVerdict == LaneVerdict::None ? "" : qt(paceText(lane.laneVerdict)) + ", ";
        said << (lane.state.settings.rule == Rule::Gradient
                     ? tr("%1: %2loss %3.")
                           .arg(name, laneVerdict, shownNumber(lane.training.loss, 3))
                     : tr("%1: %2%3 wrong.")
                           .arg(name, laneVerdict, shownCount(lane.training.wrong)));
    }
    return sentences(said);
}

} // namespace neuronlab
