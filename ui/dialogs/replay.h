// The state of a run for a job to save or export, by a replay that can be followed and cancelled.
#pragma once

#include "core/io/files/read_progress.h"
#include "ui/session/session_snapshot.h"

namespace neuronlab {

/// Replays the run if there is no frame of that step. Throws ReadCancelled.
State stateOf(const SessionSnapshot& work, const ReadProgress& progress);
State stateOf(const SessionSnapshot& work, const ReadWatch& watch);

} // namespace neuronlab
