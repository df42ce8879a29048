// What the session does about work that lasts: it keeps it off this thread, and lets it be stopped.
#include "core/analysis/frames/frame.h"
#include "ui/session/session.h"

#include <utility>

namespace neuronlab {
namespace {

using namespace std::chrono_literals;

constexpr auto patience = 400ms;
constexpr auto patienceInPlay = 2000ms; // Slow frames are progress enough, and Pause cancels.
constexpr auto betweenReports = 100ms;

} // namespace

void Session::watchForDelays() {
    connect(&delayClock_, &QTimer::timeout, this, [this] {
        const Worker& busy = makingRows_ ? rowMaker_ : worker_;
        delayClock_.setInterval(betweenReports);
        setDelay(Delay{Delay::Kind::Working, makingRows_ ? Activity::EditingRows : busy.activity(),
                       busy.share()});
    });
    for (const Worker* worker : {&worker_, &rowMaker_}) {
        connect(worker, &Worker::ranOutOfMemory, this, [this] {
            giveUp();
            setDelay(Delay{Delay::Kind::OutOfMemory});
        });
    }
    connect(&finder_, &FactFinder::ranOutOfMemory, this, [this] {
        emit remarked(tr("There is not enough memory to find out if the classes are separable."));
    });
}

void Session::setDelay(std::optional<Delay> delay) {
    if (std::exchange(delay_, delay) != delay) {
        emit delayChanged();
    }
}

void Session::beginWaiting() {
    if (!delayClock_.isActive()) {
        delayClock_.start(playback_.isPlaying() ? patienceInPlay : patience);
    }
}

void Session::endWaiting() {
    delayClock_.stop();
    setDelay({});
}

void Session::cancelFrame() {
    worker_.cancel();
    moves_.clear();
    inFlight_ = false;
    outdated_ = true;
}

void Session::cancelIntentions() {
    rowMaker_.cancel();
    makingRows_ = false;
    queued_.clear();
    waiting_ = {};
}

/// Goes back to the step on screen, if that is still one of this work.
void Session::giveUp() {
    playback_.setPlaying(false);
    cancelIntentions();
    cancelFrame();
    delayClock_.stop();
    if (frameSuits_) {
        lab().here().cursor = frame_->cursor();
        outdated_ = coarse_ = false;
        if (!isRacing()) {
            setRows(frame_->examples);
        }
    }
}

void Session::stop() {
    giveUp();
    setDelay(frameSuits_ ? std::nullopt : std::optional(Delay{Delay::Kind::Stopped}));
}

void Session::resume() {
    perform(Gesture::Begins, [this] { requestFrame(); });
}

bool Session::isLarge(const Dataset& data) {
    constexpr std::size_t numbersInAFrameTime = 300'000;
    return data.table->rows() * data.table->columns.size() + data.values.size() >
           numbersInAFrameTime;
}

/// `make` may read only what it was given. What it returns is done on this thread, and until then
/// the cursor stays where it is and other intentions wait.
void Session::makeRows(bool large, const std::function<std::function<void()>()>& make) {
    if (!large) {
        make()();
        return;
    }
    rowMaker_.submit([this, make](const std::stop_token&, const Worker::Deliver& deliver) {
        deliver([this, then = make()] {
            makingRows_ = false;
            then();
            runQueued();
            requestFrameIfFree();
        });
    });
    cancelFrame();
    makingRows_ = true;
    beginWaiting();
}

} // namespace neuronlab
