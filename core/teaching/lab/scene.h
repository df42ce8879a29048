// An experiment at one moment, and the views to see it in: a lesson's page, or a lecture's slide.
#pragma once

#include "core/analysis/frames/request.h"
#include "core/teaching/lab/view_kind.h"

namespace neuronlab {

struct Look;
using LookPtr = std::shared_ptr<const Look>;

/// What a clicker's forward key does in a scene, before it turns to the next.
enum class Advance { Phases, OneStep, Play, Turn };

struct Scene {
    Experiment experiment;
    std::int64_t step = 0;          ///< Of the race, if there is one.
    std::optional<Comparison> race; ///< As in a Request.
    std::vector<ViewKind> viewKinds;
    std::optional<Probe> probe;
    std::optional<std::int64_t> stepsPerSecond;
    bool hidesTargets = false;
    bool hidesProofs = false;
    std::size_t followed = 0;
    TestRows testRows = TestRows::Usual;
    LookPtr look; ///< Null leaves the views as they come.
    Advance advance = Advance::Phases;
    std::string notes; ///< For the lecturer alone, as plain text.
};

/// Asks for what the scene shows and hides. Unless it `learns`, no step is shown as coming.
void setScene(ViewRequest& viewRequest, const Scene& scene, bool learns);

} // namespace neuronlab
