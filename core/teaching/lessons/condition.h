// The closed list of things that a lesson's goal can ask of the real state.
#pragma once

#include "core/analysis/frames/frame.h"

#include <functional>

namespace neuronlab {

struct GoalInput {
    const Frame& frame;
    const Network& opening;     ///< As the page set it up.
    std::size_t starts = 0;     ///< The different starts from which a run has converged.
    std::int64_t practised = 0; ///< The steps that were worked out in the practice view.
};

using Condition = std::function<bool(const GoalInput&)>;

/// From a text such as "wrong = 0", "converged" or "combine min": docs/lessons.md has the list.
/// Throws a Refusal for any other.
Condition conditionFrom(std::string_view text);

} // namespace neuronlab
