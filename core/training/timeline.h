// Reaches any step of an experiment, forwards or back, from a bounded set of checkpoints.
#pragma once

#include "core/training/trainer.h"

#include <functional>

namespace neuronlab {

class Timeline {
public:
    /// Asked now and then during a long move. Returning true ends the move where it is.
    using Interrupt = std::function<bool()>;

    /// Large networks and edited rows keep fewer checkpoints, to stay within this many bytes.
    static constexpr std::size_t memoryBudget = std::size_t{128} << 20;

    explicit Timeline(Experiment experiment, std::size_t mostCheckpoints = 64);

    /// Changes to another experiment, and keeps the checkpoints that still hold for it.
    /// The position afterwards is some step that both have in common.
    void follow(const Experiment& experiment);

    /// Goes to `step`, or as far towards it as the run goes.
    void seek(std::int64_t step, const Interrupt& interrupted = {});

    /// Goes on to the end of the current epoch.
    void finishEpoch(const Interrupt& interrupted = {});

    /// Takes one step, then goes on until the next step meets a mistake.
    void findMistake(const Interrupt& interrupted = {});

    const Experiment& experiment() const { return experiment_; }

    /// The state at the current step, with the edits made at that step.
    const State& state() const { return head_.state(); }

    bool canStep() const { return head_.canStep(); }

    /// The numbers of the step that comes next, if one does.
    std::optional<StepTrace> nextStep() const;

    /// The history of the furthest step reached, which rewinding does not shorten.
    const History& furthestHistory() const;

    std::size_t checkpoints() const { return checkpoints_.size(); }

private:
    /// The latest checkpoint or anchor that is not past `step`.
    const State& nearestBefore(std::int64_t step) const;

    /// `stepsLeft` says how many steps can be taken before it must be asked again: 0 on arrival.
    void run(const std::function<std::int64_t()>& stepsLeft, const Interrupt& interrupted);
    void advance(std::int64_t mostSteps);
    void keepCheckpoint();
    void restore(const State& checkpoint);
    void applyDueEdits();

    Experiment experiment_;
    std::size_t mostCheckpoints_;
    std::int64_t interval_;
    std::vector<State> checkpoints_; ///< At multiples of `interval_`, before their step's edits.
    Trainer head_;
    std::size_t editsMade_ = 0;
    std::optional<State> beforeEdit_; ///< At the latest edit, so that a drag replays nothing.
    std::size_t editsBefore_ = 0;     ///< How many edits that state has had.
    std::optional<State> furthest_;   ///< Kept while the head is behind it.
};

} // namespace neuronlab
