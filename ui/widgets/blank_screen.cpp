#include "ui/widgets/blank_screen.h"

#include <QKeyEvent>
#include <QPainter>

namespace neuronlab {

BlankScreen::BlankScreen(QWidget* window) : QWidget(window) {
    setAccessibleName(tr("Blank screen"));
    setAttribute(Qt::WA_OpaquePaintEvent);
    setCursor(Qt::BlankCursor);
    setGeometry(0, 0, 16000, 16000); // The window clips it.
    hide();
}

void BlankScreen::drop() {
    show();
    raise();
    setFocus();
}

bool BlankScreen::event(QEvent* event) {
    switch (event->type()) {
    case QEvent::Paint:
        QPainter(this).fillRect(rect(), Qt::black);
        return true;
    case QEvent::ShortcutOverride: // So that the key which ends it does nothing else.
        event->accept();
        return true;
    case QEvent::KeyPress:
        if (static_cast<QKeyEvent*>(event)->isAutoRepeat()) {
            return true;
        }
        [[fallthrough]];
    case QEvent::MouseButtonPress:
        window()->setFocus();
        hide();
        return true;
    default:
        return QWidget::event(event);
    }
}

} // namespace neuronlab
