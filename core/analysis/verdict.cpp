#include "core/analysis/verdict.h"

#include "core/analysis/least_squares.h"
#include "core/base/decimal.h"
#include "core/base/number_text.h"

#include <fmt/core.h>

#include <cmath>

namespace neuronlab {
namespace {

using Mood = Verdict::Mood;

struct Facts {
    const State& state;
    const Settings& settings;
    const Examples& examples;
    Score score;
};

std::string after(std::string_view what, const State& state) {
    return fmt::format("{} after {}.", what,
                       state.position == 0 ? countText(state.epoch, "epoch")
                                           : countText(state.step, "step"));
}

std::string rowsWrong(const Facts& facts) {
    const Score& score = facts.score;
    const std::string_view row = facts.examples.heldOut.empty() ? "row" : "training row";
    return score.wrong == 0
               ? fmt::format("every {} is right", row)
               : fmt::format("{} of {} {} wrong", groupedText(score.wrong),
                             countText(score.rows, row), score.wrong == 1 ? "is" : "are");
}

Remedy changeRate(double rate, bool restarts) {
    const double round = std::isnormal(rate) ? roundBelow(rate * 1.001) : 0.1;
    return {fmt::format("{} at rate {}", restarts ? "Restart" : "Go on", numberText(round)),
            Rate{round}, restarts};
}

/// The rate that would be the default here, which is known to be stable.
double safeRate(const Facts& facts) {
    Choices choices = facts.state.choices;
    choices.rate.reset();
    return resolve(choices, facts.state.network, facts.examples, 0).rate;
}

std::optional<Remedy> takeFromPocket(const State& state) {
    if (!state.pocket || state.pocket->parameters == state.network.parameters) {
        return std::nullopt;
    }
    return Remedy{"Use the pocket's weights", Parameters{0, state.pocket->parameters}};
}

Verdict converged(const Facts& facts) {
    if (facts.settings.rule == Rule::Gradient) {
        return {
            Mood::Success, after("Converged", facts.state),
            fmt::format("The loss is below the goal of {}{}.", numberText(facts.settings.goal),
                        facts.examples.classifies() ? ", and every training row is right" : "")};
    }
    return {Mood::Success, after("Converged", facts.state),
            "A whole epoch passed without a mistake, so the rule has nothing left to change."};
}

/// Whether some weight is so much larger than its changes that rounding can swallow them.
bool losesUpdates(const Facts& facts) {
    const Neuron neuron = facts.state.network.neuron();
    const auto swallows = [&](double weight, double input) {
        return input != 0 && facts.settings.rate * input < std::abs(weight) * 1e-10;
    };
    for (std::size_t i = 0; i < neuron.weights.size(); ++i) {
        const Feature& feature = facts.examples.features[i];
        if (swallows(neuron.weights[i], std::max(std::abs(feature.scaled(feature.range.low)),
                                                 std::abs(feature.scaled(feature.range.high))))) {
            return true;
        }
    }
    return swallows(neuron.threshold, 1);
}

Verdict cycling(const Facts& facts) {
    const State& state = facts.state;
    Verdict verdict{Mood::Failure, after("Cycling", state), {}, takeFromPocket(state)};
    const std::string repeats = fmt::format("The weights are those of epoch {} again",
                                            groupedText(state.stop->sameAsEpoch));
    if (facts.settings.rate == 0) {
        verdict.reason = "At a rate of 0 a mistake changes nothing, so every epoch is the same.";
        verdict.remedy = changeRate(safeRate(facts), false);
    } else if (losesUpdates(facts)) {
        verdict.reason = "The changes are so small beside the weights that rounding loses them.";
    } else if (facts.settings.thresholds == Thresholds::Fixed) {
        verdict.reason = repeats + ". With the threshold fixed, either no weights fit or steps of "
                                   "this size jump over them.";
        verdict.remedy = Remedy{"Let the threshold learn", Thresholds::Learned};
    } else {
        // The convergence theorem: on separable rows the rule cannot repeat itself.
        verdict.reason = fmt::format(
            "{}, so this would repeat for ever: no {} separates the two classes.", repeats,
            facts.examples.features.size() == 1   ? "single cut"
            : facts.examples.features.size() == 2 ? "straight line"
            : facts.examples.features.size() == 3 ? "plane"
                                                  : "hyperplane");
        if (!state.pocket) {
            verdict.remedy = Remedy{"Keep the best: pocket rule", Rule::Pocket, true};
        }
    }
    return verdict;
}

/// Whether some target lies where the activation never goes.
bool targetsOutOfReach(const Facts& facts) {
    const Range targets = facts.examples.classifies()
                              ? Range{facts.settings.conventions.code(false), 1}
                              : facts.examples.targetRange;
    const Activation activation = facts.state.network.layers.back().activation;
    return activate(activation, -HUGE_VAL) > targets.low + 1e-9 ||
           activate(activation, HUGE_VAL) < targets.high - 1e-9;
}

/// Whether the activation is flat at every training row, as a dead ReLU or a saturated sigmoid is.
bool isFlatEverywhere(const Facts& facts) {
    const Neuron neuron = facts.state.network.neuron();
    return facts.settings.loss == Loss::Squared &&
           std::ranges::all_of(facts.examples.training, [&](std::uint32_t row) {
               const Outcome outcome = outcomeOf(neuron, facts.settings, facts.examples, row);
               return slope(neuron.activation, outcome.response.output) < 1e-6;
           });
}

/// Adds why a linear neuron's loss stays above the `lowest` that it could have.
void explainShortfall(Verdict& verdict, const Facts& facts, double lowest) {
    const double rate = facts.settings.rate;
    const double safe = safeRate(facts);
    const bool near = facts.score.loss <= lowest * 2;
    const bool wholeBatch = facts.settings.batch == facts.examples.training.size();
    std::string_view cause = "steps this large keep jumping past it";
    verdict.remedy = changeRate(rate / 10, false);
    if (rate < safe / 1000) {
        cause = "steps this small get nowhere";
        verdict.remedy = changeRate(safe, false);
    } else if (rate <= safe && (wholeBatch || !near) && facts.examples.scale == Scale::None &&
               facts.examples.longestSquare > 1000) {
        cause = "a rate that is safe for the largest input barely moves the rest";
        verdict.remedy = Remedy{"Standardise the inputs", Scale::Standard, true};
    }
    verdict.mood = facts.score.loss <= lowest * 1.25 ? Mood::Neutral : verdict.mood;
    verdict.reason += fmt::format(" The best possible is {}: {}.",
                                  numberText(lowest < 1e-20 ? 0 : lowest, 4), cause);
}

Verdict stalled(const Facts& facts) {
    const std::string loss = numberText(facts.score.loss, 4);
    const std::string classes = facts.examples.classifies() ? "; " + rowsWrong(facts) : "";
    const bool allRight = facts.examples.classifies() && facts.score.wrong == 0;
    Verdict verdict{allRight ? Mood::Neutral : Mood::Failure, after("Stalled", facts.state),
                    fmt::format("The loss no longer falls from {}{}.", loss, classes)};
    const std::optional<double> lowest = lowestPossibleLoss(facts.state, facts.examples);
    if (facts.settings.rate == 0) {
        verdict.reason = "At a rate of 0 no step changes anything.";
        verdict.remedy = changeRate(safeRate(facts), false);
    } else if (lowest && facts.score.loss <= *lowest * 1.001 + 1e-20) {
        verdict.mood = Mood::Neutral;
        verdict.reason = fmt::format("A loss of {} is the best that a linear neuron can do here{}.",
                                     loss, classes);
    } else if (lowest) {
        explainShortfall(verdict, facts, *lowest);
    } else if (targetsOutOfReach(facts)) {
        verdict.reason += " Some targets lie outside the values that this activation can give.";
        verdict.remedy = facts.examples.classifies()
                             ? Remedy{"Code the classes 0 and 1", Coding::Binary}
                             : Remedy{"Use a linear neuron", Activation::Linear};
    } else if (!allRight && isFlatEverywhere(facts)) {
        verdict.reason += " The activation is flat at every row, so no row moves the weights.";
    }
    return verdict;
}

Verdict diverged(const Facts& facts) {
    const bool gradient = facts.settings.rule == Rule::Gradient;
    return {Mood::Failure, after("Diverged", facts.state),
            facts.state.stop->overflowed || !gradient
                ? "The last step gave numbers too large to hold, so the weights from before it are "
                  "kept."
                : fmt::format("At rate {} each step overshoots by more than it corrects, and the "
                              "loss has grown to {}.",
                              numberText(facts.settings.rate), numberText(facts.score.loss, 3)),
            changeRate(std::min(facts.settings.rate / 2, safeRate(facts)), true)};
}

Verdict atLimit(const Facts& facts) {
    const State& state = facts.state;
    const std::string standing =
        facts.examples.classifies()
            ? rowsWrong(facts)
            : fmt::format("the loss is {}", numberText(facts.score.loss, 4));
    Verdict verdict{
        Mood::Neutral, after("Stopped at the limit", state),
        fmt::format("With the {} weights, {}.", state.pocket ? "pocket's" : "present", standing)};
    if (state.step == 0) {
        verdict.headline = "Not trained, as the limit is 0.";
    } else if (facts.settings.rule == Rule::Hebb) {
        verdict.reason += " Hebb's rule never looks at its mistakes: it only adds the rows up.";
    } else if (facts.settings.correctsMistakes() && facts.score.wrong > 0 && state.epoch >= 100) {
        verdict.reason += " The rule settles only where a straight boundary separates the classes.";
    }
    verdict.remedy = takeFromPocket(state);
    if (verdict.remedy) {
        return verdict;
    }
    if (state.step >= facts.settings.steps) {
        verdict.remedy = Remedy{"Lift the limit", StepLimit{unlimited}};
    } else {
        const std::int64_t more = state.epoch == 0 ? 1000 : state.epoch;
        verdict.remedy = Remedy{fmt::format("Allow {} more", countText(more, "epoch")),
                                EpochLimit{state.epoch + more}};
    }
    return verdict;
}

} // namespace

std::optional<Verdict> verdictOn(const State& state, const Examples& examples) {
    if (const auto obstacle = obstacleTo(state, examples)) {
        return Verdict{Mood::Neutral, "Cannot train.", obstacle->why, obstacle->remedy};
    }
    if (!state.stop) {
        return std::nullopt;
    }
    const Facts facts{state, state.settings, examples,
                      scoreOf(state.result(), state.settings, examples, examples.training)};
    switch (state.stop->reason) {
    case Reason::Converged:
        return converged(facts);
    case Reason::Cycling:
        return cycling(facts);
    case Reason::Stalled:
        return stalled(facts);
    case Reason::Diverged:
        return diverged(facts);
    case Reason::Limit:
        return atLimit(facts);
    }
    return std::nullopt;
}

} // namespace neuronlab
