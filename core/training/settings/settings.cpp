#include "core/training/settings/settings.h"

#include "core/base/decimal.h"
#include "core/model/elementary.h"
#include "core/model/pencil.h"
#include "core/training/settings/class_targets.h"
#include "core/training/settings/learning_settings.h"

#include <cmath>

namespace neuronlab {
namespace {

constexpr double usualRate = 0.1;

/// The largest squared length that a layer's inputs are likely to have, the threshold's included.
double longestSquareIn(const Network& network, const Examples& examples) {
    double longest = examples.longestSquare;
    for (std::size_t layer = 1; layer < network.layers.size(); ++layer) {
        longest = std::max(longest, static_cast<double>(network.fanIn(layer)));
    }
    return longest + 1;
}

/// For plain descent. One row's loss curves by at most ‖x‖² + 1, and a step overshoots past 1 ÷
/// that. A sigmoid's slope is at most ¼, so it bears more.
double steadyRate(const Settings& settings, const Network& network, double curvature) {
    const bool sigmoid = network.layers.back().activation == Activation::Sigmoid;
    if (!network.hasHiddenLayers()) {
        return sigmoid ? std::min(1.0, 4 / curvature) : std::min(usualRate, 0.5 / curvature);
    }
    // Every hidden layer moves the output too.
    const Activation hidden = network.layers.front().activation;
    const auto depth = static_cast<double>(network.layers.size() - 1);
    const double rate = !sigmoid                         ? std::min(0.05, 0.5 / curvature)
                        : settings.loss == Loss::Squared ? std::min(1.0, 4 / curvature)
                                                         : std::min(0.25, 1 / curvature);
    return rate / depth / definitionOf(hidden).rateDivisor;
}

double defaultRate(const Settings& settings, const Network& network, const Examples& examples) {
    if (settings.rule != Rule::Gradient) {
        return usualRate;
    }
    const double longest = longestSquareIn(network, examples);
    const double rows =
        settings.gradient == BatchReduction::Sum ? static_cast<double>(settings.batch) : 1;
    double rate = steadyRate(settings, network, longest * rows);
    if (definitionOf(settings.optimizer).isAdaptive) {
        rate = std::min(0.01, 0.1 / longest);
    } else if (settings.momentum != 0) {
        // Momentum lengthens a steady step by 1 ÷ (1 − momentum).
        rate = onPaper(rate * (1 - settings.momentum), rate);
    }
    return std::isnormal(rate) ? roundBelow(rate) : 0;
}

double defaultGoal(const Settings& settings, const Examples& examples) {
    if (const std::optional<Range>& soft = settings.softTargets) {
        // As for the codes below. No output brings the cross-entropy under the target's own.
        const double t = soft->high;
        const double own = -t * logarithm(t) - (1 - t) * logarithm(1 - t);
        return settings.loss == Loss::CrossEntropy
                   ? roundedToPlace(own + 0.02 * soft->span(), -3)
                   : roundBelow(std::max(0.005 * soft->span() * soft->span(), 1e-12));
    }
    if (examples.classifies()) {
        // An output about a tenth of the way from its code to the other one.
        const bool bipolar = settings.conventions.outputs == Coding::Bipolar;
        return settings.loss == Loss::CrossEntropy ? 0.1 : bipolar ? 0.02 : 0.005;
    }
    // An error of about a thousandth of the targets' spread, or of their size if they have none.
    const double size = examples.targetRange.high * examples.targetRange.high;
    const double goal = 0.5e-6 * (examples.targetSpread > 0 ? examples.targetSpread : size);
    return std::isnormal(goal) ? roundBelow(goal) : 1e-6;
}

std::int64_t defaultEpochs(Rule rule, const Network& network, const Examples& examples) {
    if (rule == Rule::Hebb) {
        return 1;
    }
    const auto rows = static_cast<double>(examples.training.size());
    const double most = rule == Rule::Gradient && examples.data->isHandExercise() ? 10000 : 1000;
    // Keeps a default run to seconds. The pocket looks at every row after each update.
    const auto parameters = static_cast<double>(network.parameters.size());
    const double effort = network.isOneNeuron()
                              ? 1
                              : std::max(1.0, parameters / (rule == Rule::Gradient ? 1000 : 10));
    const double affordable = (rule == Rule::Pocket ? 5e9 / (rows * rows) : 2e7 / rows) / effort;
    return static_cast<std::int64_t>(roundBelow(std::clamp(affordable, 1.0, most)));
}

Loss lossFor(const ChosenSettings& choices, Activation activation) {
    const Loss usual = activation == Activation::Softmax ? Loss::CrossEntropy : Loss::Squared;
    return definitionOf(activation).isProbability ? choices.loss.value_or(usual) : Loss::Squared;
}

/// The classes' own numbers, unless codes were chosen or this output cannot come near them.
std::optional<Range> reachableTargets(const ChosenSettings& choices, Activation activation,
                                      Rule rule, const Dataset& data) {
    const std::optional<Range> written = choices.outputs ? std::nullopt : writtenTargets(data);
    // 0 and 1 name two classes in any book, also in those that then train tanh or Hebb on ±1.
    if (!written || written->low == 0 || activation == Activation::Softmax) {
        return std::nullopt;
    }
    const bool isSoft = written->high < 1;
    if (!hasSlope(activation)) {
        return isSoft ? std::nullopt : written;
    }
    if (definitionOf(activation).lowest >= 0) {
        return written->low > 0 && rule == Rule::Gradient ? written : std::nullopt;
    }
    return !isSoft || rule == Rule::Gradient ? written : std::nullopt;
}

Coding codingFor(const ChosenSettings& choices, Activation activation, Rule rule,
                 const std::optional<Range>& written) {
    if (activation == Activation::Softmax) {
        return Coding::Binary;
    }
    const bool bipolar =
        written ? written->low < 0 : definitionOf(activation).isBipolar() || rule == Rule::Hebb;
    return choices.outputs.value_or(bipolar ? Coding::Bipolar : Coding::Binary);
}

} // namespace

Settings resolve(const ChosenSettings& choices, const Network& network, const Examples& examples,
                 std::int64_t epochsDone) {
    const Activation activation = network.layers.back().activation;
    const std::size_t rows = examples.training.size();
    const Rule rule =
        choices.rule.value_or(hasSlope(activation) ? Rule::Gradient : Rule::Perceptron);
    const std::optional<Range> written =
        reachableTargets(choices, activation, rule, *examples.data);
    Settings settings{.rule = rule};
    forEachLearningSetting([&]<class Setting>(const Setting& setting) {
        if constexpr (Setting::hasFixedDefault) {
            if (!setting.onlyForGradient || rule == Rule::Gradient) {
                setting.inForceIn(settings) = choices.*setting.chosen;
            }
        }
    });
    settings.conventions.outputs = codingFor(choices, activation, rule, written);
    settings.loss = lossFor(choices, activation);
    settings.batch = choices.batch == allRows ? rows : std::min(choices.batch, rows);
    settings.order =
        choices.order.value_or(examples.data->isHandExercise() ? Order::Given : Order::Shuffled);
    settings.epochs = choices.epochs.value_or(
        choices.steps ? unlimited : epochsDone + defaultEpochs(rule, network, examples));
    settings.steps = choices.steps.value_or(unlimited);
    if (rule == Rule::Gradient) {
        settings.momentum =
            choices.momentum.value_or(definitionOf(choices.optimizer).usualMomentum);
        settings.softTargets = written && written->high < 1 ? written : std::nullopt;
    }
    settings.rate = choices.rate.value_or(defaultRate(settings, network, examples));
    settings.goal = choices.goal.value_or(defaultGoal(settings, examples));
    return settings;
}

} // namespace neuronlab
