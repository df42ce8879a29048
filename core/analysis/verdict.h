// Why a run does not go on, in a sentence that teaches, with the edit that would help.
#pragma once

#include "core/training/obstacle.h"

namespace neuronlab {

struct Verdict {
    enum class Mood { Success, Neutral, Failure };

    Mood mood = Mood::Neutral;
    std::string headline; ///< "Converged after 6 epochs."
    std::string reason;
    std::optional<Remedy> remedy;
};

/// Nothing while the run can go on.
std::optional<Verdict> verdictOn(const State& state, const Examples& examples);

} // namespace neuronlab
