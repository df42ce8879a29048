#include "ui/views/view.h"

#include "ui/style/theme.h"
#include "ui/widgets/drag_guard.h"

#include <utility>

namespace neuronlab {

View::View(const QString& title, Session& session, Refresh refresh)
    : Card(title), session_(session), controls_(session.controls()), refresh_(refresh) {
    guardDrags(this);
    connect(&session, &Session::presented, this, &View::catchUp);
    connect(&session, &Session::hoverChanged, this, [this] { followHover(); });
}

void View::catchUp() {
    const FramePtr& newest = session_.frame();
    if (!isVisible() || newest == frame_) {
        return;
    }
    if (session_.playback().isBlur() && frame_ != nullptr && frame_->examples == newest->examples &&
        sincePresented_.elapsed() <
            static_cast<int>(theme().viewing.still ? Refresh::Still : refresh_)) {
        return;
    }
    sincePresented_.start();
    frame_ = newest;
    present(*frame_);
}

void View::askFor(bool visible) {
    if (std::exchange(asking_, visible) != visible) {
        session_.changeViewRequest([&](ViewRequest& viewRequest) { ask(viewRequest, visible); });
    }
}

void View::showEvent(QShowEvent* /*event*/) {
    askFor(true);
    catchUp();
}

void View::hideEvent(QHideEvent* /*event*/) {
    askFor(false);
}

} // namespace neuronlab
