#include "app/reports/summary.h"

#include "app/cli/console.h"
#include "app/reports/network_text.h"
#include "app/reports/verdict_text.h"
#include "core/analysis/explanation/explanation.h"
#include "core/base/number_text.h"
#include "core/training/names.h"
#include "core/training/settings/learning_settings.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <cmath>
#include <ranges>

namespace neuronlab {
namespace {

constexpr int checkingDigits = 6;

std::string commaList(const std::vector<std::string>& parts) {
    return fmt::format("{}", fmt::join(parts, ", "));
}

std::string dataText(const Examples& examples) {
    const std::string rows = countText(static_cast<std::int64_t>(examples.data->rows()), "row");
    const std::string& title = examples.data->table->title;
    if (examples.heldOut.empty()) {
        return fmt::format("{}: {}, none held out", title, rows);
    }
    return fmt::format("{}: {}, {} to train on and {} held out (data seed {})", title, rows,
                       groupedText(std::ssize(examples.training)),
                       groupedText(std::ssize(examples.heldOut)), examples.preparation.seed);
}

std::string inputText(const Feature& feature, const Examples& examples) {
    const Logic logic = examples.preparation.logic;
    std::string text = feature.name;
    if (feature.twoValued && logic != Logic::AsWritten) {
        text += logic == Logic::Binary ? " as 0/1" : " as −1/+1";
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
    return fills.empty() ? "" : labelled("Filled", "where empty, " + commaList(fills));
}

std::string inputLines(const Examples& examples) {
    std::vector<std::string> inputs;
    inputs.reserve(examples.features.size());
    for (const Feature& feature : examples.features) {
        inputs.push_back(subscripted("x", inputs.size()) + " = " + inputText(feature, examples));
    }
    if (examples.scale == Scale::None) {
        return labelled("Inputs", commaList(inputs) + ", not scaled");
    }
    if (const auto& image = examples.data->table->image) {
        return labelled("Inputs", countText(std::ssize(inputs), "pixel") + ", each divided by " +
                                      numberText(image->fullInk));
    }
    std::string lines =
        labelled("Inputs", "standardised with the training rows' mean and deviation");
    for (const std::string& input : inputs) {
        lines += labelled("", input);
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
        return fmt::format("{}, {} to fit{}", commaList(targets),
                           targets.size() == 1 ? "a number" : "numbers",
                           examples.targetsAreScaled()
                               ? ", standardised: the outputs and the loss are in these units"
                               : "");
    }
    if (state.network.outputs() > 1) {
        return fmt::format("{}: an output for each of {} (target 1 for the row's class, else {})",
                           column, commaList(data.classes), rests);
    }
    return fmt::format("{}: class {} rests (target {}), class {} fires (target {})", column,
                       data.classes[0], rests, data.classes[1],
                       numberText(state.settings.targetFor(true)));
}

std::string_view tieText(Tie tie) {
    switch (tie) {
    case Tie::Fire:
        return "a tie fires";
    case Tie::Rest:
        return "a tie rests";
    case Tie::Wrong:
        return "a tie is a mistake";
    }
    return {};
}

std::string neuronText(const State& state, const Examples& examples, Notation notation) {
    const Layer& layer = state.network.layers.back();
    const Conventions& conventions = state.settings.conventions;
    std::vector<std::string> parts{fmt::format("y = {}({}(wᵢ × xᵢ) {})", nameOf(layer.activation),
                                               nameOf(layer.combine),
                                               notation == Notation::Bias ? "+ b" : "− θ")};
    if (examples.classifies()) {
        if (layer.activation != Activation::Step) {
            parts.push_back("the classes part at y = " +
                            numberText(cutOf(layer.activation, conventions.outputs).output));
        }
        parts.emplace_back(tieText(conventions.tie));
    }
    parts.push_back(fmt::format("{} arithmetic", nameOf(conventions.arithmetic)));
    return commaList(parts);
}

std::string networkText(const State& state, const Examples& examples) {
    const Conventions& conventions = state.settings.conventions;
    std::vector<std::string> parts{shapeText(state.network)};
    if (examples.classifies() && state.network.outputs() > 1) {
        parts.emplace_back("the class is the one with the largest net");
    }
    if (!isSmooth(state.network)) {
        parts.emplace_back(tieText(conventions.tie));
        parts.push_back(fmt::format("{} arithmetic", nameOf(conventions.arithmetic)));
    }
    return commaList(parts);
}

void addDescentChoices(std::vector<std::string>& parts, const Settings& settings) {
    const auto add = [&](std::string_view name, double value) {
        if (value != 0) {
            parts.push_back(fmt::format("{} {}", name, numberText(value, 12)));
        }
    };
    if (settings.optimizer == Optimizer::Sgd) { // The default goes unnamed.
        add("momentum", settings.momentum);
    } else {
        const OptimizerDefinition& optimizer = definitionOf(settings.optimizer);
        parts.push_back(fmt::format("{} with {} = {}", optimizer.label, optimizer.momentumName,
                                    numberText(settings.momentum, 12)));
    }
    forEachLearningSetting([&](const auto& setting) {
        if (!setting.inSummary.empty()) {
            add(setting.inSummary, static_cast<double>(setting.inForceIn(settings)));
        }
    });
}

std::string ruleText(const State& state, Notation notation, std::string_view rates) {
    const Settings& settings = state.settings;
    std::vector<std::string> parts;
    if (settings.rule == Rule::Gradient) {
        parts.push_back(fmt::format(
            "{} on the {} loss", state.network.hasHiddenLayers() ? "backpropagation" : "delta rule",
            nameOf(settings.loss)));
    } else if (settings.rule == Rule::Hebb) {
        parts.emplace_back("Hebb, Δw = rate × target × x");
    } else {
        parts.push_back(fmt::format("{}, Δw = rate × {}(target − y) × x", nameOf(settings.rule),
                                    settings.update == Update::Sign ? "sign" : ""));
    }
    parts.push_back(rates.empty() ? "rate " + numberText(settings.rate, 12) : std::string(rates));
    addDescentChoices(parts, settings);
    parts.push_back(fmt::format("{} {}", thresholdSymbol(notation),
                                settings.thresholds == Thresholds::Fixed ? "is fixed" : "learns"));
    return commaList(parts);
}

std::string stepsText(const Settings& settings, std::uint64_t seed) {
    return fmt::format(
        "{}, {}",
        settings.batch == 1
            ? "one row each"
            : fmt::format("the {} over {} each", nameOf(settings.gradient),
                          countText(static_cast<std::int64_t>(settings.batch), "row")),
        settings.order == Order::Given ? "in the given order"
                                       : fmt::format("shuffled for each epoch (seed {})", seed));
}

std::string limitText(const Settings& settings) {
    std::vector<std::string> parts;
    if (settings.epochs != unlimited) {
        parts.push_back(countText(settings.epochs, "epoch"));
    }
    if (settings.steps != unlimited) {
        parts.push_back(countText(settings.steps, "step"));
    }
    if (settings.stopping == Stopping::Never) {
        parts.emplace_back("with no early stop");
    } else if (settings.rule == Rule::Gradient) {
        parts.push_back("or a loss below " + numberText(settings.goal));
    }
    return commaList(parts);
}

std::string scoreText(const Score& score, const Examples& examples) {
    const std::string loss = numberText(score.loss, checkingDigits);
    const std::string rows = countText(score.rows, "row");
    return examples.classifies()
               ? fmt::format("{} of {} wrong, loss {}", groupedText(score.wrong), rows, loss)
               : fmt::format("{}, loss {}", rows, loss);
}

/// Only where the run went past it, as a network that memorises does.
std::string bestLine(const State& end) {
    if (!end.best || end.best->epoch == end.epoch || !end.network.hasHiddenLayers()) {
        return {};
    }
    return labelled("Best", fmt::format("the held-out loss was lowest after {}: {}",
                                        countText(end.best->epoch, "epoch"),
                                        numberText(end.best->loss, checkingDigits)));
}

} // namespace

std::string summaryOfStart(const Experiment& experiment, const State& start,
                           std::string_view rates) {
    const Examples& examples = *start.examples;
    const Settings& settings = start.settings;
    return labelled("Data", dataText(examples)) + inputLines(examples) + fillLine(examples) +
           labelled("Target", targetText(examples, start)) +
           (start.network.isOneNeuron()
                ? labelled("Neuron", neuronText(start, examples, experiment.notation))
                : labelled("Network", networkText(start, examples))) +
           labelled("Rule", ruleText(start, experiment.notation, rates)) +
           labelled("Steps", stepsText(settings, experiment.setup.seed)) +
           labelled("Limit", limitText(settings)) +
           (start.step == 0 ? "" : labelled("Saved at", "step " + groupedText(start.step))) +
           parameterLines("Start", start.network, experiment.notation);
}

std::string summaryOfEnd(const Experiment& experiment, const State& end) {
    const Examples& examples = *end.examples;
    const Network result = end.result();
    const auto scoreLine = [&](std::string_view label, std::span<const std::uint32_t> rows) {
        return rows.empty()
                   ? std::string()
                   : labelled(label,
                              scoreText(scoreOf(result, end.settings, examples, rows), examples));
    };
    return wrapped(verdictText(experiment.setup, end), 0) + "\n" +
           labelled("Run", commaList({countText(end.epoch, "epoch"), countText(end.step, "step"),
                                      countText(end.updates, "update")})) +
           parameterLines(end.pocket ? "Pocket" : "Weights", result, experiment.notation) +
           scoreLine("Training", examples.training) + scoreLine("Held out", examples.heldOut) +
           bestLine(end);
}

} // namespace neuronlab
