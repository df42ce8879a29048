// A person's place in a run, and the moves that change it.
#pragma once

#include <cstdint>
#include <functional>

namespace neuronlab {

class Timeline;

/// How much of the coming step is shown. At rest it is shown whole; a lecture unfolds it. In a
/// network Sum is the way forward and Compare the loss. Only hidden layers have a way Backward.
enum class Phase { Pick, Sum, Compare, Backward, Update, Whole };

struct Cursor {
    std::int64_t step = 0;
    Phase phase = Phase::Whole;

    bool operator==(const Cursor&) const = default;
};

enum class Move { StepOn, StepBack, PhaseOn, PhaseBack, Epoch, Mistake };

/// Moves the timeline, which was shown at `phase`, and gives the phase afterwards.
Phase move(Timeline& timeline, Phase phase, Move how,
           const std::function<bool()>& interrupted = {});

} // namespace neuronlab
