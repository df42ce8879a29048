// `neuronlab worksheet`: writes different exercises for a class, and their answer key.
#pragma once

#include "app/cli/command.h"

namespace neuronlab {

Command worksheetCommand();

} // namespace neuronlab
