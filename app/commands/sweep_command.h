// `neuronlab sweep`: trains one start at several rates, and compares the runs.
#pragma once

#include "app/cli/command.h"

namespace neuronlab {

Command sweepCommand();

} // namespace neuronlab
