#include "core/teaching/worksheets/step_exercises.h"

#include "core/base/random.h"
#include "core/training/trainer.h"

#include <cmath>
#include <numeric>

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

bool isWorthSetting(const Setup& setup, const State& end, const WorksheetPlan& plan,
                    const Pool& pool) {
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

} // namespace

State endOfExercise(const Setup& setup) {
    Trainer trainer(setup);
    while (trainer.canStep()) {
        trainer.advance(unlimited);
    }
    return trainer.state();
}

void findStepStarts(const WorksheetPlan& plan, const StartTaker& take) {
    std::uint64_t poolNumber = 0;
    for (const Pool& pool : poolsFor(plan)) {
        Setup setup = plan.setup;
        std::vector<double>& parameters = setup.network.parameters;
        const std::span drawn(parameters.data(), parameters.size() - (pool.keepsThreshold ? 1 : 0));
        const std::uint64_t base = std::uint64_t{2} * pool.reach + 1;
        for (std::uint64_t start :
             startsIn(base, drawn.size(), Random(setup.seed, Stream::Weights, ++poolNumber))) {
            for (double& parameter : drawn) {
                parameter = (static_cast<double>(start % base) - pool.reach) / 10;
                start /= base;
            }
            const State end = endOfExercise(setup);
            if (isWorthSetting(setup, end, plan, pool) &&
                !take({parameters, {.epochs = end.epoch, .updates = end.updates, .leeway = 1}})) {
                return;
            }
        }
    }
}

Exercise solvedStepExercise(const WorksheetPlan& plan, const std::vector<double>& start) {
    Setup setup = plan.setup;
    setup.network.parameters = start;
    const Notation notation = plan.notation;
    const std::size_t inputs = setup.network.inputs;
    const StepLimits whole{
        .lines = 1'000, .inputs = inputs, .neurons = 1, .parameters = inputs + 1};
    Trainer trainer(setup);
    const State& state = trainer.state();
    Exercise exercise{.start = start,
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

} // namespace neuronlab
