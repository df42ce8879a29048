#include "core/teaching/worksheets/worksheet_wording.h"

#include "core/analysis/explanation/symbols.h"
#include "core/base/number_text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

namespace neuronlab {
namespace {

/// A person's name for something, on one line and short enough to leave the page its room.
std::string asText(std::string_view name) {
    constexpr int mostLetters = 32;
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

std::string aboutTask(const WorksheetPlan& plan, Booklet booklet) {
    const std::string_view rule = plan.settings.rule == Rule::Hebb     ? "Hebb’s rule"
                                  : plan.settings.rule == Rule::Pocket ? "the pocket rule"
                                                                       : "the perceptron rule";
    return fmt::format(
        "Train the neuron by {}, from the weights in the diagram. Take one row a step, in the {}; "
        "an epoch uses every row once. {} {}",
        rule,
        plan.settings.order == Order::Given ? "order given"
                                            : "shuffled order that the step table gives",
        plan.converges ? "Stop after the first epoch that changes nothing, and count that epoch."
                       : fmt::format("Stop after {}.", countText(plan.settings.epochs, "epoch")),
        booklet == Booklet::Key ? "Updates are in bold."
        : plan.converges        ? "The table may have more lines than you need."
                                : "");
}

std::string aboutNeuron(const WorksheetPlan& plan) {
    const Examples& examples = *plan.setup.examples;
    const bool biased = plan.notation == Notation::Bias;
    std::vector<std::string> terms(examples.features.size());
    for (std::size_t input = 0; input < terms.size(); ++input) {
        terms[input] = subscripted("w", input) + " × " + inputSymbol(examples, input);
    }
    const std::string sum =
        fmt::format("$sum = {}{}$.", fmt::join(terms, " + "), biased ? " + b" : "");
    const std::string_view limit = biased ? "0" : "θ";
    const std::string resting = numberText(plan.settings.conventions.code(false));
    const Tie tie = plan.settings.conventions.tie;
    if (tie == Tie::Wrong) {
        return fmt::format("{0} It fires, $y = 1$, if $sum > {1}$, and rests, $y = {2}$, if $sum < "
                           "{1}$. A tie is always a mistake: $y$ is then the value that the target "
                           "is not.",
                           sum, limit, resting);
    }
    return fmt::format("{} It fires, $y = 1$, if $sum {} {}$. Otherwise it rests, $y = {}$. So a "
                       "tie {}.",
                       sum, tie == Tie::Fire ? "≥" : ">", limit, resting,
                       tie == Tie::Fire ? "fires" : "rests");
}

std::string aboutUpdate(const WorksheetPlan& plan, const Exercise& exercise) {
    const bool isHebb = plan.settings.rule == Rule::Hebb;
    const bool bySign = !isHebb && plan.settings.update == Update::Sign;
    const bool biased = plan.notation == Notation::Bias;
    const std::string_view signal = isHebb ? "target" : bySign ? "sign(error)" : "error";
    std::string text = fmt::format(
        "$rate = {}${}. {}, add $Δw = rate × {} × x$ to the weight of each input $x$",
        numberText(plan.settings.rate), isHebb ? "" : " and $error = target − y$",
        isHebb ? "At every step, whatever the neuron answers" : "At every step", signal);
    text += plan.learnsThreshold()
                ? fmt::format(", and ${}rate × {}$ to the {}.", biased ? "Δb = " : "Δθ = −", signal,
                              biased ? "bias" : "threshold")
                : fmt::format(". The {} is fixed: ${} = {}$ throughout.",
                              biased ? "bias" : "threshold", thresholdSymbol(plan.notation),
                              numberText(shownThreshold(exercise.start.back(), plan.notation)));
    text += bySign ? " The sign is $−1$, $0$ or $1$." : "";
    return text + " A step that changes anything is an update.";
}

/// Empty where the names say no more than the symbols do.
std::string aboutNames(const WorksheetPlan& plan) {
    const Examples& examples = *plan.setup.examples;
    std::vector<std::string> meanings;
    for (std::size_t input = 0; input < examples.ownInputs(); ++input) {
        const std::string& name = examples.features[input].name;
        const std::string symbol = inputSymbol(examples, input);
        if (name != symbol && name != fmt::format("x{}", input + 1)) {
            meanings.push_back(fmt::format("${}$ is “{}”", symbol, asText(name)));
        }
    }
    const std::vector<std::string>& classes = examples.data->classes;
    const double resting = plan.settings.conventions.code(false);
    if (parseNumber(classes.front()).value_or(1) > 0 || parseNumber(classes.back()) != 1) {
        meanings.push_back(fmt::format("$target = {}$ is “{}”, and $target = 1$ is “{}”",
                                       numberText(resting), asText(classes.front()),
                                       asText(classes.back())));
    }
    return meanings.empty() ? "" : fmt::format("{}.", fmt::join(meanings, "; "));
}

std::string aboutResult(const WorksheetPlan& plan) {
    const std::string_view limit = plan.notation == Notation::Bias ? "0" : "θ";
    const std::string_view whose = plan.settings.rule == Rule::Pocket ? "pocket’s" : "final";
    const std::string asked =
        fmt::format("Give the {} weights at the foot of the page{}.", whose,
                    plan.converges ? "" : ", and how many rows they get wrong");
    const std::string_view marks = "a triangle if its target is $1$, otherwise a circle";
    if (plotKindOf(*plan.setup.examples) == PlotKind::Sums) {
        return fmt::format("{} Plot each row’s sum under them ({}), and draw the line $sum = {}$.",
                           asked, marks, limit);
    }
    return fmt::format("{} Plot each row ({}), draw the line where $sum = {}$, and mark the side "
                       "that fires.",
                       asked, marks, limit);
}

} // namespace

std::vector<Instruction> instructionsFor(const WorksheetPlan& plan, const Exercise& exercise,
                                         Booklet booklet) {
    std::vector<Instruction> instructions{{"Task", aboutTask(plan, booklet)},
                                          {"Neuron", aboutNeuron(plan)},
                                          {"Rule", aboutUpdate(plan, exercise)}};
    if (plan.settings.rule == Rule::Pocket) {
        instructions.push_back(
            {"Pocket", "It begins with the starting weights. After each update, count the rows "
                       "that the new weights get wrong. If they are fewer than the pocket’s, keep "
                       "these weights in it. Training goes on from the new weights either way."});
    }
    if (std::string names = aboutNames(plan); !names.empty()) {
        instructions.push_back({"Data", std::move(names)});
    }
    instructions.push_back({"Result", aboutResult(plan)});
    return instructions;
}

std::string footerFor(const WorksheetPlan& plan) {
    return fmt::format("Neuron Lab: {}, set {}", asText(plan.setup.examples->data->table->title),
                       plan.setup.seed);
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

} // namespace neuronlab
