#include "ui/widgets/key_area.h"

#include "ui/style/text.h"
#include "ui/style/theme.h"
#include "ui/widgets/button.h"

#include <QAccessible>
#include <QKeyEvent>
#include <QPainter>
#include <QPointer>

#include <utility>

namespace neuronlab {

KeyArea::KeyArea(QWidget* parent, const QString& name, const QString& hint, Arrows arrows,
                 std::function<QString()> reading)
    : QWidget(parent), hint_(hint), arrows_(arrows), reading_(std::move(reading)) {
    setNameAndTip(this, name, hint);
    setFocusPolicy(Qt::TabFocus);
    parent->installEventFilter(this);
    cover();
}

/// Without the focus it is one pixel, so that it costs no painting during play.
void KeyArea::cover() {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setGeometry(hasFocus() ? parentWidget()->rect() : QRect(0, 0, 1, 1));
}

void KeyArea::readAgain() {
    if (!hasFocus()) {
        return;
    }
    if (const QString now = reading(); std::exchange(read_, now) != now) {
        QAccessibleEvent change(this, QAccessible::DescriptionChanged);
        QAccessible::updateAccessibility(&change);
    }
}

QPoint KeyArea::stepOf(const QKeyEvent& event) const {
    const int across = arrows_ == Arrows::All ? 1 : 0;
    switch (event.key()) {
    case Qt::Key_Left:
        return {-across, 0};
    case Qt::Key_Right:
        return {across, 0};
    case Qt::Key_Up:
        return {0, 1};
    case Qt::Key_Down:
        return {0, -1};
    default:
        return {};
    }
}

bool KeyArea::event(QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride &&
        !stepOf(*static_cast<QKeyEvent*>(event)).isNull()) {
        event->accept();
        return true;
    }
    if (event->type() == QEvent::FocusIn || event->type() == QEvent::FocusOut) {
        cover();
        raise();
        emit focused(event->type() == QEvent::FocusIn);
    }
    return QWidget::event(event);
}

bool KeyArea::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        cover();
    }
    return QWidget::eventFilter(watched, event);
}

void KeyArea::keyPressEvent(QKeyEvent* event) {
    const int key = event->key();
    const QPointer<KeyArea> alive(this);
    if (const QPoint by = stepOf(*event); !by.isNull()) {
        emit moved(by, *event);
    } else if (key == Qt::Key_Return || key == Qt::Key_Enter) {
        emit pressed();
    } else if (key >= Qt::Key_0 && key <= Qt::Key_9) {
        emit typed(key - Qt::Key_0);
    } else if (key == Qt::Key_Delete || key == Qt::Key_Backspace) {
        emit erased();
    } else if (key != Qt::Key_PageUp && key != Qt::Key_PageDown) {
        // The clicker's keys come here when the run cannot move. A parent would scroll on them.
        event->ignore();
    }
    if (alive != nullptr) {
        readAgain();
    }
}

void KeyArea::paintEvent(QPaintEvent* /*event*/) {
    if (!hasFocus()) {
        return;
    }
    const Theme& t = theme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF ring = QRectF(rect()).adjusted(1, 1, -1, -1);
    drawFocusRing(painter, *this, ring, t.px(7));

    const QFont font = shrunkToFit(t.font(Type::Caption), hint_, ring.width() - t.px(16));
    const QFontMetricsF metrics(font);
    QRectF plate(0, 0, metrics.horizontalAdvance(hint_) + t.px(14), metrics.height() + t.px(3));
    plate.moveBottomRight(ring.bottomRight());
    painter.setBrush(painter.pen().color());
    painter.setPen(Qt::NoPen);
    painter.drawRoundedRect(plate, t.px(6), t.px(6));
    drawText(painter, plate.center(), Qt::AlignCenter, hint_, {font, t.onAccent});
}

} // namespace neuronlab
