// Why a model cannot be trained by a rule. The window and the commands both ask here.
#pragma once

#include "core/training/edit.h"
#include "core/training/state.h"

namespace neuronlab {

/// An edit that a message offers, with the words for its button.
struct Remedy {
    std::string label;
    Edit edit;
    bool restarts = false;
};

struct Obstacle {
    std::string why;
    Remedy remedy;
};

std::optional<Obstacle> obstacleTo(const State& state, const Examples& examples);

} // namespace neuronlab
