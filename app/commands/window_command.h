// `neuronlab [SOURCE]`: opens the window.
#pragma once

#include "app/cli/command.h"

namespace neuronlab {

Command windowCommand();

} // namespace neuronlab
