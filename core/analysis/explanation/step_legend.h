// The sentences that say what a step-by-step table's symbols mean.
#pragma once

#include "core/training/rules/state.h"
#include "core/training/settings/edit.h"

namespace neuronlab {

/// For the settings at `start`, and for as many inputs and outputs as the table shows.
std::vector<std::string> stepLegend(const State& start, Notation notation, std::size_t inputs,
                                    std::size_t outputs);

} // namespace neuronlab
