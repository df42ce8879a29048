// The path of a run through weight space, noted as its timeline moves.
#pragma once

#include "core/analysis/geometry/weight_path.h"
#include "core/training/timeline.h"

namespace neuronlab {

/// A cache, as a timeline is. The path depends on the experiment and the step, not on the moves.
class Trail {
public:
    /// Up to this step the path has every step. Then it has every 2nd, every 4th, and so on.
    static constexpr std::int64_t mostSteps = 512;
    /// Of the edits to parameters, this many of the latest have points of their own.
    static constexpr std::size_t mostEdits = 64;

    /// Call this in place of Timeline::seek, and the path costs no training. Steps that the
    /// timeline took without it are replayed once. So is the whole run, for a new pair of a network
    /// with over 128 parameters. Gives false if it was interrupted, perhaps in such a replay.
    bool seek(Timeline& timeline, std::int64_t step, ParameterPair pair,
              const Timeline::Interrupt& interrupted = {});

    /// From the start to `now`, which is the state that the latest seek left the timeline in.
    WeightPath pathTo(const State& now) const;

private:
    struct Sample {
        std::int64_t step = 0;
        std::vector<double> values;
        std::vector<double> next; ///< Before the edit at the next step. Empty if none was due.
    };

    void follow(const Experiment& experiment, ParameterPair pair);
    std::int64_t nextSampleStep() const;
    void sample(const Timeline& timeline);
    bool isEditedAt(std::int64_t step) const;
    bool keepsAllParameters() const;

    Experiment experiment_;
    ParameterPair pair_;
    std::vector<std::int64_t> editSteps_; ///< Where parameters were set, rising.
    /// Each step that was on the path when it was the latest. Their number grows as log(steps).
    std::vector<Sample> samples_;
};

} // namespace neuronlab
