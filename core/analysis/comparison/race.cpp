#include "core/analysis/comparison/race.h"

#include "core/base/loop_progress.h"
#include "core/base/refusal.h"
#include "core/base/translation.h"

#include <cmath>
#include <utility>

namespace neuronlab {
namespace {

constexpr std::size_t checkpointsPerLane = 32;
constexpr std::int64_t windingSteps = 64;

double distanceBetween(std::span<const double> a, std::span<const double> b) {
    double squares = 0;
    for (std::size_t i = 0; i < a.size(); ++i) {
        squares += (a[i] - b[i]) * (a[i] - b[i]);
    }
    return std::sqrt(squares);
}

void requireRaceable(std::span<const double> rates) {
    if (rates.empty() || rates.size() > mostLanes) {
        throw Refusal(Fault::Option,
                      tr("A race takes 1 to %1 rates, not %2.", mostLanes, rates.size()));
    }
    if (!std::ranges::all_of(rates, [](double rate) { return std::isfinite(rate) && rate >= 0; })) {
        throw Refusal(Fault::Option, tr("A rate is a number of 0 or more."));
    }
}

} // namespace

Experiment experimentAtRate(const Setup& setup, double rate) {
    return edited({.setup = setup}, 0, Rate{rate});
}

Race::Race(const Setup& setup, std::span<const double> rates, ParameterPair pair) {
    follow(setup, rates, pair);
    seek(0);
}

void Race::follow(const Setup& setup, std::span<const double> rates, ParameterPair pair) {
    requireRaceable(rates);
    Setup shared = setup;
    shared.choices.rate.reset();
    // Each part is kept only when it is whole, so that cancelled work can be taken up again.
    if (shared != setup_) {
        runners_.clear();
        const State start = Trainer(shared).state();
        line_ = finishLineOf(start, *shared.examples);
        start_ = start.history.records().front();
        setup_ = std::move(shared);
    }
    pair_ = pair;
    for (std::size_t lane = 0; lane < rates.size(); ++lane) {
        const auto place = runners_.begin() + static_cast<std::ptrdiff_t>(lane);
        const auto kept = std::ranges::find(place, runners_.end(), rates[lane], &Runner::rate);
        if (kept != runners_.end()) {
            std::rotate(place, kept, kept + 1);
        } else {
            runners_.insert(place, {.rate = rates[lane],
                                    .timeline = Timeline(
                                        experimentAtRate(setup_, rates[lane]), checkpointsPerLane,
                                        Timeline::memoryBudget / mostLanes, start_),
                                    .latest = setup_.network.parameters});
        }
    }
    runners_.erase(runners_.begin() + std::ssize(rates), runners_.end());
}

bool Race::seek(std::int64_t step, const Timeline::Interrupt& interrupted) {
    step = std::max<std::int64_t>(0, step);
    std::int64_t reached = 0;
    LoopProgress loopProgress(Activity::Training, runners_.size());
    for (Runner& runner : runners_) {
        loopProgress.reach(&runner - runners_.data());
        if (!measureWinding(runner, step, interrupted) ||
            !runner.trail.seek(runner.timeline, step, pair_, interrupted)) {
            return false;
        }
        reached = std::max(reached, runner.timeline.state().step);
    }
    step_ = reached;
    return true;
}

bool Race::play(std::int64_t steps, std::chrono::microseconds time,
                const Timeline::Interrupt& interrupted) {
    using Clock = std::chrono::steady_clock;
    const auto began = Clock::now();
    // The lanes take turns in stretches that double while they fit, so none is left behind.
    for (std::int64_t taken = 0, stretch = 1; taken < steps && stretch > 0 && canStep();) {
        stretch = std::min(stretch, steps - taken);
        if (!seek(step_ + stretch, interrupted)) {
            return false;
        }
        taken += stretch;
        const std::chrono::duration<double> spent = Clock::now() - began;
        const double timesAgain = spent.count() > 0 ? (time - spent) / spent : 1;
        stretch = static_cast<std::int64_t>(static_cast<double>(taken) * std::min(1.0, timesAgain));
    }
    return true;
}

std::int64_t Race::stepsPerEpoch() const {
    const std::size_t batch = runners_.front().timeline.state().settings.batch;
    return static_cast<std::int64_t>((setup_.examples->training.size() + batch - 1) / batch);
}

bool Race::canStep() const {
    return std::ranges::any_of(runners_, [](const Runner& one) { return one.timeline.canStep(); });
}

Race::Scores Race::scoresOf(const Runner& runner) {
    const State& state = runner.timeline.state();
    if (const EpochRecord& latest = state.history.records().back(); state.position == 0) {
        return {state.step, latest.training, latest.heldOut};
    }
    if (!runner.scored || runner.scored->step != state.step) {
        const Examples& examples = *state.examples;
        const Network result = state.result();
        runner.scored = {state.step, scoreOf(result, state.settings, examples, examples.training),
                         scoreOf(result, state.settings, examples, examples.heldOut)};
    }
    return *runner.scored;
}

std::vector<Lane> Race::lanes() const {
    std::vector<RunSoFar> runs;
    runs.reserve(runners_.size());
    for (const Runner& runner : runners_) {
        const State& state = runner.timeline.state();
        runs.push_back({state, runner.windings[static_cast<std::size_t>(std::min<std::int64_t>(
                                   state.step, std::ssize(runner.windings) - 1))]});
    }
    const std::vector<LaneVerdict> paces = pacesOf(runs, line_);
    std::vector<Lane> lanes;
    LoopProgress loopProgress(Activity::Scoring, runs.size());
    for (std::size_t i = 0; i < runs.size(); ++i) {
        loopProgress.reach(i);
        const State& state = runs[i].state;
        const Scores scores = scoresOf(runners_[i]);
        lanes.push_back(
            {runners_[i].rate, state, scores.training, scores.heldOut,
             runners_[i].trail.pathTo(state), paces[i],
             paces[i] == LaneVerdict::Diverges ? std::nullopt : epochAcross(line_, state.history)});
    }
    return lanes;
}

bool Race::measureWinding(Runner& runner, std::int64_t step,
                          const Timeline::Interrupt& interrupted) const {
    if (line_.rule != Rule::Gradient || stepsPerEpoch() > 1) {
        return true;
    }
    for (std::int64_t next = std::ssize(runner.windings); next <= std::min(step, windingSteps);
         ++next) {
        if (!runner.trail.seek(runner.timeline, next, pair_, interrupted)) {
            return false;
        }
        const State& state = runner.timeline.state();
        if (state.step != next) {
            break;
        }
        runner.length += distanceBetween(runner.latest, state.network.parameters);
        runner.latest = state.network.parameters;
        const double covered = distanceBetween(setup_.network.parameters, runner.latest);
        runner.windings.push_back(runner.length > 0 ? runner.length / covered : 1);
        if (next < step && interrupted && interrupted()) {
            return false;
        }
    }
    return true;
}

} // namespace neuronlab
