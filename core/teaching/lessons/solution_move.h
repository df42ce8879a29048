// The closed list of things that a lesson's solution can do. Each is something a student can do.
#pragma once

#include "core/analysis/frames/frame.h"
#include "core/teaching/lab/lab_state.h"
#include "core/training/option.h"

namespace neuronlab {

inline constexpr std::int64_t mostRepeats = 100;       ///< That one line can ask for.
inline constexpr std::int64_t latestStep = 10'000'000; ///< That a lesson can go to.

/// Trains until the run stops.
struct PlayOn {};
/// Works out the coming step in the practice view.
struct Practise {};
struct SeekTo {
    std::int64_t step = 0;
};

/// Clicks a weight, to see its chain rule.
struct Follow {
    std::size_t parameter = 0;
};

using SolutionMove = std::variant<Action, Probe, Move, PlayOn, Practise, SeekTo, Follow>;

/// A move can depend on what went before it, as the number of weights does on the layers.
using PlannedMove = std::function<SolutionMove(const Frame& now)>;

/// From a text such as "weights 1, 1", "play" or "step 4": docs/lessons.md has the list.
/// This and the plans themselves throw a Refusal for a text that cannot be followed.
std::vector<PlannedMove> solutionMovesFrom(std::string_view text, const Examples& examples);

/// Whether a student in this lab could do it.
bool isPermitted(const SolutionMove& solutionMove, const LabState& lab);

/// The command line's options, with `thresholds` and `loss-goal`. Null for any other name.
const Option* settingNamed(std::string_view name);

/// The inputs in `text`, as the model sees them.
Probe probeFrom(std::string_view text, const Examples& examples);

} // namespace neuronlab
