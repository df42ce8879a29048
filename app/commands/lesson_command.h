// neuronlab lesson: lists the course, and proves that lessons can be solved.
#pragma once

#include "app/cli/command.h"

namespace neuronlab {

Command lessonCommand();

} // namespace neuronlab
