#include "ui/widgets/slider.h"

#include "ui/style/theme.h"
#include "ui/widgets/drag_guard.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScopedValueRollback>
#include <QStyle>

#include <utility>

namespace neuronlab {

Slider::Slider(int maximum) : QSlider(Qt::Horizontal) {
    guardDrags(this);
    setRange(0, maximum);
    setFocusPolicy(Qt::TabFocus);
    setCursor(Qt::PointingHandCursor);
    connect(this, &QSlider::valueChanged, this, [this](int value) {
        if (!showing_) {
            emit moved(value, std::exchange(dragHasMoved_, isSliderDown()));
        }
    });
}

void Slider::display(int value, int maximum) {
    if (!isSliderDown()) {
        const QScopedValueRollback guard(showing_, true);
        setMaximum(maximum);
        setValue(value);
    }
}

double Slider::radius() const {
    return 8 * theme().zoom;
}

QSize Slider::sizeHint() const {
    return {theme().px(110), theme().px(22)};
}

QSize Slider::minimumSizeHint() const {
    return {theme().px(60), theme().px(22)};
}

void Slider::paintEvent(QPaintEvent* /*event*/) {
    const Theme& t = theme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const double middle = height() / 2.0;
    const double margin = radius() + 2;
    const double share = maximum() > 0 ? static_cast<double>(value()) / maximum() : 0;
    const QPointF handle(margin + share * (width() - 2 * margin), middle);
    const QColor accent = isEnabled() ? t.accent : t.faint;
    const double thickness = 4.5 * t.zoom;

    painter.setPen(QPen(t.border, thickness, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(handle, QPointF(width() - thickness, middle));
    painter.setPen(QPen(accent, thickness, Qt::SolidLine, Qt::RoundCap));
    painter.drawLine(QPointF(thickness, middle), handle);
    painter.setPen(QPen(accent, 1.6 * t.zoom));
    painter.setBrush(hasFocus() || isSliderDown() ? accent : t.card);
    painter.drawEllipse(handle, radius(), radius());
    if (hasFocus()) {
        painter.setPen(QPen(t.onAccent, 1.5 * t.zoom));
        painter.drawEllipse(handle, 0.6 * radius(), 0.6 * radius());
    }
}

void Slider::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        setSliderDown(true);
        mouseMoveEvent(event);
    }
}

void Slider::mouseMoveEvent(QMouseEvent* event) {
    if (isSliderDown()) {
        const int margin = qRound(radius()) + 2;
        setValue(QStyle::sliderValueFromPosition(0, maximum(), event->pos().x() - margin,
                                                 width() - 2 * margin));
    }
}

void Slider::mouseReleaseEvent(QMouseEvent* /*event*/) {
    setSliderDown(false);
    dragHasMoved_ = false;
    update();
}

/// Left, Right and the page keys belong to the run, even when it has stopped.
void Slider::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
        QSlider::keyPressEvent(event);
    } else {
        event->ignore();
    }
}

void Slider::wheelEvent(QWheelEvent* event) {
    const int delta = event->angleDelta().y();
    setValue(value() + singleStep() * (delta > 0 ? 1 : delta < 0 ? -1 : 0));
}

} // namespace neuronlab
