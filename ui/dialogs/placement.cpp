#include "ui/dialogs/placement.h"

#include <QEvent>
#include <QScreen>
#include <QSettings>
#include <QWidget>

#include <algorithm>
#include <utility>

namespace neuronlab {
namespace {

constexpr QSize sizeAtFirst(1920, 1080);
constexpr QSize usualFrame(16, 48);

bool fillsScreen(const QWidget& window) {
    return window.isMaximized() || window.isFullScreen();
}

void fitToScreen(QWidget& window) {
    const QRect frame = window.frameGeometry();
    const QRect fitted = fittedInto(frame, window.screen()->availableGeometry());
    if (fitted != frame && !fillsScreen(window)) {
        window.resize(window.size() - (frame.size() - fitted.size()));
        window.move(fitted.topLeft());
    }
}

class ScreenKeeper : public QObject {
public:
    explicit ScreenKeeper(QWidget& window) : QObject(&window), window_(window) {
        window.installEventFilter(this);
    }

protected:
    /// A window has its frame by the time that it is painted. A person may size it as they like.
    bool eventFilter(QObject* /*watched*/, QEvent* event) override {
        if (event->type() == QEvent::Show || event->type() == QEvent::Resize) {
            isDue_ |= !event->spontaneous();
        } else if (event->type() == QEvent::Paint && std::exchange(isDue_, false)) {
            QMetaObject::invokeMethod(this, [this] { fitToScreen(window_); }, Qt::QueuedConnection);
        }
        return false;
    }

private:
    QWidget& window_;
    bool isDue_ = false;
};

} // namespace

Placement rememberedPlacement(QSize room) {
    const QSettings kept;
    const QSize last = kept.value("window/size").toSize();
    const QSize wanted = last.isEmpty() ? sizeAtFirst : last;
    if (wanted.width() > room.width() || wanted.height() >= room.height()) {
        return {wanted.boundedTo(largestWindowIn(room)), true};
    }
    return {wanted, kept.value("window/maximised").toBool()};
}

void rememberPlacement(const QWidget& window) {
    QSettings kept;
    kept.setValue("window/size",
                  fillsScreen(window) ? window.normalGeometry().size() : window.size());
    kept.setValue("window/maximised", window.isMaximized());
}

QSize largestWindowIn(QSize room) {
    return room - usualFrame;
}

QRect fittedInto(QRect frame, const QRect& room) {
    frame.setSize(frame.size().boundedTo(room.size()));
    frame.moveTo(std::clamp(frame.x(), room.x(), room.x() + room.width() - frame.width()),
                 std::clamp(frame.y(), room.y(), room.y() + room.height() - frame.height()));
    return frame;
}

void keepOnScreen(QWidget& window) {
    new ScreenKeeper(window);
}

} // namespace neuronlab
