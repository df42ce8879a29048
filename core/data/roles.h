// Which columns are the targets, which the inputs, and which are left out.
#pragma once

#include "core/data/dataset.h"

namespace neuronlab {

struct Roles {
    Task task = Task::Classify;
    std::vector<std::size_t> targets;
    std::vector<std::size_t> inputs;
    std::vector<Ignored> ignored;
};

/// Follows the selection, and the defaults where it is silent. Throws a Refusal.
Roles assignRoles(const Table& table, const Selection& selection);

} // namespace neuronlab
