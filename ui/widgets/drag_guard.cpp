#include "ui/widgets/drag_guard.h"

#include <QApplication>
#include <QMouseEvent>
#include <QWidget>

namespace neuronlab {
namespace {

bool isLeft(const QEvent& event) {
    return static_cast<const QMouseEvent&>(event).button() == Qt::LeftButton;
}

bool takesTheMouse(const QObject& shown) {
    const auto* window = qobject_cast<const QWidget*>(&shown);
    return window != nullptr && (window->windowType() == Qt::Popup || window->isModal());
}

/// Watches the whole application, but only from a press to its release.
class DragGuard : public QObject {
public:
    using QObject::QObject;

protected:
    bool eventFilter(QObject* watched, QEvent* event) override {
        const QEvent::Type type = event->type();
        if ((type == QEvent::MouseButtonPress || type == QEvent::MouseButtonDblClick) &&
            watched == parent() && isLeft(*event) && !pressed_) {
            pressed_ = true;
            qApp->installEventFilter(this);
        } else if (pressed_ && type == QEvent::MouseButtonRelease && isLeft(*event)) {
            stopWatching();
        } else if (pressed_ && ((type == QEvent::Hide && watched == parent()) ||
                                (type == QEvent::Show && takesTheMouse(*watched)))) {
            stopWatching();
            QMouseEvent release(QEvent::MouseButtonRelease, QPointF(), QPointF(), Qt::NoButton,
                                Qt::NoButton, Qt::NoModifier);
            parent()->event(&release);
        }
        return false;
    }

private:
    void stopWatching() {
        pressed_ = false;
        qApp->removeEventFilter(this);
    }

    bool pressed_ = false;
};

} // namespace

void guardDrags(QWidget* widget) {
    widget->installEventFilter(new DragGuard(widget));
}

} // namespace neuronlab
