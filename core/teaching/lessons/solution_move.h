// The closed list of things that a lesson's solution can do. Each is something a student can do.
#pragma once

#include "core/analysis/frames/control.h"
#include "core/analysis/frames/frame.h"
#include "core/training/option.h"

namespace neuronlab {

inline constexpr double latestStep = 1e7; ///< That a lesson can go to.

/// Trains until the run stops.
struct PlayOn {};
struct Restart {};
/// Works out the coming step in the practice view.
struct Practise {};
/// Moves a row into the training set, or out of it.
struct PickRow {
    std::uint32_t row = 0;
};
struct ZeroStart {};
struct SeekTo {
    std::int64_t step = 0;
};

using SolutionMove =
    std::variant<Edit, Probe, Move, PlayOn, Restart, Practise, PickRow, ZeroStart, SeekTo>;

/// A deed can depend on what went before it, as the number of weights does on the layers.
using PlannedMove = std::function<SolutionMove(const Frame& now)>;

/// From a text such as "weights 1, 1", "play" or "step 4": docs/lessons.md has the list.
/// This and the plans themselves throw a Refusal for a text that cannot be followed.
std::vector<PlannedMove> solutionMovesFrom(std::string_view text, const Examples& examples);

/// Whether a student who has these controls can do it.
bool allows(const Controls& controls, const SolutionMove& solutionMove);

/// The command line's options, with `thresholds` and `loss-goal`. Null for any other name.
const Option* settingNamed(std::string_view name);

/// The inputs in `text`, as the model sees them.
Probe probeFrom(std::string_view text, const Examples& examples);

} // namespace neuronlab
