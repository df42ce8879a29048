// An experiment at one moment, and the views to see it in: a lesson's page, or a lecture's slide.
#pragma once

#include "core/analysis/frames/frame.h"
#include "core/training/names.h"

namespace neuronlab {

/// A kind of view.
enum class ViewKind {
    Network,
    Neuron,
    Biology,
    Weights,
    Proof,
    Gallery,
    Images,
    Pad,
    Boundary,
    HiddenRows,
    Rows,
    Confusion,
    Arithmetic,
    Practice,
    Error,
    Race,
    Lanes,
    Sweep,
};

/// Lesson files hold these: change none.
constexpr auto namesOf(ViewKind /*kind*/) {
    return words("network", "neuron", "biology", "weights", "proof", "gates", "images", "pad",
                 "boundary", "hidden", "rows", "confusion", "arithmetic", "practice", "error",
                 "race", "lanes", "sweep");
}

/// Whether this view has anything to show of this model and these data.
bool suits(ViewKind viewKind, const Network& network, const Examples& examples, bool racing);

inline bool suits(ViewKind viewKind, const Frame& frame) {
    return suits(viewKind, frame.state.network, *frame.examples, frame.race.has_value());
}

std::vector<ViewKind> usualViews(bool racing);

struct Scene {
    Experiment experiment;
    std::int64_t step = 0;                   ///< Of the race, if there is one.
    std::optional<std::vector<double>> race; ///< As in a Request.
    std::vector<ViewKind> viewKinds;
    std::optional<Probe> probe;
    std::optional<std::int64_t> stepsPerSecond;
    bool hidesTargets = false;
    bool hidesProofs = false;
};

} // namespace neuronlab
