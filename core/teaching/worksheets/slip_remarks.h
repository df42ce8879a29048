// What a quiz says to a slip: first what the student did, and then what to do.
#pragma once

#include "core/teaching/worksheets/hand_descent.h"

namespace neuronlab {

/// Those on a weight's change also serve a step neuron.
std::string remarkOn(DescentSlip slip, const WorksheetPlan& plan);

} // namespace neuronlab
