#include "app/reports/summary.h"

#include "app/cli/console.h"
#include "app/reports/network_text.h"
#include "core/analysis/explanation/explanation.h"
#include "core/analysis/scores/grade.h"
#include "core/base/number_text.h"
#include "core/base/translation.h"
#include "core/training/names.h"
#include "core/training/settings/learning_settings.h"
#include "core/training/settings/setup_settings.h"

#include <fmt/format.h>

#include <cmath>
#include <ranges>

namespace neuronlab {
namespace {

constexpr int checkingDigits = 6;

/// Unless the setting has no wording, or is 0 or the first of its choices.
template <class Value>
void addSetting(std::vector<std::string>& parts, LaterText wording, const Value& value) {
    if (wording.empty() || value == Value{}) {
        return;
    }
    if constexpr (std::is_enum_v<Value>) {
        parts.push_back(wording.translated(nameOf(value)));
    } else if constexpr (std::is_arithmetic_v<Value>) {
        parts.push_back(wording.translated(numberText(static_cast<double>(value), 12)));
    }
}

std::string dataText(const Examples& examples) {
    const std::string rows = trn("%n row", "%n rows", examples.data->rows());
    const std::string& title = examples.data->table->title;
    if (examples.heldOut.empty()) {
        return tr("%1: %2, none held out", title, rows);
    }
    return tr("%1: %2, %3 to train on and %4 held out (data seed %5)", title, rows,
              groupedText(std::ssize(examples.training)), groupedText(std::ssize(examples.heldOut)),
              examples.preparation.seed);
}

std::string inputText(const Feature& feature, const Examples& examples) {
    const Logic logic = examples.preparation.logic;
    std::string text = feature.name;
    if (feature.twoValued && logic != Logic::AsWritten) {
        text = logic == Logic::Binary ? tr("%1 as 0/1", text) : tr("%1 as −1/+1", text);
    }
    if (feature.offset == 0 && feature.unit == 1) {
        return text;
    }
    return fmt::format("({} {} {}) ÷ {}", text, feature.offset < 0 ? "+" : "−",
                       numberText(std::abs(feature.offset), checkingDigits),
                       numberText(feature.unit, checkingDigits));
}

/// What stands in for the empty cells, for each input that has some.
std::string fillLine(const Examples& examples) {
    const std::size_t width = examples.ownInputs();
    std::vector<std::string> fills;
    for (std::size_t input = 0; input < width; ++input) {
        if (std::ranges::any_of(std::views::iota(std::size_t{0}, examples.data->rows()),
                                [&](std::size_t row) {
                                    return std::isnan(examples.data->values[row * width + input]);
                                })) {
            const Feature& feature = examples.features[input];
            fills.push_back(feature.name + " = " + numberText(feature.mean, checkingDigits));
        }
    }
    return fills.empty() ? ""
                         : labelled(Heading::Filled, tr("where empty, %1", listWithCommas(fills)));
}

std::string inputLines(const Examples& examples) {
    std::vector<std::string> inputs;
    inputs.reserve(examples.features.size());
    for (const Feature& feature : examples.features) {
        inputs.push_back(subscripted("x", inputs.size()) + " = " + inputText(feature, examples));
    }
    if (examples.scale == Scale::None) {
        return labelled(Heading::Inputs, tr("%1, not scaled", listWithCommas(inputs)));
    }
    if (const auto& image = examples.data->table->image) {
        return labelled(Heading::Inputs,
                        trn("%n pixel, divided by %1", "%n pixels, each divided by %1",
                            inputs.size(), numberText(image->fullInk)));
    }
    std::string lines = labelled(
        Heading::Inputs, examples.scale == Scale::MinMax
                             ? tr("scaled so that the training rows run from 0 to 1")
                             : tr("standardised with the training rows' mean and deviation"));
    for (const std::string& input : inputs) {
        lines += labelled(Heading::None, input);
    }
    return lines;
}

std::string targetText(const Examples& examples, const State& state) {
    const Dataset& data = *examples.data;
    const std::string& column = examples.targetFeatures.front().name;
    const std::string rests = numberText(state.settings.targetFor(false));
    if (data.task == Task::Regress) {
        std::vector<std::string> targets;
        targets.reserve(examples.targetFeatures.size());
        for (const Feature& feature : examples.targetFeatures) {
            targets.push_back(inputText(feature, examples));
        }
        const std::string fitted = trn("%1, a number to fit", "%1, numbers to fit", targets.size(),
                                       listWithCommas(targets));
        return examples.targetsAreScaled()
                   ? tr("%1, standardised: the outputs and the loss are in these units", fitted)
                   : fitted;
    }
    if (state.network.outputs() > 1) {
        return tr("%1: an output for each of %2 (target 1 for the row's class, else %3)", column,
                  listWithCommas(data.classes), rests);
    }
    return tr("%1: class %2 rests (target %3), class %4 fires (target %5)", column, data.classes[0],
              rests, data.classes[1], numberText(state.settings.targetFor(true)));
}

std::string tieText(const Conventions& conventions) {
    if (conventions.band > 0) {
        return tr("a net within ±%1 is a mistake", numberText(conventions.band));
    }
    switch (conventions.tie) {
    case Tie::Fire:
        return tr("a tie fires");
    case Tie::Rest:
        return tr("a tie rests");
    case Tie::Wrong:
        return tr("a tie is a mistake");
    }
    return {};
}

std::string neuronText(const State& state, const Examples& examples, Notation notation) {
    const Layer& layer = state.network.layers.back();
    const Conventions& conventions = state.settings.conventions;
    std::vector<std::string> parts{
        fmt::format("y = {}({}(wᵢ × xᵢ) {})", definitionOf(layer.activation).symbol,
                    nameOf(layer.combine), notation == Notation::Bias ? "+ b" : "− θ")};
    if (examples.classifies()) {
        if (layer.activation != Activation::Step) {
            parts.push_back(tr("the classes part at y = %1",
                               numberText(cutOf(layer.activation, conventions.outputs).output)));
        }
        parts.emplace_back(tieText(conventions));
    }
    parts.push_back(tr("%1 arithmetic", nameOf(conventions.arithmetic)));
    return clauses(parts);
}

std::string networkText(const State& state, const Examples& examples) {
    const Conventions& conventions = state.settings.conventions;
    std::vector<std::string> parts{shapeText(state.network)};
    if (examples.classifies() && state.network.outputs() > 1) {
        parts.emplace_back(tr("the class is the one with the largest net"));
    }
    if (!isSmooth(state.network)) {
        parts.emplace_back(tieText(conventions));
        parts.push_back(tr("%1 arithmetic", nameOf(conventions.arithmetic)));
    }
    return clauses(parts);
}

void addDescentChoices(std::vector<std::string>& parts, const State& state) {
    const Settings& settings = state.settings;

    if (settings.optimizer == Optimizer::Sgd) { // The default goes unnamed.
        addSetting(parts, trLater("momentum %1"), settings.momentum);
    } else {
        const OptimizerDefinition& optimizer = definitionOf(settings.optimizer);
        parts.push_back(settings.momentum == 0 ? optimizer.label.translated()
                                               : tr("%1 with %2 = %3", optimizer.label.translated(),
                                                    optimizer.momentumName.translated(),
                                                    numberText(settings.momentum, 12)));
    }
    forEachLearningSetting([&](const auto& setting) {
        if (setting.matters == nullptr ||
            setting.matters({settings, state.network, *state.examples})) {
            addSetting(parts, setting.inSummary, setting.inForceIn(settings));
        }
    });
}

std::string ruleText(const State& state, Notation notation, std::string_view rates) {
    const Settings& settings = state.settings;
    std::vector<std::string> parts;
    if (settings.rule == Rule::Gradient) {
        parts.push_back(state.network.hasHiddenLayers()
                            ? tr("backpropagation on the %1 loss", nameOf(settings.loss))
                            : tr("delta rule on the %1 loss", nameOf(settings.loss)));
    } else if (settings.rule == Rule::Hebb) {
        parts.emplace_back(tr("Hebb, Δw = rate × target × x"));
    } else {
        parts.push_back(settings.update == Update::Sign || settings.conventions.winnerTakesAll
                            ? tr("%1, Δw = rate × sign(target − y) × x", nameOf(settings.rule))
                            : tr("%1, Δw = rate × (target − y) × x", nameOf(settings.rule)));
    }
    parts.push_back(
        !rates.empty() ? std::string(rates)
        : state.choices.rate || settings.rule != Rule::Gradient
            ? tr("rate %1", numberText(settings.rate, 12))
            : tr("rate %1 (the default for these settings)", numberText(settings.rate, 12)));
    addDescentChoices(parts, state);
    parts.push_back(settings.thresholds == Thresholds::Fixed
                        ? tr("%1 is fixed", thresholdSymbol(notation))
                        : tr("%1 learns", thresholdSymbol(notation)));
    return clauses(parts);
}

std::string stepsText(const Settings& settings, std::uint64_t seed) {
    return clauses(std::array{
        settings.batch == 1 ? tr("one row each")
        : settings.gradient == BatchReduction::Mean
            ? trn("the mean over %n row each", "the mean over %n rows each", settings.batch)
            : trn("the sum over %n row each", "the sum over %n rows each", settings.batch),
        settings.order == Order::Given ? tr("in the given order")
                                       : tr("shuffled for each epoch (seed %1)", seed)});
}

std::string limitText(const Settings& settings) {
    std::vector<std::string> parts;
    if (settings.epochs != unlimited) {
        parts.push_back(trn("%n epoch", "%n epochs", settings.epochs));
    }
    if (settings.steps != unlimited) {
        parts.push_back(trn("%n step", "%n steps", settings.steps));
    }
    if (settings.stopping == Stopping::Never) {
        parts.emplace_back(tr("with no early stop"));
    } else if (settings.rule == Rule::Gradient) {
        parts.push_back(tr("or a loss below %1", numberText(settings.goal)));
    }
    return clauses(parts);
}

std::string scoreText(const Grade& grade) {
    const Score& score = grade.score;
    const std::string loss = numberText(score.loss, checkingDigits);
    const std::string rows = trn("%n row", "%n rows", score.rows);
    if (!grade.fit) {
        return tr("%1 of %2 wrong, loss %3", groupedText(score.wrong), rows, loss);
    }
    const std::string text = tr("%1, loss %2, RMSE %3", rows, loss, numberText(grade.fit->rmse, 4));
    return grade.fit->r2 ? tr("%1, R² %2", text, r2Text(*grade.fit->r2)) : text;
}

std::string scoreBesideBaseline(const State& end, std::span<const std::uint32_t> rows) {
    const std::string own = scoreText(gradeOf(end.result(), end.settings, *end.examples, rows));
    const Grade baseline = baselineOf(*end.examples, rows);
    return baseline.fit ? tr("%1 (baseline: RMSE %2)", own, numberText(baseline.fit->rmse, 4))
                        : tr("%1 (baseline: %2 wrong)", own, groupedText(baseline.score.wrong));
}

std::string scoreLines(const State& end) {
    const Examples& examples = *end.examples;
    std::string lines = labelled(Heading::Training, scoreBesideBaseline(end, examples.training));
    if (!examples.heldOut.empty()) {
        lines += labelled(Heading::HeldOutRows, scoreBesideBaseline(end, examples.heldOut));
    }
    if (!examples.finalTest.empty()) {
        lines += labelled(Heading::None,
                          tr("validation: %1", scoreBesideBaseline(end, examples.validation))) +
                 labelled(Heading::None,
                          tr("final test: %1", scoreBesideBaseline(end, examples.finalTest)));
    }
    return lines;
}

/// Only where the run went past it, as a network that memorises does.
std::string bestLine(const State& end) {
    if (!end.best || end.best->epoch == end.epoch || !end.network.hasHiddenLayers()) {
        return {};
    }
    const Score& test = end.best->finalTest;
    if (test.rows == 0) {
        return labelled(Heading::Best,
                        trn("the held-out loss was lowest after %n epoch",
                            "the held-out loss was lowest after %n epochs", end.best->epoch));
    }
    const std::string score = end.examples->classifies()
                                  ? scoreText({test})
                                  : tr("loss %1", numberText(test.loss, checkingDigits));
    return labelled(Heading::Best,
                    trn("the validation loss was lowest after %n epoch; the final test there: %1",
                        "the validation loss was lowest after %n epochs; the final test there: %1",
                        end.best->epoch, score));
}

} // namespace

std::string summaryOfStart(const Experiment& experiment, const State& start,
                           std::string_view rates) {
    const Examples& examples = *start.examples;
    const Settings& settings = start.settings;
    std::vector<std::string> setup{dataText(examples)};
    forEachSetupSetting([&](const auto& setting) {
        addSetting(setup, setting.inSummary,
                   setting.inForce({settings, start.network, examples, experiment.setup.seed}));
    });
    return labelled(Heading::Data, clauses(setup)) + inputLines(examples) + fillLine(examples) +
           labelled(Heading::Target, targetText(examples, start)) +
           (start.network.isOneNeuron()
                ? labelled(Heading::Neuron, neuronText(start, examples, experiment.notation))
                : labelled(Heading::Network, networkText(start, examples))) +
           labelled(Heading::Rule, ruleText(start, experiment.notation, rates)) +
           labelled(Heading::Steps, stepsText(settings, experiment.setup.seed)) +
           labelled(Heading::Limit, limitText(settings)) +
           (start.step == 0 ? ""
                            : labelled(Heading::SavedAt, tr("step %1", groupedText(start.step)))) +
           parameterLines(Heading::Start, start.network, experiment.notation);
}

std::string summaryOfEnd(const Experiment& experiment, const State& end) {
    return labelled(Heading::Run,
                    clauses(std::array{trn("%n epoch", "%n epochs", end.epoch),
                                       trn("%n step", "%n steps", end.step),
                                       trn("%n update", "%n updates", end.updates)})) +
           parameterLines(end.pocket ? Heading::Pocket : Heading::Weights, end.result(),
                          experiment.notation) +
           scoreLines(end) + bestLine(end);
}

} // namespace neuronlab
