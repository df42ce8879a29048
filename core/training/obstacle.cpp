#include "core/training/obstacle.h"

namespace neuronlab {

std::optional<Obstacle> obstacleTo(const State& state, const Examples& examples) {
    const Layer& layer = state.network.layers.back();
    const Settings& settings = state.settings;
    const bool isStep = layer.activation == Activation::Step;
    if (layer.combine != Combine::Sum) {
        return Obstacle{"The learning rules need a neuron that joins its inputs by sum. This one "
                        "can be set by hand and tried, but not trained.",
                        {"Join by sum", Combine::Sum}};
    }
    if (!examples.classifies() && isStep) {
        return Obstacle{"A step activation gives only two values, so it cannot fit a number.",
                        {"Use a linear neuron", Activation::Linear}};
    }
    if (!examples.classifies() && settings.rule != Rule::Gradient) {
        return Obstacle{"This rule tells classes apart. Fitting a number takes the delta rule.",
                        {"Use the delta rule", Rule::Gradient}};
    }
    if (settings.rule == Rule::Gradient && isStep) {
        return Obstacle{"The delta rule follows the slope of the activation, and a step is flat "
                        "everywhere but at its jump.",
                        {"Use a sigmoid", Activation::Sigmoid}};
    }
    if (settings.correctsMistakes() && !isStep) {
        return Obstacle{"The perceptron rule corrects a yes-or-no answer, so it needs the step "
                        "activation.",
                        {"Use a step", Activation::Step}};
    }
    if (state.choices.loss == Loss::CrossEntropy) {
        const bool probabilities =
            examples.classifies() ? settings.conventions.outputs == Coding::Binary
                                  : examples.targetRange.low >= 0 && examples.targetRange.high <= 1;
        if (layer.activation != Activation::Sigmoid || !probabilities) {
            return Obstacle{"The cross-entropy loss compares probabilities, so it needs a sigmoid "
                            "and targets from 0 to 1.",
                            {"Use squared loss", Loss::Squared}};
        }
    }
    return std::nullopt;
}

} // namespace neuronlab
