#include "ui/widgets/touch_scrolling.h"

#include <QAbstractItemView>
#include <QApplication>
#include <QScrollBar>
#include <QScroller>
#include <QTouchEvent>

namespace neuronlab {
namespace {

QAbstractScrollArea* scrollingAround(QWidget* touched) {
    for (QWidget* part = touched; part != nullptr && !part->isWindow();
         part = part->parentWidget()) {
        auto* area = qobject_cast<QAbstractScrollArea*>(part->parentWidget());
        if (area != nullptr && part == area->viewport() &&
            (area->verticalScrollBar()->maximum() > 0 ||
             area->horizontalScrollBar()->maximum() > 0)) {
            return area;
        }
    }
    return nullptr;
}

} // namespace

TouchScrolling::TouchScrolling(QObject* application) : QObject(application) {
    application->installEventFilter(this);
}

// A touch becomes a press of the mouse. QScroller's gesture for that holds the press back until it
// is known to be no swipe, which its gesture for touches does not.
bool TouchScrolling::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::TouchBegin && watched->isWindowType()) {
        const QPointF place = static_cast<QTouchEvent*>(event)->points().front().globalPosition();
        handTo(scrollingAround(QApplication::widgetAt(place.toPoint())));
    } else if (event->type() == QEvent::MouseMove && area_ != nullptr && watched->isWindowType() &&
               static_cast<QMouseEvent*>(event)->deviceType() !=
                   QInputDevice::DeviceType::TouchScreen) {
        handTo(nullptr);
    }
    return false;
}

void TouchScrolling::handTo(QAbstractScrollArea* area) {
    if (area == area_) {
        return;
    }
    if (area_ != nullptr) {
        QScroller::ungrabGesture(area_->viewport());
    }
    area_ = area;
    if (auto* list = qobject_cast<QAbstractItemView*>(area)) {
        list->setVerticalScrollMode(QAbstractItemView::ScrollPerPixel);
        list->setHorizontalScrollMode(QAbstractItemView::ScrollPerPixel);
    }
    if (area != nullptr) {
        QScroller::grabGesture(area->viewport(), QScroller::LeftMouseButtonGesture);
    }
}

} // namespace neuronlab
