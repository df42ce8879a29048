#include "core/io/exports/torch_script.h"

#include "core/base/random.h"
#include "core/io/experiments/handout.h"
#include "core/io/exports/escaping.h"
#include "core/io/exports/python_text.h"
#include "core/io/exports/torch_fitness.h"
#include "core/training/rules/scoring.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace neuronlab {
namespace {

using python::listOf;
using python::literal;

constexpr std::string_view bipolarSigmoid = R"py(

class BipolarSigmoid(nn.Module):
    def forward(self, net: torch.Tensor) -> torch.Tensor:
        return torch.tanh(net / 2)  # equals 2 / (1 + exp(-net)) - 1
)py";

constexpr std::string_view shuffling = R"py(

def scramble(bits: int) -> int:
    bits %= 2**64
    bits = (bits ^ bits >> 30) * 0xBF58476D1CE4E5B9 % 2**64
    bits = (bits ^ bits >> 27) * 0x94D049BB133111EB % 2**64
    return bits ^ bits >> 31


def shuffled(count: int, epoch: int) -> torch.Tensor:
    """Neuron Lab's order of the rows (SplitMix64). In new work, use torch.randperm(count)."""
    order = list(range(count))
    state = scramble(scramble(scramble(SEED) + {}) + epoch)
    for left in range(count, 1, -1):
        state += 0x9E3779B97F4A7C15
        pick = (scramble(state) >> 32) * left >> 32
        order[left - 1], order[pick] = order[pick], order[left - 1]
    return torch.tensor(order)
)py";

constexpr std::string_view training = R"py(

def train() -> nn.Sequential:
    model = make_model()
    x, targets = rows_of(TRAINING)
    optimizer = torch.optim.{optimizer}
{schedule}    step = epoch = 0
    while step < STEPS:
        for rows in {order}.split(BATCH)[: STEPS - step]:
            loss = loss_of(model(x[rows]), targets[rows]){mean}
{penalties}            optimizer.zero_grad()
{backward}
            optimizer.step()
            step += 1
{scheduleStep}        epoch += 1
        if epoch % {every} == 0 and step < STEPS:
            report(f"epoch {{epoch}}", model, TRAINING)
    return model
)py";

constexpr std::string_view reporting = R"py(

@torch.no_grad()
def report(title: str, model: nn.Sequential, text: str) -> None:
    x, targets = rows_of(text)
    net = model(x)
    loss = loss_of(net, targets).item() / len(x)
)py";

bool uses(const Network& network, Activation activation) {
    return std::ranges::count(network.layers, activation, &Layer::activation) > 0;
}

std::string moduleOf(Activation activation) {
    switch (activation) {
    case Activation::Sigmoid:
        return "nn.Sigmoid()";
    case Activation::Tanh:
        return "nn.Tanh()";
    case Activation::Relu:
        return "nn.ReLU()";
    case Activation::LeakyRelu:
        return fmt::format("nn.LeakyReLU({})", leakySlope);
    case Activation::BipolarSigmoid:
        return "BipolarSigmoid()";
    case Activation::Softmax:
        return "nn.Softmax(dim=1)";
    case Activation::Linear:
    case Activation::Step: // It is refused.
        break;
    }
    return "nn.Identity()";
}

std::string optimizerOf(const Settings& settings) {
    const OptimizerDefinition& constants = definitionOf(settings.optimizer);
    const std::string_view momentum = settings.momentum != 0 ? ", momentum=MOMENTUM" : "";
    const auto call = [](std::string_view name, const std::string& rest) {
        return fmt::format("{}(model.parameters(), lr=RATE{})", name, rest);
    };
    switch (settings.optimizer) {
    case Optimizer::Sgd:
        break;
    case Optimizer::Nesterov:
        return call("SGD", momentum.empty() ? "" : fmt::format("{}, nesterov=True", momentum));
    case Optimizer::AdaGrad:
        return call("Adagrad", "");
    case Optimizer::RmsProp:
        return call("RMSprop", fmt::format(", alpha={}{}", constants.beta2, momentum));
    case Optimizer::Adam:
        return call("Adam", fmt::format(", betas=({}, {})", momentum.empty() ? "0.0" : "MOMENTUM",
                                        constants.beta2));
    }
    return call("SGD", std::string(momentum));
}

std::string_view factorOf(const Settings& settings) {
    switch (settings.schedule) {
    case Schedule::Inverse:
        break;
    case Schedule::Exponential:
        return "(1 - DECAY) ** epoch";
    case Schedule::Step:
        return "(1 - DECAY) ** (epoch // EVERY)";
    case Schedule::Cosine:
        return "(1 + math.cos(math.pi * epoch / EPOCHS)) / 2";
    }
    return "1 / (1 + DECAY * epoch)";
}

bool isCosine(const Settings& settings) {
    return settings.schedule == Schedule::Cosine;
}

std::string scheduleOf(const Settings& settings) {
    std::vector<std::string_view> factors;
    if (settings.warmup > 1) {
        factors.emplace_back("min(1.0, (epoch + 1) / WARMUP)");
    }
    if (isCosine(settings) || settings.decay != 0) {
        factors.push_back(factorOf(settings));
    }
    return factors.empty()
               ? ""
               : fmt::format("\n\ndef rate_factor(epoch: int) -> float:\n    return {}\n",
                             fmt::join(factors, " * "));
}

std::string constantsOf(const Setup& setup, const Settings& settings, std::int64_t steps) {
    std::string text;
    const auto add = [&](bool isUsed, std::string_view name, const auto& value) {
        text += isUsed ? fmt::format("{} = {}\n", name, value) : "";
    };
    add(true, "STEPS", steps);
    add(true, "BATCH", settings.batch);
    add(true, "RATE", literal(settings.rate));
    add(settings.momentum != 0, "MOMENTUM", literal(settings.momentum));
    add(settings.decay != 0, "DECAY", literal(settings.decay));
    add(settings.decay != 0 && settings.schedule == Schedule::Step, "EVERY", settings.every);
    add(isCosine(settings), "EPOCHS", std::max<std::int64_t>(1, settings.epochs));
    add(settings.warmup > 1, "WARMUP", settings.warmup);
    add(settings.l1 != 0, "L1", literal(settings.l1));
    add(settings.l2 != 0, "L2", literal(settings.l2));
    add(settings.order == Order::Shuffled, "SEED", setup.seed);
    return text;
}

std::string modelOf(const Network& network, const Settings& settings) {
    std::string layers;
    for (std::size_t index = 0; index < network.layers.size(); ++index) {
        const Layer& layer = network.layers[index];
        layers += fmt::format("        nn.Linear({}, {}),\n", network.fanIn(index), layer.size);
        if (index + 1 < network.layers.size()) {
            layers += fmt::format("        {},\n", moduleOf(layer.activation));
        }
    }
    return fmt::format(R"py(

def make_model() -> nn.Sequential:
    """It gives the output layer's nets, before their activation."""
    model = nn.Sequential(
{}    )
    for layer, start in zip(model[::2], map(table, START)):
        layer.weight = nn.Parameter(start[:, :-1].clone())
        layer.bias = nn.Parameter(start[:, -1].clone(){})
    return model
)py",
                       layers,
                       settings.thresholds == Thresholds::Fixed ? ", requires_grad=False" : "");
}

bool takesClassNumbers(const Network& network, const Settings& settings) {
    return settings.loss == Loss::CrossEntropy &&
           network.layers.back().activation == Activation::Softmax;
}

std::string lossOf(const Network& network, const Settings& settings, const Examples& examples) {
    std::string text =
        "\n\ndef loss_of(net: torch.Tensor, targets: torch.Tensor) -> torch.Tensor:\n"
        "    \"\"\"Summed over the rows and the outputs.\"\"\"\n";
    if (takesClassNumbers(network, settings)) {
        return text + "    return F.cross_entropy(net, targets, reduction=\"sum\")\n";
    }
    if (examples.classifies()) {
        text += fmt::format("    fires = {}\n    targets = torch.tensor([{}, {}])[fires]\n",
                            network.outputs() == 1 ? "targets[:, None]"
                                                   : "F.one_hot(targets, len(CLASSES))",
                            literal(settings.targetFor(false)), literal(settings.targetFor(true)));
    }
    if (settings.loss == Loss::CrossEntropy) {
        return text +
               "    return F.binary_cross_entropy_with_logits(net, targets, reduction=\"sum\")\n";
    }
    const Activation output = network.layers.back().activation;
    return text + fmt::format("    return F.mse_loss({}, targets, reduction=\"sum\"){}\n",
                              output == Activation::Linear ? "net" : moduleOf(output) + "(net)",
                              settings.loss == Loss::Squared ? " / 2" : "");
}

std::string trainingOf(const Settings& settings, std::int64_t epochs) {
    std::string penalties;
    if (settings.isPenalised()) {
        penalties = "            for layer in model[::2]:  # the biases bear no penalty\n";
        if (settings.l1 != 0) {
            penalties += "                loss = loss + L1 * layer.weight.abs().sum()\n";
        }
        if (settings.l2 != 0) {
            penalties += "                loss = loss + L2 / 2 * layer.weight.square().sum()\n";
        }
    }
    const bool scalesLoss =
        settings.rateChanges() && settings.optimizer == Optimizer::Sgd && settings.momentum != 0;
    const bool isScheduled = settings.rateChanges() && !scalesLoss;
    constexpr std::int64_t mostReports = 20;
    std::int64_t every = 1;
    while (epochs / every > mostReports) {
        every *= 10;
    }
    return fmt::format(
        training, fmt::arg("optimizer", optimizerOf(settings)),
        fmt::arg("schedule", isScheduled ? "    schedule = torch.optim.lr_scheduler.LambdaLR("
                                           "optimizer, rate_factor)\n"
                                         : ""),
        fmt::arg("order", settings.order == Order::Shuffled ? "shuffled(len(x), epoch)"
                                                            : "torch.arange(len(x))"),
        fmt::arg("mean", settings.gradient == BatchReduction::Mean ? " / len(rows)" : ""),
        fmt::arg("penalties", penalties),
        fmt::arg("backward",
                 scalesLoss ? "            # A scheduler would rescale the whole velocity, and not "
                              "only what is added to it.\n"
                              "            (rate_factor(epoch) * loss).backward()"
                            : "            loss.backward()"),
        fmt::arg("scheduleStep", isScheduled ? "        schedule.step()\n" : ""),
        fmt::arg("every", every));
}

std::string reportOf(const Network& network, const Settings& settings, const Examples& examples) {
    if (!examples.classifies()) {
        return fmt::format("{}    print(f\"{{title}}: loss {{loss:.6g}}\")\n", reporting);
    }
    const Conventions& conventions = settings.conventions;
    return fmt::format(
        "{}    wrong = ({} != targets).sum().item()\n"
        "    print(f\"{{title}}: loss {{loss:.6g}}, {{wrong}} of {{len(x)}} wrong\")\n",
        reporting,
        network.outputs() > 1
            ? "net.argmax(dim=1)"
            : fmt::format(
                  "(net[:, 0] {} {})", conventions.tie == Tie::Fire ? ">=" : ">",
                  literal(cutOf(network.layers.back().activation, conventions.outputs).net)));
}

std::string formulaOf(Derived derived) {
    switch (derived) {
    case Derived::FirstSquared:
        return "x[:, 0] ** 2";
    case Derived::SecondSquared:
        return "x[:, 1] ** 2";
    case Derived::Product:
        return "x[:, 0] * x[:, 1]";
    case Derived::FirstSine:
        return "x[:, 0].sin()";
    case Derived::SecondSine:
        return "x[:, 1].sin()";
    }
    return {};
}

std::span<const Feature> ownInputsOf(const Examples& examples) {
    return std::span(examples.features).first(examples.ownInputs());
}

bool areScaled(std::span<const Feature> features) {
    return std::ranges::any_of(features,
                               [](const Feature& one) { return one.offset != 0 || one.unit != 1; });
}

std::string rowsOf(const Examples& examples) {
    std::string text = R"py(

def table(text: str) -> torch.Tensor:
    return torch.tensor([[float(cell) for cell in line.split()] for line in text.splitlines()[1:]])


@functools.cache
def rows_of(text: str) -> tuple[torch.Tensor, torch.Tensor]:
    """The inputs and the targets, as the model sees them."""
    rows = table(text)
    x, targets = rows[:, : len(INPUTS)], rows[:, len(INPUTS) :]
)py";
    if (areScaled(ownInputsOf(examples))) {
        text += "    x = (x - INPUT_OFFSETS) / INPUT_UNITS\n";
    }
    if (const auto& derived = examples.preparation.derived; !derived.empty()) {
        text += fmt::format("    derived = {}\n    x = torch.column_stack([x, *derived])\n",
                            listOf(derived, formulaOf, 15));
    }
    return text + (examples.classifies() ? "    return x, targets[:, 0].long()\n"
                   : areScaled(examples.targetFeatures)
                       ? "    return x, (targets - TARGET_OFFSETS) / TARGET_UNITS\n"
                       : "    return x, targets\n");
}

/// `kind` is INPUT or TARGET.
std::string columnsOf(std::string_view kind, std::span<const Feature> features) {
    const auto list = [&](std::string_view before, auto textOf) {
        return fmt::format("{}{}{}", kind, before,
                           listOf(features, textOf, kind.size() + before.size() + 1));
    };
    std::string text = list("S = ", [](const Feature& one) { return pythonString(one.name); });
    if (areScaled(features)) {
        text += fmt::format(
            "\n{})\n{})",
            list("_OFFSETS = torch.tensor(",
                 [](const Feature& one) { return literal(one.offset); }),
            list("_UNITS = torch.tensor(", [](const Feature& one) { return literal(one.unit); }));
    }
    return text + "\n";
}

std::string startOf(const Network& network) {
    std::string text = "\n# For each layer, a line for each neuron: its weights, then its bias "
                       "(minus its threshold).\nSTART = [";
    for (std::size_t layer = 0; layer < network.layers.size(); ++layer) {
        text += layer == 0 ? "\"\"\"\n" : ", \"\"\"\n";
        for (std::size_t index = 0; index < network.layers[layer].size; ++index) {
            const Neuron neuron = network.neuron({layer, index});
            text += fmt::format("{} {}\n", fmt::join(neuron.weights, " "), 0 - neuron.threshold);
        }
        text += "\"\"\"";
    }
    return text + "]\n";
}

std::string cellsOf(const Examples& examples, std::span<const std::uint32_t> rows) {
    const Dataset& data = *examples.data;
    const std::size_t inputs = examples.ownInputs();
    const std::size_t targets = data.targetColumns.size();
    std::string text = "\"\"\"\n";
    for (const std::size_t row : rows) {
        for (std::size_t input = 0; input < inputs; ++input) {
            text += fmt::format("{} ",
                                examples.features[input].filled(data.values[row * inputs + input]));
        }
        text += fmt::format(
            "{}\n", fmt::join(std::span(data.targets).subspan(row * targets, targets), " "));
    }
    return text + "\"\"\"\n";
}

std::string dataOf(const Network& network, const Examples& examples) {
    const bool classifies = examples.classifies();
    return fmt::format(
        "\n\n{}{}{}\n# A line for each row: its inputs, with empty cells filled, then its {}.\n"
        "TRAINING = {}{}",
        columnsOf("INPUT", ownInputsOf(examples)),
        classifies ? fmt::format("CLASSES = {}\n", listOf(examples.data->classes, pythonString, 11))
                   : columnsOf("TARGET", examples.targetFeatures),
        startOf(network), classifies ? "place in CLASSES" : "targets",
        cellsOf(examples, examples.training),
        examples.heldOut.empty() ? "" : "HELD_OUT = " + cellsOf(examples, examples.heldOut));
}

/// A line as the script prints it.
std::string resultOf(std::string_view title, const State& end,
                     std::span<const std::uint32_t> rows) {
    const Score score = scoreOf(end.network, end.settings, *end.examples, rows);
    return fmt::format(
        "\n    {}: loss {:.6g}{}", title, score.loss,
        end.examples->classifies() ? fmt::format(", {} of {} wrong", score.wrong, score.rows) : "");
}

std::string openingOf(const State& end, bool drifts) {
    const Examples& examples = *end.examples;
    return fmt::format(
        R"py("""Trains a network from Neuron Lab in PyTorch, from the same start and on the same rows.

The starting weights and the rows are at the end of this file. Neuron Lab ends on:{}{}
{}"""

import functools
{}
import torch
import torch.nn.functional as F
from torch import nn

torch.set_default_dtype(torch.float64)  # as in Neuron Lab

)py",
        resultOf("training", end, examples.training),
        examples.heldOut.empty() ? "" : resultOf("held out", end, examples.heldOut),
        drifts
            ? "\nThis run magnifies differences in rounding, so PyTorch may end on other numbers.\n"
            : "",
        isCosine(end.settings) ? "import math\n" : "");
}

std::string textOf(const Setup& setup, const State& end, bool drifts) {
    const Network& network = setup.network;
    const Examples& examples = *setup.examples;
    const Settings& settings = end.settings;
    std::string text;
    for (const std::string& part :
         {openingOf(end, drifts), constantsOf(setup, settings, end.step),
          std::string(uses(network, Activation::BipolarSigmoid) ? bipolarSigmoid : ""),
          modelOf(network, settings), lossOf(network, settings, examples), scheduleOf(settings),
          trainingOf(settings, end.epoch), reportOf(network, settings, examples),
          settings.order == Order::Shuffled
              ? fmt::format(shuffling, static_cast<int>(Stream::Order))
              : "",
          rowsOf(examples), dataOf(network, examples)}) {
        text += part;
    }
    text += "\nif __name__ == \"__main__\":\n    trained = train()\n"
            "    report(\"training\", trained, TRAINING)\n";
    if (!examples.heldOut.empty()) {
        text += "    report(\"held out\", trained, HELD_OUT)\n";
    }
    return text;
}

} // namespace

TorchScript torchScript(const Experiment& experiment, const State& end) {
    const Handout handout = handoutOf(experiment, end);
    requireRepeatable(handout.experiment, handout.state);
    const std::string rounding = roundingNote(handout.experiment, handout.state);
    const auto script = [&] {
        const InEnglish english;
        return textOf(handout.experiment.setup, handout.state, !rounding.empty());
    };
    return {
        script(),
        sentences({handout.isRetrained ? retrainingNote({end.examples->data->table->title}) : "",
                   rounding})};
}

} // namespace neuronlab
