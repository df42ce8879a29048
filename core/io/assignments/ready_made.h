// The assignments that need no writing: a lesson's text, in a course's own conventions.
#pragma once

#include "core/training/experiment.h"
#include "core/training/names.h"

namespace neuronlab {

enum class ReadyMade { Backpropagation, Perceptron };

constexpr auto namesOf(ReadyMade /*kind*/) {
    return words("backpropagation", "perceptron");
}

std::string titleOf(ReadyMade kind);

/// It takes the notation and the textbook from `like`, and for backpropagation its layers, if they
/// are few enough to work by hand. Each call gives another id, and so other numbers.
std::string readyMadeLesson(ReadyMade kind, const std::string& title, const Experiment& like);

} // namespace neuronlab
