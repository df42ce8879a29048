// Which tried inputs outlast a move of the run.
#pragma once

#include "ui/session/session.h"

namespace neuronlab {

/// A drawing stays while a presented scene trains, so that the room sees its answer change.
inline bool keepsDrawing(const Session& session) {
    const std::optional<Probe>& probe = session.viewRequest().probe;
    return probe && !probe->row && session.rows()->data->table->image && session.isBorrowed() &&
           session.allows(Control::Others);
}

} // namespace neuronlab
