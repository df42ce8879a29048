// A step's recorded numbers, written out as a person would on paper.
#pragma once

#include "core/analysis/explanation/formula.h"
#include "core/analysis/explanation/shown_row.h"
#include "core/analysis/explanation/symbols.h"

namespace neuronlab {

/// What every line of an explanation is about.
struct Subject {
    const State& state;
    const Examples& examples;
    Notation notation = Notation::Threshold;
    std::size_t mostInputs = 100; ///< A neuron's terms and updates past this many are left as "…".
    std::optional<NeuronId> only; ///< In a network: the one neuron to write out, else all.
};

/// The step that `trace` recorded, which is the one that follows the subject's state.
Explanation explainStep(const Subject& subject, const StepTrace& trace);

/// How the model answers one row, with no learning.
Explanation explainAnswer(const Subject& subject, const ShownRow& shownRow);

} // namespace neuronlab
