#include "ui/session/session.h"

#include "core/analysis/frames/frame_builder.h"
#include "core/analysis/frames/request_checks.h"
#include "ui/session/scene_drawing.h"

#include <utility>

namespace neuronlab {
namespace {

void endTrying(const Session& session, ViewRequest& viewRequest) {
    if (!keepsDrawing(session)) {
        viewRequest.probe.reset();
    }
}

} // namespace

Session::Session(const SessionSnapshot& start)
    : own_(LabState{{start.experiment, {{start.step}, start.step}, start.comparison}}),
      frameBuilder_(std::make_shared<FrameBuilder>()) {
    watchForDelays();
    nudging_.setSingleShot(true);
    nudging_.setInterval(std::chrono::milliseconds(700));
    connect(&nudging_, &QTimer::timeout, this, &Session::nudgesEnded);
    setRows(examplesAt(start.experiment, start.step));
    connect(&playback_, &Playback::due, this, &Session::requestFrameIfFree);
    const auto showWhatWasFound = [this] {
        outdated_ = true;
        requestFrameIfFree();
    };
    connect(&finder_, &FactFinder::found, this, showWhatWasFound);
    connect(&adviser_, &Adviser::found, this, showWhatWasFound);
    requestFrameAfresh();
}

/// The start of a gesture cancels the job in flight. If every part did, the picture would freeze.
void Session::perform(Gesture gesture, std::function<void()> intention) {
    if (gesture == Gesture::Continues && (inFlight_ || makingRows_)) {
        waiting_ = std::move(intention);
        return;
    }
    if (waiting_) {
        queued_.push_back(std::exchange(waiting_, {}));
    }
    queued_.emplace_back([this, gesture, intention = std::move(intention)] {
        if (gesture == Gesture::Begins) {
            gestureHasEntry_ = gestureWasRefused_ = false;
        }
        if (isHalted()) {
            setDelay({});
        }
        intention();
        requestFrameIfFree();
    });
    runQueued();
}

/// For a turn to other work, which does not wait for rows that are still being made.
void Session::performAtOnce(const std::function<void()>& intention) {
    if (const auto earlier = std::exchange(waiting_, {}); earlier && !makingRows_) {
        earlier();
    }
    cancelIntentions();
    perform(Gesture::Begins, intention);
}

void Session::runQueued() {
    while (!makingRows_ && !queued_.empty()) {
        const std::function<void()> intention = std::move(queued_.front());
        queued_.pop_front();
        intention();
    }
}

void Session::setRacing(bool racing) {
    if (racing == isRacing() && !makingRows_) {
        return;
    }
    perform(Gesture::Begins, [this, racing] {
        if (racing != isRacing()) {
            playback_.setPlaying(false);
            viewRequest_.probe.reset();
            lab().racing = racing;
            requestFrameAfresh();
            emit racingChanged();
        }
    });
}

void Session::move(Move how) {
    perform(Gesture::Begins, [this, how] {
        setPlaying(false);
        endTrying(*this, viewRequest_);
        moves_.push_back(how);
    });
}

void Session::unfold(Unfolding unfolding) {
    perform(Gesture::Begins, [this, unfolding] {
        playback_.setPlaying(false);
        lab().here().cursor.unfolding = unfolding;
        requestFrame();
    });
}

void Session::phase(bool onward) {
    bool taken = false;
    if (isAnswered()) {
        emit paging(onward, &taken);
    }
    if (!taken) {
        move(onward ? Move::PhaseOn : Move::PhaseBack);
    }
}

void Session::onSeek(std::int64_t step, Gesture gesture) {
    if (isLocked()) {
        return;
    }
    perform(gesture, [this, step] {
        playback_.setPlaying(false);
        endTrying(*this, viewRequest_);
        lab().here().cursor = {std::max<std::int64_t>(0, step)};
        requestFrame();
    });
}

void Session::setPlaying(bool playing) {
    if (playing == playback_.isPlaying()) {
        return;
    }
    playback_.setPlaying(playing);
    if (playing) {
        endTrying(*this, viewRequest_);
        isHalted() ? resume() : requestFrameIfFree();
    } else {
        requestFrame(); // Pausing stays on the step that the person saw.
    }
}

void Session::setSpeed(int speed) {
    playback_.setSpeed(speed);
    requestFrameIfFree();
}

void Session::setHeld(bool held) {
    held_ = held;
    requestFrameIfFree();
}

void Session::setProbe(const std::optional<Probe>& probe) {
    // Where no step is coming, a row stays in the diagram until another is picked. A drawing can be
    // wiped.
    if (probe ? !fits(*probe, *rows_) || !accepts(lab().permits(Control::Inputs))
              : (viewRequest_.answersOnly && !rows_->data->table->image) || isLocked()) {
        return;
    }
    if (probe) {
        setPlaying(false);
    }
    viewRequest_.probe = probe;
    outdated_ = true;
    requestFrameIfFree();
}

void Session::setAxes(const Axes& axes) {
    if (!fits(axes, *rows_)) {
        return;
    }
    viewRequest_.axes = axes;
    outdated_ = true;
    requestFrameIfFree();
}

void Session::changeViewRequest(const std::function<void(ViewRequest&)>& alter) {
    const ViewRequest before = viewRequest_;
    alter(viewRequest_);
    if (viewRequest_.probe && !fits(*viewRequest_.probe, *rows_)) {
        viewRequest_.probe = before.probe;
    }
    outdated_ |= viewRequest_ != before;
    frameSuits_ &= viewRequest_ == before;
    requestFrameIfFree();
}

void Session::point(const Hover& hover) {
    if (std::exchange(hover_, hover) != hover) {
        emit hoverChanged();
    }
}

void Session::setRows(const ExamplesPtr& rows) {
    if (rows == rows_) {
        return;
    }
    followRows(viewRequest_, rows_.get(), *rows);
    if (!rows_ || !haveSameRows(*rows_, *rows)) {
        hover_ = {};
    }
    rows_ = rows;
    sawLargeRows_ |= isLarge(*rows->data);
    finder_.study(rows);
}

/// After a change of the work.
void Session::requestFrameAfresh() {
    frameSuits_ = false;
    if (const Network& network = now().experiment.setup.network;
        viewRequest_.opened && !holds(network, *viewRequest_.opened)) {
        viewRequest_.opened.reset();
    }
    requestFrame();
}

/// Gives up on the job in flight, whose frame would be of an older experiment or cursor.
void Session::requestFrame() {
    cancelFrame();
    if (makingRows_) {
        return;
    }
    const std::int64_t step = now().run.cursor.step;
    if (const ExamplesPtr rows = examplesIfMade(now().experiment, step)) {
        setRows(rows);
        requestFrameIfFree();
        return;
    }
    makeRows(isLarge(*now().experiment.setup.examples->data),
             [this, experiment = now().experiment, step] {
                 return [this, rows = examplesAt(experiment, step)] { requestFrame(); };
             });
}

void Session::requestFrameIfFree() {
    if (inFlight_ || makingRows_ || isHalted()) {
        return;
    }
    Request request{.cursor = lab().here().cursor,
                    .moves = std::exchange(moves_, {}),
                    .viewRequest = viewRequest_,
                    .facts = finder_.facts(),
                    .studied = rows_,
                    .advice = adviser_.advice()};
    const bool plays = !held_ && playback_.takeDue(request);
    // A network's pictures and a surface take longer than a seek may, so coarse ones come first.
    const bool isCostly =
        viewRequest_.weightSpace > 0 || experiment().setup.network.hasHiddenLayers();
    const bool leaps =
        isCostly && frame_ != nullptr && std::abs(request.cursor.step - frame_->cursor().step) > 1;
    const bool inMotion = held_ || playback_.isBlur() || leaps;
    if (!plays && request.moves.empty() && !outdated_ && (inMotion || !coarse_)) {
        return;
    }
    coarse_ = request.viewRequest.inMotion = inMotion;
    request.ticket = ++ticket_;
    request.experiment = lab().experimentInPlay();
    request.race = lab().raceInPlay();
    worker_.submit([this, request = std::move(request), frameBuilder = frameBuilder_](
                       const std::stop_token& stop, const Worker::Deliver& deliver) {
        const auto cancelled = [&] { return stop.stop_requested(); };
        bool answered = false;
        try {
            if (FramePtr frame = frameBuilder->answer(request, cancelled)) {
                deliver([this, frame = std::move(frame)] { receive(frame); });
                answered = true;
                frameBuilder->prepare(cancelled);
            }
        } catch (const std::bad_alloc&) {
            *frameBuilder = {}; // It is all cache, and saving needs the room.
            if (!answered) {
                throw;
            }
        }
    });
    outdated_ = false;
    inFlight_ = true;
    beginWaiting();
}

void Session::receive(const FramePtr& frame) {
    inFlight_ = false;
    frameSuits_ = !outdated_;
    endWaiting();
    frame_ = frame;
    if (!frame->race) {
        runFrame_ = frame;
        setRows(frame->examples);
    }
    lab().arriveAt(frame->cursor());
    playback_.suit(*frame);
    if (allows(Control::Others)) { // A lesson offers no remedies.
        adviser_.follow(frame);
    }
    if (!frame->canGoOn()) {
        playback_.setPlaying(false);
    }
    // The worker starts on the next frame while this one is painted.
    if (const auto intention = std::exchange(waiting_, {})) {
        intention();
    }
    requestFrameIfFree();
    emit presented(frame);
}

} // namespace neuronlab
