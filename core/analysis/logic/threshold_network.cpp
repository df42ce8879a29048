#include "core/analysis/logic/threshold_network.h"

#include "core/base/decimal.h"
#include "core/base/refusal.h"
#include "core/base/translation.h"
#include "core/model/forward.h"

#include <algorithm>
#include <cmath>

namespace neuronlab {
namespace {

bool isSmallTruthTable(const Dataset& data) {
    return data.isTruthTable && data.inputs.size() <= maxBooleanInputs;
}

/// Each input's false and true value, as the network sees them.
std::vector<Range> levelsOf(const Examples& examples) {
    std::vector<Range> levels(examples.data->inputs.size());
    for (std::size_t row = 0; row < examples.data->rows(); ++row) {
        for (std::size_t input = 0; input < levels.size(); ++input) {
            levels[input].include(examples.row(row)[input]);
        }
    }
    return levels;
}

std::size_t combinationOf(std::span<const double> inputs, std::span<const Range> levels) {
    std::size_t combination = 0;
    for (std::size_t input = 0; input < levels.size(); ++input) {
        combination |= inputs[input] == levels[input].high ? std::size_t{1} << input : 0;
    }
    return combination;
}

/// Every neuron's response to one row, in the order of Network::neurons().
std::vector<Response> responsesTo(std::size_t row, const Network& network, const Examples& examples,
                                  const Conventions& conventions) {
    const auto rightClass =
        examples.classifies() ? std::optional(examples.classOf(row)) : std::nullopt;
    std::vector<Response> responses;
    for (const auto& layer : forward(network, examples.row(row), conventions, rightClass).layers) {
        responses.insert(responses.end(), layer.begin(), layer.end());
    }
    return responses;
}

/// 1 for the usual codings; otherwise a round weight that brings the input's swing near to 1.
double weightFor(const Range& level) {
    constexpr double leastSpan = 1e-300; // Keeps the weight finite.
    const double span = std::max(level.span(), leastSpan);
    return span >= 0.5 && span <= 5 ? 1 : roundBelow(2 / span);
}

/// The number with the fewest digits in the middle half of the `gap` below `top`.
double thresholdBelow(double top, double gap) {
    const double middle = top - gap / 2;
    const double coarse = roundedToPlace(middle, leadingPlace(gap));
    return std::abs(coarse - middle) <= gap / 4 ? coarse
                                                : roundedToPlace(middle, leadingPlace(gap) - 1);
}

/// The sum is highest when every literal holds, and the threshold is closer than any one can fail.
void appendAnd(Network& network, const Conjunction& product, std::span<const Range> levels) {
    std::vector<double> weights(network.inputs);
    double top = 0;
    std::optional<double> leastSwing;
    for (const auto& [input, negated] : product) {
        const Range& level = levels[input];
        const double weight = weightFor(level);
        weights[input] = negated ? -weight : weight;
        top += weights[input] * (negated ? level.low : level.high);
        const double swing = weight * level.span();
        leastSwing = std::min(leastSwing.value_or(swing), swing);
    }
    network.parameters.insert(network.parameters.end(), weights.begin(), weights.end());
    network.parameters.push_back(thresholdBelow(top, leastSwing.value_or(1)));
}

void appendNever(Network& network) {
    network.parameters.insert(network.parameters.end(), network.inputs, 0.0);
    network.parameters.push_back(0.5);
}

/// The threshold lies midway between the sums when no hidden neuron fires and when one does.
void appendOr(Network& network, const Conventions& conventions) {
    const std::size_t hidden = network.layers.front().size;
    const double rests = conventions.code(false);
    network.parameters.insert(network.parameters.end(), hidden, 1.0);
    network.parameters.push_back(static_cast<double>(hidden) * rests + (1 - rests) / 2);
}

/// Rounding defeats the construction where an input's values differ only in their last digits.
void requireEveryRowRight(const Network& network, const Examples& examples,
                          const Conventions& conventions) {
    for (std::size_t row = 0; row < examples.data->rows(); ++row) {
        const std::vector<Response> responses = responsesTo(row, network, examples, conventions);
        if (std::ranges::any_of(responses, &Response::tie) ||
            responses.back().fires != (examples.data->targets[row] == 1)) {
            throw Refusal(Fault::Option,
                          tr("An input's two values are too close for a threshold to part them. "
                             "Code the inputs as 0 and 1 (--logic binary)."));
        }
    }
}

} // namespace

std::optional<std::string> whyNoThresholdNetwork(const Examples& examples) {
    if (!isSmallTruthTable(*examples.data)) {
        return tr("A threshold network is built from a truth table: up to %1 inputs of two values "
                  "each, with every combination once.",
                  maxBooleanInputs);
    }
    if (examples.data->classes.size() != 2) {
        return tr("A threshold network is built for a target of two classes.");
    }
    return std::nullopt;
}

Network thresholdNetwork(const Examples& examples, const Conventions& conventions) {
    if (const auto why = whyNoThresholdNetwork(examples)) {
        throw Refusal(Fault::Option, *why);
    }
    const std::vector<Range> levels = levelsOf(examples);
    TruthValues wanted;
    for (std::size_t row = 0; row < examples.data->rows(); ++row) {
        wanted[combinationOf(examples.row(row), levels)] = examples.data->targets[row] == 1;
    }
    const SumOfProducts sum = minimalSum(levels.size(), wanted);

    Network network{.inputs = examples.features.size(),
                    .layers = {{.size = std::max<std::size_t>(sum.size(), 1)}, {.size = 1}}};
    for (const Conjunction& product : sum) {
        appendAnd(network, product, levels);
    }
    if (sum.empty()) { // A layer cannot be empty.
        appendNever(network);
    }
    appendOr(network, conventions);
    requireEveryRowRight(network, examples, conventions);
    return network;
}

std::vector<std::string> neuronFormulas(const Network& network, const Examples& examples,
                                        const Conventions& conventions) {
    const auto steps = [](const Layer& layer) { return layer.activation == Activation::Step; };
    if (!isSmallTruthTable(*examples.data) || network.inputs != examples.features.size() ||
        !std::ranges::all_of(network.layers, steps)) {
        return {};
    }
    const std::vector<Range> levels = levelsOf(examples);
    std::vector<TruthValues> fires(network.neurons().size());
    for (std::size_t row = 0; row < examples.data->rows(); ++row) {
        const std::size_t combination = combinationOf(examples.row(row), levels);
        const std::vector<Response> responses = responsesTo(row, network, examples, conventions);
        for (std::size_t neuron = 0; neuron < fires.size(); ++neuron) {
            fires[neuron][combination] = responses[neuron].fires;
        }
    }
    std::vector<std::string> formulas;
    formulas.reserve(fires.size());
    for (const TruthValues& values : fires) {
        formulas.push_back(sumText(minimalSum(levels.size(), values)));
    }
    return formulas;
}

} // namespace neuronlab
