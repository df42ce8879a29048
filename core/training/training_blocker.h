// Why a model cannot be trained by a rule. The window and the commands both ask here.
#pragma once

#include "core/training/remedy.h"
#include "core/training/rules/state.h"

namespace neuronlab {

struct TrainingBlocker {
    std::string why;
    Remedy remedy;
};

std::optional<TrainingBlocker> trainingBlockerOf(const State& state, const Examples& examples);

} // namespace neuronlab
