#include "core/teaching/worksheets/descent_exercises.h"

#include "core/base/loop_progress.h"
#include "core/base/random.h"
#include "core/teaching/worksheets/descent_answers.h"

#include <cmath>

namespace neuronlab {
namespace {

constexpr std::size_t mostTries = 10'000; ///< With each reach, so that a refusal comes quickly.
constexpr double largestNumber = 1000;
constexpr double largestTolerance = 0.005;
constexpr double clearOfKink = 0.01;
constexpr double noise = 1e-12;

/// The slope jumps at a kink, so there the rounding would pick the side.
bool avoidsKinks(const Network& network, const HandRun& run) {
    return std::ranges::all_of(network.neurons(), [&](NeuronId id) {
        const Activation activation = network.layers[id.layer].activation;
        return !definitionOf(activation).isExact || slope(activation, -1) == slope(activation, 1) ||
               std::ranges::all_of(run, [&](const HandStep& step) {
                   return std::abs(step.layers[id.layer][id.index].net) >= clearOfKink;
               });
    });
}

bool hasClearWinners(const HandRun& run) {
    return std::ranges::all_of(run, [](const HandStep& step) {
        const std::vector<HandNeuron>& outputs = step.layers.back();
        const double top = std::ranges::max(outputs, {}, &HandNeuron::net).net;
        return std::ranges::count(outputs, top, &HandNeuron::net) == 1;
    });
}

/// Every step reaches every layer.
bool passesBack(const HandRun& run) {
    return std::ranges::all_of(run, [](const HandStep& step) {
        return std::ranges::any_of(step.layers.front(),
                                   [](const HandNeuron& neuron) { return neuron.delta != 0; });
    });
}

/// A weight that is left as it was must not pass for one that moves.
bool showsEveryChange(const HandTask& task, std::span<const MarkedCell> cells,
                      const std::vector<Answered>& right) {
    std::vector<Answered> before;
    before.reserve(task.start.size());
    for (const double weight : task.start) {
        before.push_back({weight, weight});
    }
    for (std::size_t index = 0; index < cells.size(); ++index) {
        if (cells[index].kind == MarkedCell::Kind::Weight) {
            Answered& old = before[cells[index].parameter];
            const bool moves = std::abs(right[index].unrounded - old.unrounded) > noise;
            if (moves && !right[index].refuses(old)) {
                return false;
            }
            old = right[index];
        }
    }
    return true;
}

/// A slip may change nothing at all, as when a rate of 1 is left out.
bool showsSlip(const std::vector<Answered>& right, const std::vector<Answered>& slipped) {
    bool matters = false;
    for (std::size_t index = 0; index < right.size(); ++index) {
        if (right[index].refuses(slipped[index])) {
            return true;
        }
        matters = matters || std::abs(right[index].unrounded - slipped[index].unrounded) > noise;
    }
    return !matters;
}

bool canBeMarked(const HandTask& task, std::span<const MarkedCell> cells) {
    const std::vector<Answered> right = answersTo(task, cells);
    const auto isShort = [](const Answered& answer) {
        return std::abs(answer.value) < largestNumber && answer.tolerance() <= largestTolerance;
    };
    return std::ranges::all_of(right, isShort) && showsEveryChange(task, cells, right) &&
           std::ranges::all_of(everySlip(), [&](DescentSlip slip) {
               return showsSlip(right, answersTo(task, cells, slip));
           });
}

Workload workOf(const HandRun& run) {
    Workload work;
    for (const HandStep& step : run) {
        work.updates += std::ssize(step.changes) - std::ranges::count(step.changes, 0.0);
    }
    return work;
}

} // namespace

void findDescentStarts(const WorksheetPlan& plan, std::span<const std::uint32_t> rows,
                       const StartTaker& take) {
    const std::vector<MarkedCell> cells = markedCellsOf(plan);
    const std::vector<std::size_t> learned = plan.learned();
    std::vector<double> start = plan.setup.network.parameters;
    for (const std::uint32_t reach : {9U, 20U, 50U}) {
        Random random(plan.setup.seed, Stream::Weights, reach);
        LoopProgress progress(Activity::Training, mostTries, 100 * cells.size());
        for (std::size_t tried = 0; tried < mostTries; ++tried) {
            progress.reach(tried);
            // Tenths other than 0, which would spare a student a product.
            for (const std::size_t place : learned) {
                const double tenths = 1 + random.below(reach);
                start[place] = (random.below(2) == 0 ? tenths : -tenths) / 10;
            }
            const HandTask task{plan, rows, plan.shown(start)};
            const HandRun run = descendByHand(task, Rounding::Written);
            if (passesBack(run) && avoidsKinks(plan.setup.network, run) &&
                (!plan.hasWinner() || hasClearWinners(run)) && canBeMarked(task, cells) &&
                !take({start, workOf(run)})) {
                return;
            }
        }
    }
}

Exercise solvedDescentExercise(const WorksheetPlan& plan, std::span<const std::uint32_t> rows,
                               const std::vector<double>& start) {
    HandRun run = descendByHand({plan, rows, plan.shown(start)}, Rounding::Written);
    return {.start = start, .result = plan.shown(run.back().after), .descent = std::move(run)};
}

} // namespace neuronlab
