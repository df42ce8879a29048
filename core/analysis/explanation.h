// A step's recorded numbers, written out as a person would on paper.
#pragma once

#include "core/analysis/focus.h"
#include "core/analysis/formula.h"

namespace neuronlab {

/// What every line of an explanation is about.
struct Subject {
    const State& state;
    const Examples& examples;
    Notation notation = Notation::Threshold;
    std::size_t mostInputs = 100; ///< Terms and updates past this many are left as "…".
};

/// The step that `trace` recorded, which is the one that follows the subject's state.
Explanation explainStep(const Subject& subject, const StepTrace& trace);

/// How the neuron answers one row, with no learning.
Explanation explainAnswer(const Subject& subject, const Focus& focus);

/// "θ" or "b".
std::string_view thresholdSymbol(Notation notation);

/// The threshold, or the bias that stands for it. Applied twice, it gives the threshold again.
inline double shownThreshold(double threshold, Notation notation) {
    return notation == Notation::Bias ? 0 - threshold : threshold;
}

} // namespace neuronlab
