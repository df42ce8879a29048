#include "core/analysis/explanation/step_legend.h"

#include "core/analysis/explanation/forward_lines.h"
#include "core/analysis/explanation/symbols.h"
#include "core/base/number_text.h"
#include "core/training/names.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace neuronlab {
namespace {

std::string aboutInputs(const Examples& examples, std::size_t shown) {
    std::vector<std::string> meanings;
    meanings.reserve(shown);
    for (std::size_t input = 0; input < std::min(shown, examples.ownInputs()); ++input) {
        meanings.push_back(
            fmt::format("{} is “{}”", inputSymbol(examples, input), examples.features[input].name));
    }
    return fmt::format("Inputs{}: {}.", examples.scale == Scale::None ? "" : ", after scaling",
                       fmt::join(meanings, ", "));
}

std::string aboutTargets(const State& start, std::size_t shown) {
    const Examples& examples = *start.examples;
    const std::vector<std::string>& classes = examples.data->classes;
    if (examples.classifies() && start.network.outputs() == 1) {
        return fmt::format("The target is {} for “{}” and {} for “{}”.",
                           numberText(start.settings.targetFor(false)), classes.front(),
                           numberText(start.settings.targetFor(true)), classes.back());
    }
    std::vector<std::string> meanings;
    meanings.reserve(shown);
    for (std::size_t output = 0; output < shown; ++output) {
        meanings.push_back(fmt::format(
            "{} stands for “{}”",
            neuronName(start.network, {start.network.layers.size() - 1, output}),
            examples.classifies() ? classes[output] : examples.targetFeatures[output].name));
    }
    return fmt::format("Outputs{}: {}.", examples.targetsAreScaled() ? ", after scaling" : "",
                       fmt::join(meanings, ", "));
}

std::string aboutAnswer(const State& start, Notation notation) {
    const bool biased = notation == Notation::Bias;
    const std::string_view sum = biased ? "Σ w × x + b" : "Σ w × x";
    const Activation activation = start.network.layers.back().activation;
    if (activation != Activation::Step) {
        return fmt::format("The sum is {}, y = {}(sum{}), and the error is target − y.", sum,
                           nameOf(activation), biased ? "" : " − θ");
    }
    const Conventions& conventions = start.settings.conventions;
    return fmt::format("The sum is {}. y is 1 if sum {} {}, else {}{}. The error is target − y.",
                       sum, conventions.tie == Tie::Fire ? "≥" : ">", biased ? "0" : "θ",
                       numberText(conventions.code(false)),
                       conventions.tie == Tie::Wrong ? "; a tie counts as a mistake" : "");
}

std::string aboutHidden(const State& start, Notation notation) {
    const Activation activation = start.network.layers.front().activation;
    if (activation == Activation::Step) {
        return "A hidden neuron h is a step neuron on its own sum.";
    }
    return fmt::format(
        "A hidden neuron gives h = {}(Σ w × x {}), and is an input x of the next layer.",
        nameOf(activation), notation == Notation::Bias ? "+ b" : "− θ");
}

std::string_view ruleName(const State& start) {
    if (start.settings.rule == Rule::Gradient) {
        return start.network.hasHiddenLayers() ? "backpropagation" : "the delta rule";
    }
    return start.settings.rule == Rule::Hebb ? "Hebb" : nameOf(start.settings.rule);
}

std::string aboutRule(const State& start) {
    const Settings& settings = start.settings;
    std::string text = fmt::format("At the start the rule is {}, with rate {}", ruleName(start),
                                   numberText(settings.rate));
    if (movesBySign(settings)) {
        text += " and the sign of the error in place of the error";
    }
    if (settings.rule == Rule::Gradient) {
        text += fmt::format(", {} loss", nameOf(settings.loss));
        text += settings.isPenalised() ? ", a penalty on the weights" : "";
        text += settings.optimizer == Optimizer::Sgd // The default goes unnamed.
                    ? " and momentum " + numberText(settings.momentum)
                    : fmt::format(" and {}", definitionOf(settings.optimizer).label);
    }
    if (settings.batch > 1) {
        text += fmt::format(". A step takes the {} over {}", nameOf(settings.gradient),
                            countText(static_cast<std::int64_t>(settings.batch), "row"));
    }
    return text + ".";
}

} // namespace

std::vector<std::string> stepLegend(const State& start, Notation notation, std::size_t inputs,
                                    std::size_t outputs) {
    std::vector lines{aboutInputs(*start.examples, inputs), aboutTargets(start, outputs),
                      aboutAnswer(start, notation), aboutRule(start)};
    if (start.network.hasHiddenLayers()) {
        lines.insert(lines.begin() + 2, aboutHidden(start, notation));
    }
    return lines;
}

} // namespace neuronlab
