// Holds a window at rest against a replay that shares no cache with it.
#pragma once

#include "ui/session/session.h"

class QWidget;

namespace neuronlab {

/// Adds a test failure for each difference. Gives how many widgets it has compared.
int expectAsReplayed(const Session& session, const QWidget& window);

} // namespace neuronlab
