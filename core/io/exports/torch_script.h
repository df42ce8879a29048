// A run as a PyTorch script, which trains the same network from the same start.
#pragma once

#include "core/training/experiment.h"

namespace neuronlab {

inline constexpr std::size_t mostScriptCells = 2'000'000;

struct TorchScript {
    std::string text;
    std::string note; ///< For whoever asked for it, if it may not end on the numbers that they saw.
};

/// Throws a Refusal with the cause, unless PyTorch can train this as we do. It takes no training.
void requireFitForTorch(const Setup& setup);

/// It trains as far as `end`, which is a state of the experiment. It is made from the handout, and
/// holds only the rows in use. Refuses as above, and if an edit has changed the run's course.
TorchScript torchScript(const Experiment& experiment, const State& end);

} // namespace neuronlab
