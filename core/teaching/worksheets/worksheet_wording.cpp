#include "core/teaching/worksheets/worksheet_wording.h"

#include "core/analysis/explanation/symbols.h"
#include "core/base/number_text.h"
#include "core/base/translation.h"
#include "core/teaching/worksheets/descent_wording.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace neuronlab {
namespace {

std::string aboutTask(const WorksheetPlan& plan, Booklet booklet) {
    return sentences(
        {plan.settings.rule == Rule::Hebb
             ? tr("Train the neuron by Hebb’s rule, from the weights in the diagram.")
         : plan.settings.rule == Rule::Pocket
             ? tr("Train the neuron by the pocket rule, from the weights in the diagram.")
             : tr("Train the neuron by the perceptron rule, from the weights in the diagram."),
         plan.settings.order == Order::Given
             ? tr("Take one row a step, in the order given; an epoch uses every row once.")
         : booklet == Booklet::Online
             ? tr("Take one row a step, in the shuffled order below; an epoch uses every row once.")
             : tr("Take one row a step, in the shuffled order that the step table gives; an epoch "
                  "uses every row once."),
         plan.converges
             ? tr("Stop after the first epoch that changes nothing, and count that epoch.")
             : trn("Stop after %n epoch.", "Stop after %n epochs.", plan.settings.epochs),
         booklet == Booklet::Key ? tr("Updates are in bold.")
         : plan.converges && booklet == Booklet::Exercises
             ? tr("The table may have more lines than you need.")
             : ""});
}

std::string aboutNeuron(const WorksheetPlan& plan) {
    const Examples& examples = *plan.setup.examples;
    const bool biased = plan.notation == Notation::Bias;
    std::vector<std::string> terms(examples.features.size());
    for (std::size_t input = 0; input < terms.size(); ++input) {
        terms[input] = subscripted("w", input) + " × " + inputSymbol(examples, input);
    }
    //: In a worksheet, mathematics stands between dollar signs.
    const std::string sum =
        tr("$sum = %1$.", fmt::format("{}{}", fmt::join(terms, " + "), biased ? " + b" : ""));
    const std::string_view limit = biased ? "0" : "θ";
    const std::string resting = numberText(plan.settings.conventions.code(false));
    const Tie tie = plan.settings.conventions.tie;
    return sentences(
        {sum,
         tie == Tie::Wrong
             ? tr("It fires, $y = 1$, if $sum > %1$, and rests, $y = %2$, if $sum < %1$. A tie is "
                  "always a mistake: $y$ is then the value that the target is not.",
                  limit, resting)
         : tie == Tie::Fire
             ? tr("It fires, $y = 1$, if $sum ≥ %1$. Otherwise it rests, $y = %2$. So a tie fires.",
                  limit, resting)
             : tr("It fires, $y = 1$, if $sum > %1$. Otherwise it rests, $y = %2$. So a tie rests.",
                  limit, resting)});
}

std::string aboutChanges(const WorksheetPlan& plan, const Exercise& exercise,
                         const std::string& signal) {
    const bool biased = plan.notation == Notation::Bias;
    //: A clause. A full stop or another clause follows.
    const std::string weights =
        plan.settings.rule == Rule::Hebb
            ? tr("At every step, whatever the neuron answers, add $Δw = rate × %1 × x$ to the "
                 "weight of each input $x$",
                 signal)
            : tr("At every step, add $Δw = rate × %1 × x$ to the weight of each input $x$", signal);
    if (plan.learnsThreshold()) {
        return biased ? tr("%1, and $Δb = rate × %2$ to the bias.", weights, signal)
                      : tr("%1, and $Δθ = −rate × %2$ to the threshold.", weights, signal);
    }
    const std::string fixed = numberText(shownThreshold(exercise.start.back(), plan.notation));
    return biased ? tr("%1. The bias is fixed: $b = %2$ throughout.", weights, fixed)
                  : tr("%1. The threshold is fixed: $θ = %2$ throughout.", weights, fixed);
}

std::string aboutUpdate(const WorksheetPlan& plan, const Exercise& exercise) {
    const bool isHebb = plan.settings.rule == Rule::Hebb;
    const bool bySign = !isHebb && plan.settings.update == Update::Sign;
    const std::string rate = numberText(plan.settings.rate);
    return sentences(
        {isHebb ? tr("$rate = %1$.", rate) : tr("$rate = %1$ and $error = target − y$.", rate),
         aboutChanges(plan, exercise,
                      isHebb   ? tr("target")
                      : bySign ? tr("sign(%1)", tr("error"))
                               : tr("error")),
         bySign ? tr("The sign is $−1$, $0$ or $1$.") : "",
         tr("A step that changes anything is an update.")});
}

std::string aboutOrder(const Worksheets& sheets) {
    const std::size_t rows = sheets.plan.setup.examples->training.size();
    std::vector<std::string> epochs;
    for (std::size_t first = 0; first < sheets.order.size(); first += rows) {
        std::vector<std::uint32_t> numbers(rows);
        std::ranges::transform(std::span(sheets.order).subspan(first, rows), numbers.begin(),
                               [](std::uint32_t row) { return row + 1; });
        epochs.push_back(tr("Epoch %1 takes the rows %2.", first / rows + 1,
                            fmt::format("{}", fmt::join(numbers, ", "))));
    }
    return sentences(epochs);
}

/// Empty where the names say no more than the symbols do.
std::string aboutNames(const WorksheetPlan& plan) {
    const Examples& examples = *plan.setup.examples;
    std::vector<std::string> meanings;
    for (std::size_t input = 0; input < examples.ownInputs(); ++input) {
        const std::string& name = examples.features[input].name;
        const std::string symbol = inputSymbol(examples, input);
        if (name != symbol && name != fmt::format("x{}", input + 1)) {
            meanings.push_back(tr("$%1$ is “%2”", symbol, asText(name)));
        }
    }
    const std::vector<std::string>& classes = examples.data->classes;
    const std::size_t outputs = plan.setup.network.outputs();
    if (examples.classifies() && outputs > 1) {
        for (std::size_t output = 0; output < outputs; ++output) {
            meanings.push_back(
                tr("$%1$ is “%2”", subscripted("y", output), asText(classes[output])));
        }
    } else if (examples.classifies() && !plan.settings.softTargets &&
               (parseNumber(classes.front()).value_or(1) > 0 || parseNumber(classes.back()) != 1)) {
        meanings.push_back(tr("$target = %1$ is “%2”, and $target = 1$ is “%3”",
                              numberText(plan.settings.conventions.code(false)),
                              asText(classes.front()), asText(classes.back())));
    }
    return meanings.empty() ? "" : withFullStop(fmt::to_string(fmt::join(meanings, "; ")));
}

std::string aboutResult(const WorksheetPlan& plan) {
    const std::string_view limit = plan.notation == Notation::Bias ? "0" : "θ";
    const bool isPocket = plan.settings.rule == Rule::Pocket;
    const std::string asked =
        plan.converges ? (isPocket ? tr("Give the pocket’s weights at the foot of the page.")
                                   : tr("Give the final weights at the foot of the page."))
        : isPocket ? tr("Give the pocket’s weights at the foot of the page, and how many rows they "
                        "get wrong.")
                   : tr("Give the final weights at the foot of the page, and how many rows they "
                        "get wrong.");
    return sentences(
        {asked, plotKindOf(*plan.setup.examples) == PlotKind::Sums
                    ? tr("Plot each row’s sum under them (a triangle if its target is $1$, "
                         "otherwise a circle), and draw the line $sum = %1$.",
                         limit)
                    : tr("Plot each row (a triangle if its target is $1$, otherwise a circle), "
                         "draw the line where $sum = %1$, and mark the side that fires.",
                         limit)});
}

std::vector<Instruction> stepNeuronInstructions(const Worksheets& sheets, const Exercise& exercise,
                                                Booklet booklet) {
    const WorksheetPlan& plan = sheets.plan;
    std::vector<Instruction> instructions{
        {trLater("Task", "of an exercise").translated(), aboutTask(plan, booklet)},
        {tr("Neuron"), aboutNeuron(plan)},
        {tr("Rule"), aboutUpdate(plan, exercise)}};
    if (booklet == Booklet::Online && plan.settings.order == Order::Shuffled) {
        instructions.push_back({tr("Order"), aboutOrder(sheets)});
    }
    if (plan.settings.rule == Rule::Pocket) {
        instructions.push_back(
            {tr("Pocket"),
             tr("It begins with the starting weights. After each update, count the rows that the "
                "new weights get wrong. If they are fewer than the pocket’s, keep these weights in "
                "it. Training goes on from the new weights either way.")});
    }
    return instructions;
}

} // namespace

std::vector<Instruction> instructionsFor(const Worksheets& sheets, const Exercise& exercise,
                                         Booklet booklet) {
    const WorksheetPlan& plan = sheets.plan;
    std::vector<Instruction> instructions = plan.descends()
                                                ? descentInstructions(sheets, booklet)
                                                : stepNeuronInstructions(sheets, exercise, booklet);
    if (std::string names = aboutNames(plan); !names.empty()) {
        instructions.push_back({tr("Data"), std::move(names)});
    }
    if (booklet != Booklet::Online && !plan.descends()) {
        instructions.push_back({tr("Result"), aboutResult(plan)});
    } else if (!plan.descends() && !plan.converges) {
        instructions.push_back(
            {tr("Result"), tr("$wrong$ is how many rows the resulting weights get wrong.")});
    }
    return instructions;
}

std::string setNameOf(const WorksheetPlan& plan) {
    const Rule rule = plan.settings.rule;
    const std::string method = plan.setup.network.hasHiddenLayers() ? tr("backpropagation")
                               : plan.hasWinner()                   ? tr("multiclass rule")
                               : plan.descends()                    ? tr("delta rule")
                               : rule == Rule::Hebb                 ? tr("Hebb’s rule")
                               : rule == Rule::Pocket               ? tr("pocket rule")
                                                                    : tr("perceptron rule");
    return tr("Neuron Lab: %1, %2, set %3", asText(plan.setup.examples->data->table->title), method,
              plan.setup.seed);
}

std::string asText(std::string_view name, int mostLetters) {
    std::string text;
    int letters = 0;
    for (const char byte : name) {
        const auto code = static_cast<unsigned char>(byte);
        letters += (code & 0xc0) == 0x80 ? 0 : 1; // The later bytes of a letter are 10xxxxxx.
        if (letters > mostLetters) {
            return text + "…";
        }
        text.append(byte == '$' ? 2 : 1, code < ' ' ? ' ' : byte);
    }
    return text;
}

std::vector<TextSpan> spansOf(std::string_view text) {
    std::vector<TextSpan> spans(1);
    for (std::size_t at = 0; at < text.size(); ++at) {
        if (text[at] != '$') {
            spans.back().text += text[at];
        } else if (!spans.back().isMathematics && text.substr(at).starts_with("$$")) {
            spans.back().text += text[++at];
        } else {
            spans.push_back({.isMathematics = !spans.back().isMathematics});
        }
    }
    return spans;
}

std::string plainTextOf(std::string_view text) {
    std::string plain;
    for (const TextSpan& span : spansOf(text)) {
        for (const char byte : span.text) {
            plain += span.isMathematics && byte == ' ' ? "\u00a0" : std::string{byte};
        }
    }
    return plain;
}

} // namespace neuronlab
