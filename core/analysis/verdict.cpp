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

std::string rowsWrong(const Score& score) {
    return score.wrong == 0
               ? "every row is right"
               : fmt::format("{} of {} {} wrong", groupedText(score.wrong),
                             countText(score.rows, "row"), score.wrong == 1 ? "is" : "are");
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

Verdict cycling(const Facts& facts) {
    const State& state = facts.state;
    Verdict verdict{Mood::Failure, after("Cycling", state), {}, takeFromPocket(state)};
    const std::string repeats = fmt::format("The weights are those of epoch {} again",
                                            groupedText(state.stop->sameAsEpoch));
    if (facts.settings.rate == 0) {
        verdict.reason = "At a rate of 0 a mistake changes nothing, so every epoch is the same.";
        verdict.remedy = changeRate(safeRate(facts), false);
    } else if (facts.settings.thresholds == Thresholds::Fixed) {
        verdict.reason = repeats + ". With the threshold fixed, either no weights fit or steps of "
                                   "this size jump over them.";
        verdict.remedy = Remedy{"Let the threshold learn", Thresholds::Learned};
    } else if (state.history.records().back().updates == 0 && facts.settings.batch == 1) {
        verdict.reason = "The rate is so small beside the weights that a mistake changes nothing.";
    } else {
        // The convergence theorem: on separable rows the rule cannot repeat itself.
        verdict.reason = fmt::format(
            "{}, so this would repeat for ever: no {} separates the two classes.", repeats,
            facts.examples.features.size() == 1   ? "single cut"
            : facts.examples.features.size() == 2 ? "straight line"
                                                  : "flat plane");
        if (!state.pocket) {
            verdict.remedy = Remedy{"Keep the best: pocket rule", Rule::Pocket, true};
        }
    }
    return verdict;
}

Verdict stalled(const Facts& facts) {
    const std::string loss = numberText(facts.score.loss, 4);
    const std::string classes = facts.examples.classifies() ? "; " + rowsWrong(facts.score) : "";
    Verdict verdict{Mood::Failure, after("Stalled", facts.state),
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
        const bool crawls = facts.settings.rate < safeRate(facts) / 1000;
        verdict.mood = facts.score.loss <= *lowest * 1.25 ? Mood::Neutral : Mood::Failure;
        verdict.reason += fmt::format(
            " The best possible is {}: {}.", numberText(*lowest < 1e-20 ? 0 : *lowest, 4),
            crawls ? "steps this small get nowhere" : "steps this large keep jumping past it");
        verdict.remedy = changeRate(crawls ? safeRate(facts) : facts.settings.rate / 10, false);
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
            ? rowsWrong(facts.score)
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
