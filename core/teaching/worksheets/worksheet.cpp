#include "core/teaching/worksheets/worksheet.h"

#include "core/analysis/explanation/symbols.h"
#include "core/base/number_text.h"
#include "core/base/random.h"
#include "core/base/refusal.h"
#include "core/base/translation.h"
#include "core/training/trainer.h"

#include <cmath>
#include <numeric>
#include <set>

namespace neuronlab {
namespace {

constexpr std::int64_t fewestUpdates = 2;
constexpr std::size_t mostTries = 20'000; ///< In each pool, so that a refusal comes quickly.

/// Starts whose numbers are tenths, from −reach to reach of them.
struct Pool {
    std::uint32_t reach = 0;
    bool keepsThreshold = false;
    bool endsRight = true; ///< Only starts that end with no row wrong will do.
};

/// The most fitting first: the experiment's own fixed threshold, a right answer, small numbers.
std::vector<Pool> poolsFor(const WorksheetPlan& plan) {
    const double threshold = plan.setup.network.parameters.back();
    const bool canKeep =
        !plan.learnsThreshold() && hasDecimalsUpTo(1, threshold) && std::abs(threshold) < 100;
    const bool isHebb = plan.settings.rule == Rule::Hebb;
    std::vector<Pool> pools;
    for (const bool keeps : {true, false}) {
        for (const bool endsRight : {true, false}) {
            for (const std::uint32_t reach : {10U, 20U, 50U, 99U}) {
                if ((keeps ? canKeep : !plan.hasNoThreshold()) &&
                    (isHebb || endsRight == plan.converges)) {
                    pools.push_back({reach, keeps, endsRight});
                }
            }
        }
    }
    return pools;
}

/// All of a small pool, shuffled, or a sample of a large one. A start is a number with a digit
/// for each parameter.
std::vector<std::uint64_t> startsIn(std::uint64_t base, std::size_t digits, Random random) {
    std::uint64_t size = 1;
    for (std::size_t digit = 0; digit < digits; ++digit) {
        size *= base;
    }
    if (size > mostTries) {
        std::vector<std::uint64_t> sample(mostTries);
        std::ranges::generate(sample, [&] { return random.bits() % size; });
        return sample;
    }
    std::vector<std::uint32_t> all(static_cast<std::size_t>(size));
    std::iota(all.begin(), all.end(), 0);
    random.shuffle(all);
    return {all.begin(), all.end()};
}

std::int64_t wrongWith(const Network& network, const State& state) {
    return wrongUpTo(unlimited, network, state.settings, *state.examples);
}

std::vector<double> sumsOf(const Network& network, const State& state) {
    std::vector<double> sums;
    sums.reserve(state.examples->training.size());
    for (const std::uint32_t row : state.examples->training) {
        sums.push_back(
            outcomeOf(network.neuron(), state.settings, *state.examples, row).response.sum);
    }
    return sums;
}

bool isWorthSetting(const Setup& setup, const WorksheetPlan& plan, const Pool& pool) {
    Trainer trainer(setup);
    while (trainer.canStep()) {
        trainer.advance(unlimited);
    }
    const State& end = trainer.state();
    if (end.updates < fewestUpdates) {
        return false;
    }
    if (plan.converges) {
        return end.stop->reason == Reason::Converged;
    }
    const Network result = end.result();
    if (pool.endsRight) {
        return wrongWith(result, end) == 0;
    }
    // The line must pass among the rows, to be in the plot, and a pocket must have been refilled.
    const auto [lowest, highest] = std::ranges::minmax(sumsOf(result, end));
    const double threshold = result.parameters.back();
    return lowest < highest && lowest <= threshold && threshold <= highest &&
           (!end.pocket || result != setup.network);
}

Exercise solved(const Setup& setup, Notation notation) {
    const std::size_t inputs = setup.network.inputs;
    const StepLimits whole{
        .lines = 1'000, .inputs = inputs, .neurons = 1, .parameters = inputs + 1};
    Trainer trainer(setup);
    const State& state = trainer.state();
    Exercise exercise{.start = setup.network.parameters,
                      .wrongAtStart = wrongWith(state.network, state),
                      .steps = stepTable({.setup = setup, .notation = notation}, unlimited, whole)};
    while (trainer.canStep()) {
        const std::int64_t updates = state.updates;
        const std::optional<Pocket> pocket = state.pocket;
        trainer.step();
        exercise.effects.push_back(
            {state.updates != updates, state.pocket != pocket, wrongWith(state.network, state)});
    }
    const Network result = state.result();
    exercise.result = result.parameters;
    exercise.sums = sumsOf(result, state);
    exercise.epochs = state.epoch;
    exercise.updates = state.updates;
    exercise.wrong = wrongWith(result, state);
    return exercise;
}

/// It depends on the seed alone, so every exercise has the same.
std::vector<std::uint32_t> rowOrderOf(const WorksheetPlan& plan) {
    Setup setup = plan.setup;
    std::ranges::fill(setup.network.parameters, 0);
    setup.choices.epochs = plan.tableEpochs;
    setup.choices.stopping = Stopping::Never;
    std::vector<std::uint32_t> order;
    for (Trainer trainer(setup); trainer.canStep();) {
        StepTrace trace;
        trainer.step(&trace);
        order.push_back(trace.rows.front().row);
    }
    return order;
}

[[noreturn]] void refuseTooFew(const WorksheetPlan& plan, std::size_t found) {
    const std::string aim =
        plan.converges
            ? trn("take two updates or more and converge within %n epoch",
                  "take two updates or more and converge within %n epochs", plan.settings.epochs)
            : tr("take two updates or more and end with the line among the rows");
    const std::string remedy =
        plan.hasNoThreshold() ? (plan.notation == Notation::Bias ? tr("let the bias learn")
                                                                 : tr("let the threshold learn"))
        : plan.converges      ? tr("try another rate, or rows whose classes lie further apart")
                              : tr("try another rate or other rows");
    //: %1 is what the weights should do, such as "take two updates or more and …". %2 is advice.
    throw Refusal(Fault::Option,
                  found == 0
                      ? tr("No starting weights were found that %1. To get some, %2.", aim, remedy)
                      : trn("The search found only %n set of starting weights that %1. Ask for no "
                            "more than %n, or %2.",
                            "The search found only %n sets of starting weights that %1. Ask for no "
                            "more than %n, or %2.",
                            found, aim, remedy));
}

void noteOtherThresholds(Worksheets& sheets) {
    WorksheetPlan& plan = sheets.plan;
    const double own = plan.setup.network.parameters.back();
    const auto others = std::ranges::count_if(
        sheets.exercises, [&](const Exercise& exercise) { return exercise.start.back() != own; });
    if (!plan.learnsThreshold() && others > 0) {
        const bool isAll = others == std::ssize(sheets.exercises);
        const std::string_view symbol = thresholdSymbol(plan.notation);
        const std::string fixed = numberText(shownThreshold(own, plan.notation));
        plan.notes.push_back(isAll ? tr("No exercise was found with %1 fixed at %2, so each sheet "
                                        "has it fixed at another value.",
                                        symbol, fixed)
                                   : tr("Too few exercises were found with %1 fixed at %2, so from "
                                        "exercise %3 on it is fixed at another value.",
                                        symbol, fixed, std::ssize(sheets.exercises) - others + 1));
    }
}

} // namespace

Worksheets makeWorksheets(WorksheetPlan plan, std::size_t count, std::uint64_t seed) {
    plan.setup.seed = seed;
    Worksheets sheets{.plan = plan, .order = rowOrderOf(plan)};
    std::set<std::vector<double>> taken;
    std::uint64_t poolNumber = 0;
    for (const Pool& pool : poolsFor(plan)) {
        Setup setup = plan.setup;
        std::vector<double>& parameters = setup.network.parameters;
        const std::span drawn(parameters.data(), parameters.size() - (pool.keepsThreshold ? 1 : 0));
        const std::uint64_t base = std::uint64_t{2} * pool.reach + 1;
        for (std::uint64_t start :
             startsIn(base, drawn.size(), Random(seed, Stream::Weights, ++poolNumber))) {
            for (double& parameter : drawn) {
                parameter = (static_cast<double>(start % base) - pool.reach) / 10;
                start /= base;
            }
            if (isWorthSetting(setup, plan, pool) && taken.insert(parameters).second) {
                sheets.exercises.push_back(solved(setup, plan.notation));
            }
            if (sheets.exercises.size() == count) {
                noteOtherThresholds(sheets);
                return sheets;
            }
        }
    }
    refuseTooFew(plan, sheets.exercises.size());
}

} // namespace neuronlab
