// Whose work the session shows: the person's own, or a scene that is borrowed.
#include "ui/session/session.h"

#include <utility>

namespace neuronlab {

Keepsake Session::keepsakeOf(const Desk& desk) const {
    const bool ofThisRun = runFrame_ != nullptr && runFrame_->experiment == desk.now.experiment;
    // While a far seek lasts, the step that counts is the one on screen.
    const std::int64_t step = ofThisRun && delay_ && &desk == desk_ && !racing_
                                  ? runFrame_->state.step
                                  : desk.now.run.cursor.step;
    const bool framed = ofThisRun && runFrame_->state.step == step;
    return {desk.now.experiment, step, desk.now.rates, framed ? runFrame_ : nullptr};
}

Keepsake Session::keepsake() const {
    return keepsakeOf(*desk_);
}

Keepsake Session::ownWork() const {
    return keepsakeOf(own_);
}

Scene Session::scene() const {
    const Snapshot& shown = desk_->now;
    return {.experiment =
                racing_ ? restarted(shown.experiment, shown.run.cursor.step) : shown.experiment,
            .step = racing_ ? shown.race.cursor.step : keepsake().step,
            .race = racing_ ? std::optional(shown.rates) : std::nullopt,
            .probe = look_.probe,
            .hidesTargets = look_.hidesTargets,
            .hidesProofs = look_.hidesProofs};
}

void Session::replace(const Keepsake& work) {
    cancelIntentions();
    giveBack();
    setRacing(false);
    intendAtOnce([&] {
        playback_.setPlaying(false);
        own_.undoStack.clear();
        own_.now = {work.experiment, {{work.step}, work.step}, work.rates};
        lookAt(examplesAt(work.experiment, work.step));
        askAnew();
    });
}

void Session::borrow(const Scene& scene, Controls controls, bool learns) {
    intendAtOnce([&] {
        ownWasRacing_ = isBorrowed() ? ownWasRacing_ : racing_;
        const Position there{{scene.step}};
        borrowed_ =
            std::make_unique<Desk>(scene.race ? Snapshot{scene.experiment, {}, *scene.race, there}
                                              : Snapshot{scene.experiment, there});
        turnTo(*borrowed_, scene, controls, learns);
    });
}

void Session::giveBack() {
    if (isBorrowed()) {
        intendAtOnce([&] {
            borrowed_.reset();
            turnTo(own_, {.race = ownWasRacing_ ? std::optional(own_.now.rates) : std::nullopt},
                   Controls::ofTheLab(), true);
        });
    }
}

/// Of the scene it takes all but the experiment and the step, which the desk has.
void Session::turnTo(Desk& desk, const Scene& scene, Controls controls, bool learns) {
    desk_ = &desk;
    controls_ = controls;
    locked_ = held_ = false;
    playback_.setPlaying(false);
    playback_.suggest(scene.stepsPerSecond);
    lookAt(examplesAt(now().experiment, now().run.cursor.step));
    look_.probe = scene.probe;
    look_.opened.reset();
    look_.answersOnly = !learns;
    look_.awaitsForecast = false;
    look_.hidesTargets = scene.hidesTargets;
    look_.hidesProofs = scene.hidesProofs;
    const bool wasRacing = std::exchange(racing_, scene.race.has_value());
    askAnew();
    emit deskChanged();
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
