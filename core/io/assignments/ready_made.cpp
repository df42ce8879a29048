#include "core/io/assignments/ready_made.h"

#include "core/base/translation.h"
#include "core/io/lessons/lesson_file.h"
#include "core/io/lessons/lesson_writer.h"
#include "core/training/setting_values.h"

#include <QRandomGenerator>

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace neuronlab {
namespace {

/// `draw:` lines, and what stands for their numbers.
class Draws {
public:
    /// "{w1}, {w2}". None is 0, or near it: that would save a student work.
    std::string signedOnes(std::string_view stem, std::size_t count, std::string_view range) {
        std::vector<std::string> names;
        for (std::size_t i = 1; i <= count; ++i) {
            lines += fmt::format("draw: {0}{1} = {2}\ndraw: {0}{1}s = -1 | 1\n", stem, i, range);
            names.push_back(fmt::format("{{{0}{1} * {0}{1}s}}", stem, i));
        }
        return fmt::to_string(fmt::join(names, ", "));
    }

    std::string lines;
};

std::string numbered(std::string_view stem, std::size_t count) {
    std::vector<std::string> names;
    for (std::size_t i = 1; i <= count; ++i) {
        names.push_back(fmt::format("{}{}", stem, i));
    }
    return fmt::to_string(fmt::join(names, ","));
}

std::string conventionsOf(const Experiment& like) {
    return (like.writing.textbook == Textbook::None
                ? ""
                : fmt::format("textbook: {}\n", nameOf(like.writing.textbook))) +
           fmt::format("notation: {}\n", nameOf(like.notation));
}

std::string goal(const std::string& text, const std::string& test, int points) {
    return fmt::format("goal: {}\n{}\npoints: {}\n", text, test, points);
}

std::string backpropagationText(const Experiment& like, bool halvesLoss) {
    const std::string delta(like.writing.book().delta);
    const bool descends = like.writing.deltaSign == DeltaSign::Downhill;
    return fmt::format(
        "{}\n\n- {}\n- {}\n- {}\n\n",
        tr("Work out one step of **backpropagation** for the row in the diagram. Keep four "
           "significant digits as you work, and give at least three."),
        tr("Every neuron is a sigmoid, and the rate is 0.5."),
        halvesLoss ? tr("The loss is ½ × (target − y)², added up over the outputs.")
                   : tr("The loss is (target − y)², added up over the outputs."),
        sentences({descends ? tr("At an output, %1 has the sign of target − y. Each weight changes "
                                 "by rate × %1 × its input.",
                                 delta)
                            : tr("At an output, %1 has the sign of y − target. Each weight changes "
                                 "by −rate × %1 × its input.",
                                 delta),
                   like.notation == Notation::Bias
                       ? tr("A bias is added to the sum, and has the input 1.")
                       : tr("A threshold is subtracted from the sum, and has the input −1.")}));
}

std::string backpropagationPage(const Experiment& like) {
    Network network = like.setup.network;
    if (!network.isSmall() || !network.hasHiddenLayers()) {
        network = {2, {{2}, {1}}};
    }
    const std::size_t layers = network.layers.size();
    const std::size_t neurons = network.neurons().size();
    const std::size_t parameters = network.weightIndex({layers - 1, network.outputs()}, 0);
    std::vector<std::size_t> hidden;
    std::string forward;
    std::string back;
    for (std::size_t layer = 1; layer <= layers; ++layer) {
        const std::string delta(like.writing.book().delta);
        const bool isLast = layer == layers;
        if (!isLast) {
            hidden.push_back(network.layers[layer - 1].size);
        }
        forward += goal(isLast        ? tr("Forward: the output layer")
                        : layers == 2 ? tr("Forward: the hidden layer")
                                      : tr("Forward: hidden layer %1", layer),
                        fmt::format("predict: layer {}", layer), isLast ? 1 : 2);
        back.insert(0, goal(isLast        ? tr("Back: %1 in the output layer", delta)
                            : layers == 2 ? tr("Back: %1 in the hidden layer", delta)
                                          : tr("Back: %1 in hidden layer %2", delta, layer),
                            fmt::format("predict: deltas {}", layer), isLast ? 1 : 2));
    }
    Draws draws;
    const std::string weights = draws.signedOnes("w", parameters - neurons, "0.2 to 0.9 by 0.1");
    const std::string biases = draws.signedOnes("b", neurons, "0.1 to 0.5 by 0.1");
    std::string row = draws.signedOnes("x", network.inputs, "0.5 | 1.5 | 2");
    for (std::size_t k = 1; k <= network.outputs(); ++k) {
        draws.lines += fmt::format("draw: t{} = 0 | 1\n", k);
        row += fmt::format(", {{t{}}}", k);
    }
    for (std::size_t neuron = 0; neuron < hidden.front(); ++neuron) { // A net of 0 needs no work.
        draws.lines += "require: abs(";
        for (std::size_t input = 1; input <= network.inputs; ++input) {
            draws.lines += fmt::format("w{0} * w{0}s * x{1} * x{1}s + ",
                                       neuron * network.inputs + input, input);
        }
        draws.lines += fmt::format("{0} * b{1} * b{1}s) > 0.01\n",
                                   like.notation == Notation::Bias ? "1" : "(-1)", neuron + 1);
    }
    const bool halvesLoss = like.writing.book().halvesLoss;
    return fmt::format(
        "## {}\n\n{}```lab\nid: step\n{}{}delta: {}\ntask: regress\ntarget: {}\nscale: none\n"
        "separator: comma\nhidden: {}\nhidden-activation: sigmoid\nactivation: sigmoid\nloss: {}\n"
        "rate: 0.5\nstop: never\nweights: {}\n{}: {}\nviews: network\n{}{}{}{}```\n\n"
        "```table\n{},{}\n{}\n```\n",
        tr("One step of backpropagation"), backpropagationText(like, halvesLoss), draws.lines,
        conventionsOf(like), nameOf(like.writing.deltaSign), numbered("t", network.outputs()),
        fmt::join(hidden, ", "), nameOf(halvesLoss ? Loss::Squared : Loss::Unhalved), weights,
        nameOf(like.notation), biases, forward, goal(tr("The loss"), "predict: loss", 1), back,
        goal(tr("The changes"), "predict: changes", 3), numbered("x", network.inputs),
        numbered("t", network.outputs()), row);
}

/// A neuron on four rows that it can learn. With a negative w₁, it has one wrong or more.
std::string perceptronPages(const Experiment& like) {
    const Coding coding = like.setup.network.isOneNeuron()
                              ? outlineOf(like.setup).settings.conventions.outputs
                              : Coding::Binary;
    Draws draws;
    const std::string weights = draws.signedOnes("w", 2, "0.2 to 0.9 by 0.1");
    const std::string bias = draws.signedOnes("b", 1, "0.15 to 0.55 by 0.1"); // No sum ties.
    const std::string rows = "draw: p = 1 to 3\ndraw: q = 1 to 3\n";
    const std::string setup =
        fmt::format("{}outputs: {}\nscale: none\nseparator: comma\nweights: {}\n{}: {}\n",
                    conventionsOf(like), nameOf(coding), weights, nameOf(like.notation), bias);
    const std::string table =
        "```table\nx1,x2,target\n{p},{q},1\n{-q},{p - 4},0\n{p + 1},-1,1\n-2,{q + 1},0\n```\n\n";
    std::string outputs;
    for (int row = 1; row <= 4; ++row) {
        outputs += goal(tr("Row %1", row), fmt::format("predict: output {}", row), 1);
    }
    // The second page shows its outputs, so it draws in another order, and gets other numbers.
    return fmt::format(
        "## {}\n\n{}\n\n```lab\nid: answers\n{}views: neuron, rows\n{}```\n\n{}"
        "## {}\n\n{}\n\n```lab\nid: line\n{}require: {}\nviews: neuron, boundary, rows\n"
        "controls: weights\n{}solution: weights 1, 0\nsolution: {} 0\n```\n\n{}",
        tr("What the neuron answers"),
        sentences(
            {tr("Work out the sum and the output y for each row."),
             like.notation == Notation::Bias ? tr("The sum is weight × input for each input, plus "
                                                  "the bias. The neuron fires if that is above 0.")
                                             : tr("The sum is weight × input for each input. The "
                                                  "neuron fires if that is above its threshold."),
             tr("If it fires, y is 1. Otherwise y is %1.", coding == Coding::Binary ? "0" : "−1")}),
        draws.lines + rows + setup, outputs, table, tr("Make it right"),
        tr("Change the weights, or drag the line, until the neuron has no row wrong."),
        rows + draws.lines + setup, "w1s < 0",
        goal(tr("Get all four rows right."), "when: wrong = 0", 2), nameOf(like.notation), table);
}

} // namespace

std::string titleOf(ReadyMade kind) {
    return kind == ReadyMade::Backpropagation ? tr("Backpropagation by hand")
                                              : tr("A perceptron by hand");
}

std::string readyMadeLesson(ReadyMade kind, const std::string& title, const Experiment& like) {
    const DecimalPoints points;
    return fmt::format(
        "# {}\n\n```lab\nformat: {}\nid: {}-{:08x}\ndecimals: local\n```\n\n{}", titleLine(title),
        lessonFormat, nameOf(kind), QRandomGenerator::global()->generate(),
        kind == ReadyMade::Backpropagation ? backpropagationPage(like) : perceptronPages(like));
}

} // namespace neuronlab
