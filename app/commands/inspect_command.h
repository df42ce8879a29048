// `neuronlab inspect`: says how the data were read.
#pragma once

#include "app/cli/command.h"

namespace neuronlab {

Command inspectCommand();

} // namespace neuronlab
