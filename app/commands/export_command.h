// `neuronlab export`: writes a run's steps, its curves or its model as a numpy script.
#pragma once

#include "app/cli/command.h"

namespace neuronlab {

Command exportCommand();

} // namespace neuronlab
