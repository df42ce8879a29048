// Once the targets are known: the task, which columns are the inputs, and which are left out.
#pragma once

#include "core/data/dataset.h"

namespace neuronlab {

struct Roles {
    Task task = Task::Classify;
    std::vector<std::size_t> targets;
    std::vector<std::size_t> inputs;
    std::vector<Ignored> ignored;
};

/// For these targets. Follows the selection, and the defaults where it is silent. Throws a Refusal.
Roles assignRoles(const Table& table, const Selection& selection,
                  const std::vector<std::size_t>& targets);

} // namespace neuronlab
