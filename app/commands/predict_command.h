// `neuronlab predict`: prints new rows with a saved model's predictions.
#pragma once

#include "app/cli/command.h"

namespace neuronlab {

Command predictCommand();

} // namespace neuronlab
