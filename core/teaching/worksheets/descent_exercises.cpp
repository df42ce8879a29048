#include "core/teaching/worksheets/descent_exercises.h"

#include "core/base/loop_progress.h"
#include "core/base/random.h"
#include "core/teaching/worksheets/descent_answers.h"

#include <cmath>
#include <map>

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
        before.push_back({weight, weight, weight});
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

/// A hidden net of 0 spares a student work, and two neurons of a layer with the same number can be
/// mixed up unseen.
std::size_t coincidencesIn(const HandTask& task, const HandRun& run,
                           std::span<const MarkedCell> cells) {
    std::size_t count = 0;
    for (const HandStep& step : run) {
        for (const std::vector<HandNeuron>& hidden :
             std::span(step.layers).first(step.layers.size() - 1)) {
            count += static_cast<std::size_t>(std::ranges::count(hidden, 0.0, &HandNeuron::net));
        }
    }
    const std::vector<Answered> right = answersTo(task, cells);
    for (std::size_t one = 0; one < cells.size(); ++one) {
        const MarkedCell& cell = cells[one];
        for (std::size_t other = 0; cell.kind != MarkedCell::Kind::Weight && other < one; ++other) {
            const bool areAlike = cells[other].step == cell.step &&
                                  cells[other].kind == cell.kind &&
                                  cells[other].neuron.layer == cell.neuron.layer;
            if (areAlike &&
                !(right[one].refuses(right[other]) && right[other].refuses(right[one]))) {
                ++count;
            }
        }
    }
    return count;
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
    const auto offer = [&](const Start& each) {
        return !canBeMarked({plan, rows, plan.shown(each.parameters)}, cells) || take(each);
    };
    std::multimap<std::size_t, Start> passedOver; // By their coincidences.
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
            if (!passesBack(run) || !avoidsKinks(plan.setup.network, run) ||
                (plan.hasWinner() && !hasClearWinners(run))) {
                continue;
            }
            if (const std::size_t coincidences = coincidencesIn(task, run, cells);
                coincidences > 0) {
                passedOver.emplace(coincidences, Start{start, workOf(run)});
            } else if (!offer({start, workOf(run)})) {
                return;
            }
        }
    }
    LoopProgress progress(Activity::Training, passedOver.size(), 100 * cells.size());
    std::size_t offered = 0;
    for (const auto& [coincidences, each] : passedOver) {
        progress.reach(offered++);
        if (!offer(each)) {
            return;
        }
    }
}

Exercise solvedDescentExercise(const WorksheetPlan& plan, std::span<const std::uint32_t> rows,
                               const std::vector<double>& start) {
    HandRun run = descendByHand({plan, rows, plan.shown(start)}, Rounding::Written);
    return {.start = start, .result = plan.shown(run.back().after), .descent = std::move(run)};
}

} // namespace neuronlab
