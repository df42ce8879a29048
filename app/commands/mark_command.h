// `neuronlab mark`: marking a folder of hand-ins.
#pragma once

#include "app/cli/command.h"

namespace neuronlab {

Command markCommand();

} // namespace neuronlab
