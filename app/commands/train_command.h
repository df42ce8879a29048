// `neuronlab train`: trains, and prints the result as text or JSON.
#pragma once

#include "app/cli/command.h"

namespace neuronlab {

Command trainCommand();

} // namespace neuronlab
