#include "ui/views/view.h"

#include "core/teaching/lab/look.h"
#include "ui/style/theme.h"
#include "ui/widgets/drag_guard.h"

#include <utility>

namespace neuronlab {

View::View(const QString& title, ViewHost& host, Refresh refresh)
    : Card(title), host_(host), controls_(host.controls()), refresh_(refresh) {
    guardDrags(this);
    connect(&host, &ViewHost::presented, this, &View::catchUp);
    connect(&host, &ViewHost::hoverChanged, this, [this] { followHover(); });
}

QSize View::figureSize() const {
    const bool isStrip = width() > 3 * height();
    return isStrip ? QSize(900, title().isEmpty() ? 170 : 330) : QSize(680, 420);
}

void View::takeAfter(const View& other) {
    Look look;
    other.noteLook(look);
    takeLook(look);
}

void View::catchUp() {
    const FramePtr& newest = host_.frame();
    if (!isVisible() || newest == frame_) {
        return;
    }
    if (host_.isBlur() && frame_ != nullptr && frame_->examples == newest->examples &&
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
        host_.changeViewRequest([&](ViewRequest& viewRequest) { ask(viewRequest, visible); });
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
