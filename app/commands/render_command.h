// `neuronlab render`: trains, then draws a view to a file.
#pragma once

#include "app/cli/command.h"

namespace neuronlab {

Command renderCommand();

} // namespace neuronlab
