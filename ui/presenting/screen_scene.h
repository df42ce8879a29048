// Turns what is on screen into a scene, and a scene back into what is on screen.
#pragma once

#include "core/teaching/lab/look.h"
#include "ui/session/session.h"

namespace neuronlab {

/// `look` is that of the views. The session adds its own parts.
Scene sceneOnScreen(const Session& session, std::vector<ViewKind> viewKinds, Look look);

/// Without its pace, unless a person has moved that from the one that suits the run.
Scene withOnlyPickedPace(Scene scene, const Session& session);

/// Shows the scene in place of the own work.
void borrowWithLook(Session& session, Scene scene, Controls controls, bool learns);

/// The two switches of the View menu, which outlast a change of work.
void restoreTones(Session& session, const Look& look);

/// Sets the session's views as the scene has them. It must be on that scene's experiment.
void restoreLook(Session& session, const Scene& scene, bool learns = true);

} // namespace neuronlab
