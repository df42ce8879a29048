#include "core/teaching/lessons/question.h"

#include "core/analysis/explanation/forward_lines.h"
#include "core/analysis/explanation/symbols.h"
#include "core/base/number_text.h"
#include "core/base/translation.h"

#include <cmath>
#include <functional>
#include <numeric>

namespace neuronlab {
namespace {

constexpr std::size_t mostWeightsAsked = 3;
constexpr double nearMiss = 10; // In tolerances.

bool areShort(std::span<const double> numbers) {
    return std::ranges::all_of(numbers, isShownExactly);
}

bool areShort(const Subject& subject, const ShownRow& shownRow) {
    return areShort(subject.state.network.parameters) && areShort(shownRow.inputs);
}

bool agrees(double answer, double value, double tolerance) {
    return std::abs(answer - value) <= tolerance;
}

std::string sumMethod(Combine combine, bool bias) {
    constexpr std::array methods{
        // As in Combine.
        trLater("Multiply each input by its weight, then add the products."),
        trLater("Multiply each input by its weight, then multiply the products."),
        trLater("Multiply each input by its weight, then take the smallest product."),
        trLater("Multiply each input by its weight, then take the largest product."),
        trLater(
            "Multiply each input by its weight, then give 1 if every product is above 0, else 0."),
        trLater(
            "Multiply each input by its weight, then give 1 if any product is above 0, else 0.")};
    return sentences({methods.at(static_cast<std::size_t>(combine)).translated(),
                      bias ? tr("Add the bias last.") : ""});
}

std::string tieRemark(Tie tie, const std::string& level) {
    constexpr std::array rules{trLater("Here the test is ≥, so a tie fires."),
                               trLater("Here the test is >, so a tie rests."),
                               trLater("Here a tie is always a mistake, so y is not the target.")};
    return sentences({tr("You misread the tie: the sum is exactly %1.", level),
                      rules.at(static_cast<std::size_t>(tie)).translated()});
}

std::string weightsMethod(const Subject& subject, const StepTrace& trace) {
    const Settings& settings = subject.state.settings;
    if (!trace.optimizerAfter.isEmpty() || !trace.penalties.empty()) {
        return tr("Besides rate × δ × x, this step has an optimiser or a penalty in it. Reveal "
                  "one step and read its arithmetic.");
    }
    const std::string signal = settings.rule == Rule::Hebb     ? tr("target")
                               : movesBySign(settings)         ? tr("the sign of (target − y)")
                               : trace.rows.front().slope != 1 ? tr("(target − y) × slope")
                                                               : tr("(target − y)");
    return sentences(
        {trace.batch == 1 ? tr("Each weight gains rate × %1 × its input.", signal)
         : settings.gradient == BatchReduction::Mean
             ? tr("Each weight gains rate × %1 × its input, averaged over the batch.", signal)
             : tr("Each weight gains rate × %1 × its input, summed over the batch.", signal),
         tr("The rate is %1.", numberText(trace.rate))});
}

} // namespace

Blank blankFor(std::string name, double value, double size, bool fromShortDecimals) {
    const double share = fromShortDecimals && isShownExactly(value) ? 1e-9 : 5.1e-3;
    return {std::move(name), value, share * std::max(size, std::abs(value))};
}

Mark marked(const Question& question, std::span<const double> answers) {
    const std::vector<Blank>& blanks = question.blanks;
    Mark mark{{}, question.working};
    for (std::size_t i = 0; i < blanks.size(); ++i) {
        mark.blanks.push_back(agrees(answers[i], blanks[i].value, blanks[i].tolerance));
    }
    if (mark.isRight()) {
        return mark;
    }
    const auto allWrongOnes = [&](const auto& holds) {
        for (std::size_t i = 0; i < blanks.size(); ++i) {
            if (!mark.blanks[i] && !holds(i)) {
                return false;
            }
        }
        return true;
    };
    const auto mistake =
        std::ranges::find_if(question.commonMistakes, [&](const CommonMistake& each) {
            return allWrongOnes([&](std::size_t i) {
                return agrees(answers[i], each.values[i], blanks[i].tolerance);
            });
        });
    const bool near = allWrongOnes([&](std::size_t i) {
        return agrees(answers[i], blanks[i].value,
                      std::max(nearMiss * blanks[i].tolerance, 0.004 * std::abs(blanks[i].value)));
    });
    if (mistake != question.commonMistakes.end()) {
        mark.slip = mistake - question.commonMistakes.begin();
    }
    mark.remark = mark.slip ? mistake->remark
                  : near    ? tr("Close. Keep more digits as you work.")
                            : question.method;
    return mark;
}

Mark marked(std::span<const Question> questions, std::span<const double> answers) {
    Mark all;
    std::size_t slips = 0;
    for (const Question& question : questions) {
        const Mark one = marked(question, answers.subspan(all.blanks.size()));
        if (all.isRight()) {
            all.remark = one.isRight() && !all.remark.empty() && !one.remark.empty()
                             ? all.remark + "; " + one.remark
                             : one.remark;
            all.slip = one.slip ? std::optional(slips + *one.slip) : std::nullopt;
        }
        slips += question.commonMistakes.size();
        all.blanks.insert(all.blanks.end(), one.blanks.begin(), one.blanks.end());
    }
    return all;
}

Question sumQuestion(const Subject& subject, const ShownRow& shownRow) {
    const Neuron neuron = subject.state.network.neuron();
    const Response& response = shownRow.of({});
    const bool bias = subject.notation == Notation::Bias;
    const bool sums = neuron.combine == Combine::Sum;
    Question question{{blankFor(combineName(neuron.combine), bias ? response.net : response.sum,
                                response.size, areShort(subject, shownRow))},
                      {},
                      sumMethod(neuron.combine, bias),
                      ForwardLines(subject, shownRow, {}).sum().text()};
    const auto mistake = [&](double value, const std::string& remark) {
        question.commonMistakes.push_back({{value}, remark});
    };
    const auto total = [&](const auto& term) {
        return std::inner_product(neuron.weights.begin(), neuron.weights.end(),
                                  shownRow.inputs.begin(), bias ? -neuron.threshold : 0.0,
                                  std::plus{}, term);
    };
    if (bias) {
        mistake(response.sum, tr("You left out the bias. Add it to the products."));
    } else {
        mistake(response.net,
                tr("You put the threshold into the sum. Compare the two afterwards instead."));
    }
    if (sums) {
        mistake(total([](double w, double x) { return std::abs(w * x); }),
                tr("You lost a minus sign. A negative product lowers the sum."));
        mistake(total([](double w, double /*x*/) { return w; }),
                tr("You left out the inputs. Multiply each weight by its input first."));
        mistake(total([](double /*w*/, double x) { return x; }),
                tr("You left out the weights. Multiply each input by its weight first."));
    } else {
        mistake(total(std::multiplies{}), tr("That is the sum, but this neuron does not add."));
    }
    return question;
}

Question outputQuestion(const Subject& subject, const ShownRow& shownRow) {
    const Activation activation = subject.state.network.neuron().activation;
    const Conventions& conventions = subject.state.settings.conventions;
    const Response& response = shownRow.of({});
    const bool bias = subject.notation == Notation::Bias;
    const std::string level = bias ? "0" : tr("the threshold");
    Question question{.working = ForwardLines(subject, shownRow, {}).output().text()};
    if (activation != Activation::Step) {
        const ActivationDefinition& definition = definitionOf(activation);
        // A gentle slope shrinks the sum's rounding as it shrinks y, so 0 must not pass for that y.
        const double gain = slope(activation, response.output);
        const double size = definition.isBounded() ? 1 : response.size * (gain > 0 ? gain : 1);
        question.blanks = {blankFor("y", response.output, size,
                                    definition.isExact && areShort(subject, shownRow))};
        question.commonMistakes = {
            {{activate(activation, response.sum)},
             bias ? tr("You left out the bias. Add it to the sum.")
                  : tr("You left out the threshold. Subtract it from the sum.")},
            {{response.net}, tr("You left out the activation.")}};
        question.method =
            sentences({bias ? tr("Put the sum into the activation: %1.", definition.symbol)
                            : tr("Put the sum less the threshold into the activation: %1.",
                                 definition.symbol),
                       definition.meaning.empty() ? "" : definition.meaning.translated()});
        return question;
    }
    question.blanks = {{"y", response.output}};
    question.method = tr("A step neuron gives only %1 or 1.", numberText(conventions.code(false)));
    const double other = conventions.code(!response.fires);
    const bool isTarget = !shownRow.targets.empty() && shownRow.targets.front() == other;
    question.commonMistakes = {
        {{other},
         response.tie ? tieRemark(conventions.tie, level)
         : isTarget
             ? tr("That is the target. The output depends only on how the sum compares with %1.",
                  level)
             : tr("Compare the sum with %1 again, and mind the signs. The neuron fires on a sum "
                  "above it.",
                  level)}};
    return question;
}

std::vector<std::size_t> parametersAsked(const State& state) {
    const std::size_t inputs = state.network.inputs;
    std::vector<std::size_t> asked(std::min(inputs, mostWeightsAsked));
    std::iota(asked.begin(), asked.end(), 0);
    if (state.settings.thresholds == Thresholds::Learned) {
        asked.push_back(inputs);
    }
    return asked;
}

Question weightsQuestion(const Subject& subject, const StepTrace& trace) {
    const State& state = subject.state;
    const RowTrace& row = trace.rows.front();
    const ShownRow shownRow = focusOn(row, state, subject.examples);
    const std::size_t threshold = state.network.inputs;
    const std::vector<std::size_t> asked = parametersAsked(state);
    const auto shown = [&](std::size_t parameter, double change) {
        const double value = trace.before[parameter] + change;
        return parameter == threshold ? shownThreshold(value, subject.notation) : value;
    };
    const auto change = [&](std::size_t i) { return trace.after[i] - trace.before[i]; };
    const auto input = [&](std::size_t i) { return i == threshold ? -1 : shownRow.inputs[i]; };

    Question question{.method = weightsMethod(subject, trace)};
    const bool exact = areShort(subject, shownRow) && isShownExactly(row.signal) &&
                       definitionOf(state.network.neuron().activation).isExact;
    for (const std::size_t i : asked) {
        const double size = std::abs(trace.before[i]) + std::abs(change(i));
        Blank blank = blankFor(parameterName(state.network, subject.examples, i, subject.notation),
                               i == threshold ? shownThreshold(trace.after[i], subject.notation)
                                              : trace.after[i],
                               size, exact);
        // The old weight must not pass for the new, unless the digits on screen cannot tell.
        blank.tolerance = std::min(blank.tolerance, std::max(std::abs(change(i)) / 4, 1e-3 * size));
        question.blanks.push_back(std::move(blank));
    }
    const auto mistake = [&](const std::function<double(std::size_t)>& wrongChange,
                             std::string remark) {
        CommonMistake made{{}, std::move(remark)};
        std::ranges::transform(asked, std::back_inserter(made.values),
                               [&](std::size_t i) { return shown(i, wrongChange(i)); });
        question.commonMistakes.push_back(std::move(made));
    };
    if (trace.after == trace.before) {
        question.working = tr("Nothing changes.");
        question.method =
            trace.rate == 0 ? tr("At a rate of 0, no weight can move.")
            : row.error == 0
                ? tr("The output equals the target, so the error is 0 and nothing changes.")
                : question.method;
        return question;
    }
    const bool hebb = state.settings.rule == Rule::Hebb;
    const std::string rate = numberText(trace.rate);
    question.working = question.method;
    mistake([&](std::size_t i) { return i == threshold ? -change(i) : change(i); },
            subject.notation == Notation::Bias
                ? tr("You moved the bias the wrong way. Add its change: it rises for a row that "
                     "needs a higher output.")
                : tr("You moved the threshold the wrong way. Subtract its change: it falls for a "
                     "row that needs a higher output, and rises for one that needs a lower."));
    mistake([&](std::size_t i) { return -change(i); },
            hebb ? tr("You reversed the sign. Hebb adds rate × target × x.")
                 : tr("You took the error as y − target. Take target − y instead."));
    mistake([&](std::size_t i) { return change(i) / trace.rate; },
            tr("You left out the rate. Multiply each change by %1.", rate));
    mistake([&](std::size_t i) { return -change(i) / trace.rate; },
            tr("You reversed the sign, and left out the rate of %1.", rate));
    mistake([&](std::size_t i) { return i == threshold ? 0 : change(i); },
            tr("%1 learns too, whatever the inputs are.", thresholdSymbol(subject.notation)));
    mistake([&](std::size_t i) { return change(i) - trace.before[i]; },
            tr("That is the change. Add it to the old number."));
    mistake([](std::size_t) { return 0.0; },
            sentences({tr("Not all of these stay as they are."), question.method}));
    if (trace.batch == 1) {
        const double unit = trace.rate * row.signal;
        mistake([&](std::size_t i) { return i == threshold ? -unit : unit; },
                tr("You left out the inputs. Multiply each change by that weight's own input, "
                   "so an input of 0 changes nothing."));
        mistake([&](std::size_t i) { return trace.rate * row.error * input(i); },
                state.settings.rule == Rule::Gradient
                    ? tr("You left out the activation's slope.")
                    : sentences({tr("That uses target − y."), question.method}));
        if (std::abs(row.signal) == 2) {
            mistake([&](std::size_t i) { return change(i) / 2; },
                    tr("With outputs of −1 and +1, target − y is 2 or −2, not 1 or −1."));
        }
    }
    return question;
}

} // namespace neuronlab
