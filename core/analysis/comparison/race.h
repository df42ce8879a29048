// Several rates from one start and one row order, kept on the same step.
#pragma once

#include "core/analysis/comparison/lane.h"
#include "core/analysis/geometry/trail.h"

#include <chrono>

namespace neuronlab {

/// The experiment that a lane is.
Experiment experimentAtRate(const Setup& setup, double rate);

/// A cache, as a timeline is: the lanes depend on the setup, the rates and the step alone.
class Race {
public:
    /// Throws a Refusal unless there are 1 to `mostLanes` rates, each finite and not negative.
    Race(const Setup& setup, std::span<const double> rates, ParameterPair pair = {});

    /// Changes to another race, and keeps the lanes that both have. A seek must come next.
    /// Refuses as the constructor does, and then changes nothing.
    void follow(const Setup& setup, std::span<const double> rates, ParameterPair pair = {});

    /// Goes to `step`, or to where the last lane stops. Gives false if it was interrupted; the
    /// lanes are then apart until a later seek gets through.
    bool seek(std::int64_t step, const Timeline::Interrupt& interrupted = {});

    /// Takes `steps` more steps, or as many as fit in `time` but at least one. Gives what seek
    /// does.
    bool play(std::int64_t steps, std::chrono::microseconds time,
              const Timeline::Interrupt& interrupted = {});

    std::int64_t step() const { return step_; }
    std::int64_t stepsPerEpoch() const;
    bool canStep() const;
    const FinishLine& finishLine() const { return line_; }

    /// In the order of the rates.
    std::vector<Lane> lanes() const;

private:
    struct Scores {
        std::int64_t step = 0;
        Score training;
        Score heldOut;
    };

    struct Runner {
        double rate = 0;
        Timeline timeline;
        Trail trail;
        std::vector<double> windings{1}; ///< After each of the first steps; see RunSoFar.
        std::vector<double> latest;      ///< The parameters after the last of those.
        double length = 0;
        mutable std::optional<Scores> scored; ///< Where it was last shown in mid-epoch.
    };

    static Scores scoresOf(const Runner& runner);
    bool measureWinding(Runner& runner, std::int64_t step,
                        const Timeline::Interrupt& interrupted) const;

    Setup setup_;
    ParameterPair pair_;
    FinishLine line_;
    EpochRecord start_; ///< Epoch 0, which is the same at any rate.
    std::vector<Runner> runners_;
    std::int64_t step_ = 0;
};

} // namespace neuronlab
