// Why a run stopped, and the options that would help.
#pragma once

#include "core/training/rules/state.h"
#include "core/training/settings/setup.h"

namespace neuronlab {

/// Where the run has failed, this first looks into the data, which can take a few seconds.
std::string verdictText(const Setup& setup, const State& end);

} // namespace neuronlab
