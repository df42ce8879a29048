// `neuronlab [SOURCE]`: opens the window.
#pragma once

#include "app/command.h"

namespace neuronlab {

Command windowCommand();

} // namespace neuronlab
