// A word for how each lane of a race is doing. docs/learning-rates.md states these rules.
#pragma once

#include "core/analysis/comparison/finish_line.h"

namespace neuronlab {

enum class LaneVerdict { TooEarly, Crawls, Steady, Fastest, Zigzags, Stuck, Cycles, Diverges };

/// "crawls", "too early to say", …
std::string paceText(LaneVerdict laneVerdict);

struct RunSoFar {
    const State& state;
    /// The length of its first steps ÷ the distance that they covered. Only where each step sees
    /// every row, as single rows pull every way at any rate; else 1.
    double winding = 1;
};

/// One for each run. They differ only in their rates, and stand at one step unless they stopped.
std::vector<LaneVerdict> pacesOf(std::span<const RunSoFar> runs, const FinishLine& line);

/// Whether it has diverged, or is plainly on its way there.
bool isDiverging(const State& state);

} // namespace neuronlab
