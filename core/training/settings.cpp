#include "core/training/settings.h"

#include "core/base/decimal.h"

#include <cmath>

namespace neuronlab {
namespace {

double defaultRate(const Settings& settings, Activation activation, const Examples& examples) {
    constexpr double usual = 0.1;
    if (settings.rule != Rule::Gradient) {
        return usual;
    }
    // One row's loss curves by at most ‖x‖² + 1, and a step overshoots past 1 ÷ that. A sigmoid's
    // slope is at most ¼, so it bears more.
    const double rows =
        settings.gradient == Gradient::Sum ? static_cast<double>(settings.batch) : 1;
    const double curvature = (examples.longestSquare + 1) * rows;
    const double rate = activation == Activation::Sigmoid ? std::min(1.0, 4 / curvature)
                                                          : std::min(usual, 0.5 / curvature);
    return std::isnormal(rate) ? roundBelow(rate) : 0;
}

double defaultGoal(const Settings& settings, const Examples& examples) {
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

std::int64_t defaultEpochs(Rule rule, const Examples& examples) {
    if (rule == Rule::Hebb) {
        return 1;
    }
    const auto rows = static_cast<double>(examples.training.size());
    const double most = rule == Rule::Gradient && examples.data->isHandExercise() ? 10000 : 1000;
    // Keeps a default run to seconds. The pocket looks at every row after each update.
    const double affordable = rule == Rule::Pocket ? 5e9 / (rows * rows) : 2e7 / rows;
    return static_cast<std::int64_t>(roundBelow(std::clamp(affordable, 1.0, most)));
}

} // namespace

Settings resolve(const Choices& choices, const Network& network, const Examples& examples,
                 std::int64_t epochsDone) {
    const Activation activation = network.layers.back().activation;
    const std::size_t rows = examples.training.size();
    const Rule rule =
        choices.rule.value_or(activation == Activation::Step ? Rule::Perceptron : Rule::Gradient);
    const bool bipolar = activation == Activation::Tanh || rule == Rule::Hebb;
    Settings settings{
        .conventions = {choices.tie,
                        choices.outputs.value_or(bipolar ? Coding::Bipolar : Coding::Binary),
                        choices.arithmetic},
        .rule = rule,
        .update = choices.update,
        .loss = activation == Activation::Sigmoid ? choices.loss : Loss::Squared,
        .batch = choices.batch == allRows ? rows : std::min(choices.batch, rows),
        .gradient = choices.gradient,
        .order = choices.order.value_or(examples.data->isHandExercise() ? Order::Given
                                                                        : Order::Shuffled),
        .thresholds = choices.thresholds,
        .stopping = choices.stopping,
        .epochs = choices.epochs.value_or(
            choices.steps ? unlimited : epochsDone + defaultEpochs(rule, examples)),
        .steps = choices.steps.value_or(unlimited)};
    settings.rate = choices.rate.value_or(defaultRate(settings, activation, examples));
    settings.goal = choices.goal.value_or(defaultGoal(settings, examples));
    return settings;
}

} // namespace neuronlab
