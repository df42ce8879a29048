#include "core/analysis/explanation/step_legend.h"

#include "core/analysis/explanation/forward_lines.h"
#include "core/analysis/explanation/symbols.h"
#include "core/base/number_text.h"
#include "core/base/translation.h"
#include "core/training/setting_values.h"
#include "core/training/settings/setup.h"

#include <fmt/format.h>

namespace neuronlab {
namespace {

std::string aboutInputs(const Examples& examples, std::size_t shown) {
    std::vector<std::string> meanings;
    meanings.reserve(shown);
    for (std::size_t input = 0; input < std::min(shown, examples.ownInputs()); ++input) {
        meanings.push_back(
            tr("%1 is “%2”", inputSymbol(examples, input), examples.features[input].name));
    }
    return examples.scale == Scale::None
               ? tr("Inputs: %1.", listWithCommas(meanings))
               : tr("Inputs, after scaling: %1.", listWithCommas(meanings));
}

std::string aboutTargets(const State& start, std::size_t shown) {
    const Examples& examples = *start.examples;
    const std::vector<std::string>& classes = examples.data->classes;
    if (examples.classifies() && start.network.outputs() == 1) {
        return tr("The target is %1 for “%2” and %3 for “%4”.",
                  numberText(start.settings.targetFor(false)), classes.front(),
                  numberText(start.settings.targetFor(true)), classes.back());
    }
    std::vector<std::string> meanings;
    meanings.reserve(shown);
    for (std::size_t output = 0; output < shown; ++output) {
        meanings.push_back(
            tr("%1 stands for “%2”",
               neuronName(start.network, {start.network.layers.size() - 1, output}),
               examples.classifies() ? classes[output] : examples.targetFeatures[output].name));
    }
    return examples.targetsAreScaled() ? tr("Outputs, after scaling: %1.", listWithCommas(meanings))
                                       : tr("Outputs: %1.", listWithCommas(meanings));
}

std::string meaningOf(Activation activation) {
    const LaterText& meaning = definitionOf(activation).meaning;
    return meaning.empty() ? "" : meaning.translated();
}

std::string aboutAnswer(const State& start, Notation notation) {
    const bool biased = notation == Notation::Bias;
    const std::string_view sum = biased ? "Σ w × x + b" : "Σ w × x";
    const Activation activation = start.network.layers.back().activation;
    if (activation != Activation::Step) {
        return sentences({tr("The sum is %1, y = %2(sum%3), and the error is target − y.", sum,
                             definitionOf(activation).symbol, biased ? "" : " − θ"),
                          meaningOf(activation)});
    }
    const Conventions& conventions = start.settings.conventions;
    const std::string test =
        fmt::format("{} {}", conventions.tie == Tie::Fire ? "≥" : ">", biased ? "0" : "θ");
    const std::string rests = numberText(conventions.code(false));
    return sentences(
        {tr("The sum is %1.", sum),
         conventions.winnerTakesAll
             ? tr("y is 1 for the neuron whose sum is furthest above its threshold, else %1.",
                  rests)
         : conventions.band > 0 ? tr("A sum within %1 of %2 is undecided, and a mistake. Above "
                                     "that y is 1, and below it %3.",
                                     numberText(conventions.band), biased ? "0" : "θ", rests)
         : conventions.tie == Tie::Wrong
             ? tr("y is 1 if sum %1, else %2; a tie counts as a mistake.", test, rests)
             : tr("y is 1 if sum %1, else %2.", test, rests),
         tr("The error is target − y.")});
}

std::string aboutHidden(const State& start, Notation notation) {
    if (const auto symbols = hiddenActivationWords(start.network, &ActivationDefinition::symbol);
        symbols.size() > 1) {
        return tr("A hidden neuron gives h = f(Σ w × x %1), where f is, layer by layer, %2.",
                  notation == Notation::Bias ? "+ b" : "− θ", listWithAnd(symbols));
    }
    const Activation activation = start.network.layers.front().activation;
    if (activation == Activation::Step) {
        return tr("A hidden neuron h is a step neuron on its own sum.");
    }
    const bool explainedLater = activation == start.network.layers.back().activation;
    return sentences(
        {tr("A hidden neuron gives h = %1(Σ w × x %2), and is an input x of the next layer.",
            definitionOf(activation).symbol, notation == Notation::Bias ? "+ b" : "− θ"),
         explainedLater ? "" : meaningOf(activation)});
}

std::string ruleName(const State& start) {
    switch (start.settings.rule) {
    case Rule::Perceptron:
        return tr("perceptron");
    case Rule::Pocket:
        return tr("pocket");
    case Rule::Multiclass:
        return tr("multiclass perceptron");
    case Rule::Hebb:
        return tr("Hebb");
    case Rule::Gradient:
        break;
    }
    return start.network.hasHiddenLayers() ? tr("backpropagation") : tr("the delta rule");
}

std::string aboutRule(const State& start) {
    const Settings& settings = start.settings;
    std::vector choices{tr("rate %1", numberText(settings.rate))};
    if (movesBySign(settings)) {
        choices.push_back(tr("the sign of the error in place of the error"));
    }
    if (settings.rule == Rule::Gradient) {
        choices.push_back(settings.loss == Loss::Squared    ? tr("squared loss")
                          : settings.loss == Loss::Unhalved ? tr("squared loss without the ½")
                                                            : tr("cross-entropy loss"));
        if (settings.isPenalised()) {
            choices.push_back(tr("a penalty on the weights"));
        }
        choices.push_back(settings.optimizer == Optimizer::Sgd // The default goes unnamed.
                              ? tr("momentum %1", numberText(settings.momentum))
                              : definitionOf(settings.optimizer).label.translated());
    }
    //: %2 is a list such as "rate 0.1, squared loss and momentum 0".
    return sentences(
        {tr("At the start the rule is %1, with %2.", ruleName(start), listWithAnd(choices)),
         settings.batch == 1 ? ""
         : settings.gradient == BatchReduction::Mean
             ? trn("A step takes the mean over %n row.", "A step takes the mean over %n rows.",
                   settings.batch)
             : trn("A step takes the sum over %n row.", "A step takes the sum over %n rows.",
                   settings.batch)});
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
