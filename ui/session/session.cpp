#include "ui/session/session.h"

#include "core/analysis/deed.h"
#include "core/base/refusal.h"

#include <utility>

namespace neuronlab {
namespace {

bool haveSameInputs(const Examples& a, const Examples& b) {
    return std::ranges::equal(a.data->inputs, b.data->inputs, {}, &Input::name, &Input::name) &&
           a.data->isHandExercise() == b.data->isHandExercise();
}

// A view acts on the frame that it shows, which for a moment can be of the data before a change.
bool fits(const Edit& edit, const Setup& setup) {
    const auto* run = std::get_if<Parameters>(std::get_if<LiveEdit>(&edit));
    return run == nullptr || run->first + run->values.size() <= setup.network.parameters.size();
}

bool fits(const Probe& probe, const Examples& examples) {
    return probe.row ? *probe.row < examples.data->rows()
                     : probe.inputs.size() == examples.features.size();
}

bool fits(const Axes& axes, const Examples& examples) {
    return std::max(axes.across, axes.up.value_or(0)) < examples.ownInputs() &&
           axes.up.has_value() == (examples.ownInputs() > 1);
}

} // namespace

Session::Session(const Keepsake& start)
    : own_({start.experiment, {{start.step}, start.step}, start.rates}),
      worker_([this](const FramePtr& frame) {
          QMetaObject::invokeMethod(this, [this, frame] { receive(frame); }, Qt::QueuedConnection);
      }) {
    connect(&playback_, &Playback::due, this, &Session::askIfFree);
    connect(&finder_, &FactFinder::found, this, [this] {
        outdated_ = true;
        askIfFree();
    });
    askAnew();
}

/// The start of a gesture cancels the job in flight. If every part did, the picture would freeze.
void Session::intend(Gesture gesture, std::function<void()> intention) {
    if (gesture == Gesture::Continues && inFlight_) {
        waiting_ = std::move(intention);
        return;
    }
    if (const auto earlier = std::exchange(waiting_, {})) {
        earlier();
    }
    if (gesture == Gesture::Begins) {
        gestureHasEntry_ = gestureWasRefused_ = false;
    }
    intention();
}

bool Session::permits(Control control) {
    if (locked_ || !allows(control)) {
        emit declined();
        return false;
    }
    return true;
}

void Session::edit(const Edit& edit, const QString& what, Gesture gesture) {
    if (!permits(controlFor(edit))) {
        return;
    }
    intend(gesture, [this, edit, what] {
        if (fits(edit, now().experiment.setup)) {
            change(what, std::holds_alternative<SetupEdit>(edit),
                   [&](Experiment experiment, std::int64_t step) {
                       return edited(std::move(experiment), step, edit);
                   });
        }
    });
}

void Session::take(const Remedy& remedy) {
    if (!permits(controlFor(remedy.edit))) {
        return;
    }
    intend(Gesture::Begins, [&] {
        change(QString::fromStdString(remedy.label), remedy.restarts,
               [&](Experiment experiment, std::int64_t step) {
                   return remedied(std::move(experiment), step, remedy);
               });
    });
}

void Session::drawNewStart() {
    edit(Seed{experiment().setup.seed + 1}, tr("New random start"));
}

void Session::startFromZero() {
    if (permits(Control::ZeroStart)) {
        intend(Gesture::Begins, [this] { change(tr("Start from zero"), true, startedFromZero); });
    }
}

void Session::pickRow(std::uint32_t row) {
    if (row < rows_->data->rows() && permits(Control::Pick)) {
        intend(Gesture::Begins, [&] {
            playback_.setPlaying(false);
            change(tr("Pick row %1").arg(row + 1), true,
                   [row](Experiment experiment, std::int64_t step) {
                       return withRowPicked(std::move(experiment), step, row);
                   });
        });
    }
}

void Session::restart() {
    if (racing_) {
        seek(0);
        return;
    }
    intend(Gesture::Begins, [this] {
        look_.probe.reset();
        change(tr("Restart"), true, restarted);
    });
}

/// `alter` is given the experiment, and the step on which its edit lands.
void Session::change(const QString& what, bool restarts,
                     const std::function<Experiment(Experiment, std::int64_t)>& alter) {
    const Experiment& old = now().experiment;
    const std::int64_t step = now().run.cursor.step;
    Experiment after;
    try {
        after = racing_ ? alter(restarted(old, step), 0) : alter(old, step);
    } catch (const Refusal& refusal) {
        if (!gestureWasRefused_) { // One message for a whole drag.
            emit refused(refusal.what());
        }
        gestureWasRefused_ = true;
        return;
    }
    become(what,
           withExperiment(now(), std::move(after), {restarts, racing_, held_ || gestureHasEntry_}));
}

void Session::become(const QString& what, Snapshot after) {
    gestureHasEntry_ |= desk_->become(what, std::move(after), gestureHasEntry_);
    askAnew();
}

void Session::setRacing(bool racing) {
    if (racing != racing_) {
        intend(Gesture::Begins, [&] {
            playback_.setPlaying(false);
            look_.probe.reset();
            racing_ = racing;
            askAnew();
        });
        emit racingChanged();
    }
}

void Session::setRates(std::vector<double> rates) {
    if (!permits(Control::LearningRate)) {
        return;
    }
    intend(Gesture::Begins, [&] {
        Snapshot after = now();
        after.rates = std::move(rates);
        after.race = {{openingStep}};
        become(tr("Change the rates"), std::move(after));
    });
}

void Session::openRun(Experiment run, std::int64_t step) {
    if (!permits(Control::Others)) {
        return;
    }
    setRacing(false);
    intend(Gesture::Begins, [&] {
        Snapshot after = now();
        run.notation = now().experiment.notation;
        after.experiment = std::move(run);
        after.run = {{step}};
        become(tr("Open a run"), std::move(after));
    });
}

void Session::undo() {
    intend(Gesture::Begins, [this] {
        playback_.setPlaying(false);
        desk_->undoStack.undo();
        askAnew();
    });
}

void Session::redo() {
    intend(Gesture::Begins, [this] {
        playback_.setPlaying(false);
        desk_->undoStack.redo();
        askAnew();
    });
}

void Session::move(Move how) {
    intend(Gesture::Begins, [&] {
        setPlaying(false);
        look_.probe.reset();
        moves_.push_back(how);
        askIfFree();
    });
}

void Session::seek(std::int64_t step, Gesture gesture) {
    if (locked_) {
        return;
    }
    intend(gesture, [this, step] {
        playback_.setPlaying(false);
        look_.probe.reset();
        here().cursor = {std::max<std::int64_t>(0, step)};
        askAnew();
    });
}

void Session::setPlaying(bool playing) {
    if (playing == playback_.isPlaying()) {
        return;
    }
    playback_.setPlaying(playing);
    if (playing) {
        look_.probe.reset();
        askIfFree();
    } else {
        askAnew(); // Pausing stays on the step that the person saw.
    }
}

void Session::setSpeed(int speed) {
    playback_.setSpeed(speed);
    askIfFree();
}

void Session::setHeld(bool held) {
    held_ = held;
    askIfFree();
}

void Session::setProbe(std::optional<Probe> probe) {
    // Where no step is coming, a row stays in the diagram until another is picked.
    if (probe ? !fits(*probe, *rows_) || !permits(Control::Inputs) : look_.answersOnly) {
        return;
    }
    if (probe) {
        setPlaying(false);
    }
    look_.probe = std::move(probe);
    outdated_ = true;
    askIfFree();
}

void Session::setAxes(const Axes& axes) {
    if (!fits(axes, *rows_)) {
        return;
    }
    look_.axes = axes;
    outdated_ = true;
    askIfFree();
}

void Session::changeLook(const std::function<void(Look&)>& alter) {
    const Look before = look_;
    alter(look_);
    outdated_ |= look_ != before;
    askIfFree();
}

void Session::point(const Pointer& pointer) {
    if (std::exchange(pointer_, pointer) != pointer) {
        emit pointerMoved();
    }
}

Keepsake Session::keepsakeOf(const Desk& desk) const {
    const std::int64_t step = desk.now.run.cursor.step;
    const bool framed = runFrame_ != nullptr && runFrame_->state.step == step &&
                        runFrame_->experiment == desk.now.experiment;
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
            .step = (racing_ ? shown.race : shown.run).cursor.step,
            .race = racing_ ? std::optional(shown.rates) : std::nullopt,
            .probe = look_.probe};
}

void Session::replace(const Keepsake& work) {
    giveBack();
    setRacing(false);
    intend(Gesture::Begins, [&] {
        playback_.setPlaying(false);
        own_.undoStack.clear();
        own_.now = {work.experiment, {{work.step}, work.step}, work.rates};
        askAnew();
    });
}

void Session::borrow(const Scene& scene, Controls controls, bool learns) {
    intend(Gesture::Begins, [&] {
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
        intend(Gesture::Begins, [&] {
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

/// Drops from the look whatever was about other rows.
void Session::lookAt(const ExamplesPtr& rows) {
    if (rows == rows_) {
        return;
    }
    if (!rows_ || !haveSameInputs(*rows_, *rows)) {
        look_.axes = defaultAxes(*rows);
    }
    if (!rows_ || rows_->origin != rows->origin || rows_->data->rows() != rows->data->rows()) {
        look_.probe.reset();
        pointer_ = {};
    }
    rows_ = rows;
    finder_.study(rows);
}

/// Gives up on the job in flight, whose frame would be of an older experiment or cursor.
void Session::askAnew() {
    lookAt(examplesAt(now().experiment, now().run.cursor.step));
    if (const Network& network = now().experiment.setup.network;
        look_.opened && !holds(network, *look_.opened)) {
        look_.opened.reset();
    }
    moves_.clear();
    inFlight_ = false;
    outdated_ = true;
    askIfFree();
}

void Session::askIfFree() {
    if (inFlight_) {
        return;
    }
    Request request{.cursor = here().cursor,
                    .moves = std::exchange(moves_, {}),
                    .look = look_,
                    .facts = finder_.facts(),
                    .studied = rows_};
    const bool plays = !held_ && playback_.takeDue(request);
    // A sharp surface takes longer than a seek may, so a coarse one comes first.
    const bool leaps = look_.weightSpace > 0 && frame_ != nullptr &&
                       std::abs(request.cursor.step - frame_->cursor().step) > 1;
    const bool inMotion = held_ || playback_.isBlur() || leaps;
    if (!plays && request.moves.empty() && !outdated_ && (inMotion || !coarse_)) {
        return;
    }
    coarse_ = request.look.inMotion = inMotion;
    request.ticket = ++ticket_;
    request.experiment =
        racing_ ? restarted(now().experiment, now().run.cursor.step) : now().experiment;
    if (racing_) {
        request.race = now().rates;
    }
    outdated_ = false;
    inFlight_ = true;
    worker_.submit(std::move(request));
}

void Session::receive(const FramePtr& frame) {
    if (frame->ticket != ticket_) {
        return;
    }
    inFlight_ = false;
    frame_ = frame;
    if (!frame->race) {
        runFrame_ = frame;
        lookAt(frame->examples);
    }
    here().cursor = frame->cursor();
    here().furthest = std::max(here().furthest, here().cursor.step);
    playback_.suit(*frame);
    if (!frame->canGoOn()) {
        playback_.setPlaying(false);
    }
    // The worker starts on the next frame while this one is painted.
    if (const auto intention = std::exchange(waiting_, {})) {
        intention();
    }
    askIfFree();
    emit presented(frame);
}

} // namespace neuronlab
