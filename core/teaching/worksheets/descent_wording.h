// The sentences of an exercise on the delta rule or backpropagation: each formula, and the
// rounding.
#pragma once

#include "core/teaching/worksheets/worksheet_page.h"

namespace neuronlab {

std::vector<Instruction> descentInstructions(const Worksheets& sheets, Booklet booklet);

} // namespace neuronlab
