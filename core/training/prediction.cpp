#include "core/training/prediction.h"

#include "core/base/number_text.h"

#include <cmath>

namespace neuronlab {

Predictor::Predictor(const State& state)
    : examples_(state.examples), network_(state.result()),
      conventions_(state.settings.conventions) {}

std::vector<std::string> Predictor::predict(std::span<const double> values) const {
    std::vector<double> inputs(examples_->features.size());
    for (std::size_t input = 0; input < examples_->ownInputs(); ++input) {
        const Feature& feature = examples_->features[input];
        const double cell = values[input];
        inputs[input] = feature.scaled(std::isnan(cell) ? feature.mean : feature.coded(cell));
    }
    examples_->derive(inputs);
    return predictSeen(inputs);
}

std::vector<std::string> Predictor::predictSeen(std::span<const double> inputs) const {
    const Pass pass = forward(network_, inputs, conventions_);
    const std::vector<Response>& outputs = pass.layers.back();
    if (examples_->classifies()) {
        const bool overflowed =
            std::ranges::any_of(outputs, [](const Response& y) { return std::isnan(y.net); });
        return {overflowed ? "" : examples_->data->classes[pass.predicted]};
    }
    std::vector<std::string> texts;
    for (std::size_t target = 0; target < outputs.size(); ++target) {
        const double value = examples_->targetFeatures[target].own(outputs[target].output);
        texts.push_back(std::isfinite(value) ? plainText(value) : "");
    }
    return texts;
}

} // namespace neuronlab
