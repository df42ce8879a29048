// `neuronlab assign`: making an assignment: its two copies and its class list.
#pragma once

#include "app/cli/command.h"

namespace neuronlab {

Command assignCommand();

} // namespace neuronlab
