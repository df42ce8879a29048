// The perceptron convergence theorem: on separable rows the rule makes at most (R/γ)² mistakes.
#pragma once

#include "core/analysis/separability/separability.h"
#include "core/training/experiment.h"

namespace neuronlab {

/// Lengths are in the space that has the constant input −1.
struct MistakeBound {
    double radius = 0; ///< R, the longest training row.
    double margin = 0; ///< γ. Some neuron was checked to have it, so the bound is always safe.
    double marginAtMost = 0; ///< No neuron has more. Usually equal to γ in six digits.
    double mistakes = 0;     ///< (R/γ)², to set beside State::updates.
};

/// `training` is the separability of the training rows. Nothing unless they are separable, or where
/// the bound is too large to hold.
std::optional<MistakeBound> mistakeBoundOf(const Examples& examples, const Separability& training,
                                           const Deadline& deadline = {});

/// The first of the theorem's conditions that the experiment breaks, as a sentence. Nothing if the
/// theorem applies, given separable rows.
std::optional<std::string> whyNoMistakeBound(const Experiment& experiment);

} // namespace neuronlab
