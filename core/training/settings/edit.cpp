#include "core/training/settings/edit.h"

#include "core/base/overloaded.h"

namespace neuronlab {
namespace {

void setActivation(Activation activation, Network& network, ChosenSettings& choices) {
    network.layers.back().activation = activation;
    const bool needsSlope = choices.rule == Rule::Gradient;
    if (choices.rule != Rule::Hebb && needsSlope != hasSlope(activation)) {
        choices.rule.reset();
    }
    if (!definitionOf(activation).isProbability) {
        choices.loss.reset();
    }
    if (activation == Activation::Softmax) {
        choices.rule.reset();
    }
}

void setRule(Rule rule, Network& network, ChosenSettings& choices) {
    if (rule != Rule::Gradient && !network.hasHiddenLayers() && network.outputs() > 2 &&
        network.layers.back().activation == Activation::Softmax) {
        setActivation(Activation::Step, network, choices);
    }
    choices.rule = rule;
}

} // namespace

void applyEdit(const LiveEdit& edit, Network& network, ChosenSettings& choices) {
    std::visit(
        Overloaded{
            [&](const Parameters& run) {
                for (std::size_t i = 0; i < run.values.size(); ++i) {
                    network.parameters.at(run.first + i) = run.values[i] + 0.0; // No −0.
                }
            },
            [&](Combine combine) { network.layers.back().combine = combine; },
            [&](Activation activation) { setActivation(activation, network, choices); },
            [&](Rule rule) { setRule(rule, network, choices); },
            [&](Rate rate) { choices.rate = rate.value; },
            [&](Coding outputs) { choices.outputs = outputs; },
            [&](Tie tie) { choices.tie = tie; },
            [&](Arithmetic arithmetic) { choices.arithmetic = arithmetic; },
            [&](Update update) { choices.update = update; },
            [&](Loss loss) { choices.loss = loss; },
            [&](Batch batch) { choices.batch = batch.value; },
            [&](BatchReduction gradient) { choices.gradient = gradient; },
            [&](Order order) { choices.order = order; },
            [&](Thresholds thresholds) { choices.thresholds = thresholds; },
            [&](Stopping stopping) { choices.stopping = stopping; },
            [&](LossGoal goal) { choices.goal = goal.value; },
            [&](EpochLimit limit) { choices.epochs = limit.value; },
            [&](StepLimit limit) { choices.steps = limit.value; },
            [&](Optimizer optimizer) { choices.optimizer = optimizer; },
            [&](Momentum momentum) { choices.momentum = std::min(momentum.value, mostMomentum); },
            [&](Decay decay) { choices.decay = decay.value; },
            [&](L1 penalty) { choices.l1 = penalty.value; },
            [&](L2 penalty) { choices.l2 = penalty.value; },
            [](const RowEdit&) {},
        },
        edit);
}

} // namespace neuronlab
