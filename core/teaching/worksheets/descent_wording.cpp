#include "core/teaching/worksheets/descent_wording.h"

#include "core/analysis/explanation/symbols.h"
#include "core/base/number_text.h"
#include "core/base/translation.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace neuronlab {
namespace {

std::string aboutTask(const Worksheets& sheets) {
    const Network& network = sheets.plan.setup.network;
    std::vector<std::uint32_t> rows = sheets.order;
    std::ranges::for_each(rows, [](std::uint32_t& row) { ++row; });
    return sentences(
        {network.isOneNeuron()
             ? tr("Train the neuron by the delta rule, from the weights in the diagram.")
         : sheets.plan.hasWinner()
             ? tr("Train the neurons by the multiclass rule, from the weights in the diagram.")
         : network.hasHiddenLayers()
             ? tr("Train the network by backpropagation, from the weights in the diagram.")
             : tr("Train the neurons by the delta rule, from the weights in the diagram."),
         trn("Take %n step, on row %1.", "Take %n steps, on the rows %1 in turn.", rows.size(),
             fmt::format("{}", fmt::join(rows, ", "))),
         rows.size() > 1 ? tr("Each begins with the weights that the last one left.") : ""});
}

/// What a calculator needs, where the symbol and the activation's own meaning do not say it.
std::string spelledOut(Activation activation, std::string_view net) {
    const ActivationDefinition& definition = definitionOf(activation);
    if (activation == Activation::Sigmoid) {
        return fmt::format("1 ÷ (1 + exp(−{}))", net);
    }
    if (activation == Activation::Softmax) {
        return fmt::format("exp({0}) ÷ Σ exp({0})", net);
    }
    return activation == Activation::Linear ? std::string(net)
           : activation == Activation::Relu ? fmt::format("max(0, {})", net)
                                            : fmt::format("{}({})", definition.symbol, net);
}

/// `symbol` stands for the neuron's output.
std::string aboutSlope(Activation activation, std::string_view symbol) {
    const std::string_view formula = definitionOf(activation).slopeFormula;
    if (formula.empty() && slope(activation, -1) != slope(activation, 1)) {
        return tr("$slope = 1$ if $%1 > 0$, else $%2$", symbol, numberText(slope(activation, -1)));
    }
    return tr("$slope = %1$", formula.empty() ? "1" : fmt::format(fmt::runtime(formula), symbol));
}

bool usesSlope(const WorksheetPlan& plan, std::size_t layer) {
    return layer + 1 < plan.setup.network.layers.size() ||
           (plan.settings.loss != Loss::CrossEntropy && writesNet(plan));
}

std::string aboutLayer(const WorksheetPlan& plan, std::size_t layer) {
    const Network& network = plan.setup.network;
    const Activation activation = network.layers[layer].activation;
    const std::string_view symbol = layer + 1 < network.layers.size() ? "h" : "y";
    const std::string output =
        fmt::format("${} = {}$", symbol, spelledOut(activation, plan.writing.book().net));
    const std::string formulas =
        usesSlope(plan, layer) ? tr("%1, with %2", output, aboutSlope(activation, symbol)) : output;
    std::vector<std::string> names(network.layers[layer].size);
    for (std::size_t index = 0; index < names.size(); ++index) {
        names[index] = neuronName(network, {layer, index});
    }
    const LaterText meaning = definitionOf(activation).meaning;
    const bool isFirstOfItsKind =
        std::ranges::find(network.layers, activation, &Layer::activation) ==
        network.layers.begin() + static_cast<std::ptrdiff_t>(layer);
    return sentences({network.isOneNeuron()
                          ? withFullStop(formulas)
                          : tr("At $%1$: %2.", fmt::format("{}", fmt::join(names, ", ")), formulas),
                      meaning.empty() || !isFirstOfItsKind ? "" : meaning.translated()});
}

std::string aboutForward(const WorksheetPlan& plan) {
    const Network& network = plan.setup.network;
    const std::string_view net = plan.writing.book().net;
    const std::string_view constant = plan.notation == Notation::Bias ? "+ b" : "− θ";
    std::string text;
    if (network.isOneNeuron()) {
        std::vector<std::string> terms(network.inputs);
        for (std::size_t input = 0; input < terms.size(); ++input) {
            terms[input] = plan.nameOf(input) + " × " + inputSymbol(*plan.setup.examples, input);
        }
        text = withFullStop(fmt::format("${} = {} {}$", writesNet(plan) ? net : "y",
                                        fmt::join(terms, " + "), constant));
    } else {
        text = tr("At each neuron, $%1 = Σ (w × input) %2$.", net, constant);
    }
    if (plan.hasWinner()) {
        return sentences({text, tr("The neuron with the largest $%1$ wins: its output is $y = 1$, "
                                   "and that of every other is $0$.",
                                   net)});
    }
    for (std::size_t layer = 0; writesNet(plan) && layer < network.layers.size(); ++layer) {
        text = sentences({text, aboutLayer(plan, layer)});
    }
    if (network.isOneNeuron()) {
        return text;
    }
    const std::string loss = plan.settings.loss == Loss::Squared    ? tr("½ × (target − y)²")
                             : plan.settings.loss == Loss::Unhalved ? tr("(target − y)²")
                             : network.layers.back().activation == Activation::Softmax
                                 ? tr("−target × ln(y)")
                                 : tr("−target × ln(y) − (1 − target) × ln(1 − y)");
    return sentences({text, network.outputs() > 1
                                ? tr("The loss $%1$ is $%2$, added up over the outputs.",
                                     plan.writing.book().loss, loss)
                                : tr("The loss is $%1 = %2$.", plan.writing.book().loss, loss)});
}

std::string aboutError(const WorksheetPlan& plan) {
    const Network& network = plan.setup.network;
    const std::string_view delta = plan.writing.book().delta;
    const std::string error =
        plan.isUphill ? tr("$error = y − target$") : tr("$error = target − y$");
    if (!writesDelta(plan)) {
        return withFullStop(error);
    }
    const std::string signal =
        fmt::format("${} = {}{}$", delta, plan.settings.loss == Loss::Unhalved ? "2 × " : "",
                    usesSlope(plan, network.layers.size() - 1) ? tr("error × slope") : tr("error"));
    if (!network.hasHiddenLayers()) {
        return tr("%1, and %2.", error, signal);
    }
    return sentences({tr("At an output, %1 and %2.", error, signal),
                      tr("At a hidden neuron, $error = Σ (w × %1)$ over the wires that leave it, "
                         "with the weights from before the step, and $%1 = error × slope$.",
                         delta)});
}

std::string aboutUpdate(const WorksheetPlan& plan) {
    const TextbookDefinition& book = plan.writing.book();
    const bool biased = plan.notation == Notation::Bias;
    const std::string rate = book.rate == "rate" ? tr("rate") : std::string(book.rate);
    const std::string signal = writesDelta(plan) ? std::string(book.delta) : tr("error");
    const auto stride = [&](bool isNegative) {
        return fmt::format("{}{} × {}", isNegative ? "−" : "", rate, signal);
    };
    const std::string_view threshold = thresholdSymbol(plan.notation);
    return sentences(
        {withFullStop(fmt::format("${} = {}$", rate, numberText(plan.settings.rate))),
         plan.setup.network.isOneNeuron()
             ? tr("Add $Δw = %1 × x$ to the weight of each input $x$.", stride(plan.isUphill))
             : tr("Add $Δw = %1 × input$ to each weight, with the $%2$ of the neuron that it "
                  "leads to.",
                  stride(plan.isUphill), signal),
         plan.learnsThreshold()
             ? tr("Add $Δ%1 = %2$ to $%1$.", threshold, stride(plan.isUphill == biased))
             : tr("$%1$ is fixed.", threshold)});
}

/// Empty where a weight's name says which wire it is on.
std::string aboutIndices(const WorksheetPlan& plan) {
    const Network& network = plan.setup.network;
    if (network.isOneNeuron() || plan.writing.book().indices == Indices::Arrow) {
        return {};
    }
    // An example whose two indices differ.
    const NeuronId id{0, network.inputs > 1 ? 0 : network.layers.front().size - 1};
    const std::size_t input = network.inputs - 1;
    return tr("$%1$ is the weight from $%2$ to $%3$.", plan.nameOf(network.weightIndex(id, input)),
              inputSymbol(*plan.setup.examples, input), neuronName(network, id));
}

std::string aboutRounding(const WorksheetPlan& plan, Booklet booklet) {
    if (booklet == Booklet::Online) {
        return tr("Give each answer to %1 decimals. You may round to %1 decimals as you go, or "
                  "keep all digits.",
                  writtenDecimals);
    }
    return sentences(
        {tr("Work each cell out in one go, round it to %1 decimals, and go on with the rounded "
            "number. A half goes away from 0: $−0.12345$ becomes $−0.1235$.",
            writtenDecimals),
         !plan.hasWinner() && usesSlope(plan, 0)
             ? tr("Do not round the slope: it has no cell, so keep all its digits.")
             : ""});
}

} // namespace

std::vector<Instruction> descentInstructions(const Worksheets& sheets, Booklet booklet) {
    const WorksheetPlan& plan = sheets.plan;
    return {{trLater("Task", "of an exercise").translated(), aboutTask(sheets)},
            {tr("Output"), aboutForward(plan)},
            {tr("Error"), aboutError(plan)},
            {tr("Rule"), sentences({aboutUpdate(plan), aboutIndices(plan)})},
            {tr("Digits"), aboutRounding(plan, booklet)}};
}

} // namespace neuronlab
