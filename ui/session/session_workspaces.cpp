// Whose work the session shows: the person's own, or a scene that is borrowed.
#include "ui/session/session.h"

#include <utility>

namespace neuronlab {

SessionSnapshot Session::snapshotOf(const Workspace& workspace) const {
    const bool ofThisRun =
        runFrame_ != nullptr && runFrame_->experiment == workspace.now.experiment;
    // While a far seek lasts, the step that counts is the one on screen.
    const std::int64_t step = ofThisRun && delay_ && &workspace == workspace_ && !racing_
                                  ? runFrame_->state.step
                                  : workspace.now.run.cursor.step;
    const bool framed = ofThisRun && runFrame_->state.step == step;
    return {workspace.now.experiment, step, workspace.now.rates, framed ? runFrame_ : nullptr};
}

SessionSnapshot Session::snapshot() const {
    return snapshotOf(*workspace_);
}

SessionSnapshot Session::ownWork() const {
    return snapshotOf(own_);
}

Scene Session::scene() const {
    const UndoState& shown = workspace_->now;
    return {.experiment =
                racing_ ? restarted(shown.experiment, shown.run.cursor.step) : shown.experiment,
            .step = racing_ ? shown.race.cursor.step : snapshot().step,
            .race = racing_ ? std::optional(shown.rates) : std::nullopt,
            .probe = viewRequest_.probe,
            .hidesTargets = viewRequest_.hidesTargets,
            .hidesProofs = viewRequest_.hidesProofs};
}

void Session::replace(const SessionSnapshot& work) {
    cancelIntentions();
    giveBack();
    setRacing(false);
    performAtOnce([&] {
        playback_.setPlaying(false);
        own_.undoStack.clear();
        own_.now = {work.experiment, {{work.step}, work.step}, work.rates};
        lookAt(examplesAt(work.experiment, work.step));
        requestFrameAfresh();
    });
}

void Session::borrow(const Scene& scene, Controls controls, bool learns) {
    performAtOnce([&] {
        ownWasRacing_ = isBorrowed() ? ownWasRacing_ : racing_;
        const Position there{{scene.step}};
        borrowed_ = std::make_unique<Workspace>(
            scene.race ? UndoState{scene.experiment, {}, *scene.race, there}
                       : UndoState{scene.experiment, there});
        switchWorkspace(*borrowed_, scene, controls, learns);
    });
}

void Session::giveBack() {
    if (isBorrowed()) {
        performAtOnce([&] {
            borrowed_.reset();
            switchWorkspace(own_,
                            {.race = ownWasRacing_ ? std::optional(own_.now.rates) : std::nullopt},
                            Controls::ofTheLab(), true);
        });
    }
}

/// Of the scene it takes all but the experiment and the step, which the desk has.
void Session::switchWorkspace(Workspace& workspace, const Scene& scene, Controls controls,
                              bool learns) {
    workspace_ = &workspace;
    controls_ = controls;
    locked_ = held_ = false;
    playback_.setPlaying(false);
    playback_.suggest(scene.stepsPerSecond);
    lookAt(examplesAt(now().experiment, now().run.cursor.step));
    viewRequest_.probe = scene.probe;
    viewRequest_.opened.reset();
    viewRequest_.answersOnly = !learns;
    viewRequest_.awaitsPrediction = false;
    viewRequest_.hidesTargets = scene.hidesTargets;
    viewRequest_.hidesProofs = scene.hidesProofs;
    const bool wasRacing = std::exchange(racing_, scene.race.has_value());
    requestFrameAfresh();
    emit workspaceChanged();
    emit controlsChanged();
    if (racing_ != wasRacing) {
        emit racingChanged();
    }
}

void Session::setLocked(bool locked) {
    if (std::exchange(locked_, locked) != locked) {
        emit controlsChanged();
    }
}

} // namespace neuronlab
