#include "ui/widgets/control_marks.h"

#include "ui/style/theme.h"

#include <QPainter>

namespace neuronlab {
namespace {

constexpr auto key = "control";

} // namespace

void markAs(QWidget* widget, Control control) {
    widget->setProperty(key, static_cast<int>(control));
}

ControlMarks::ControlMarks(QWidget* parent) : QWidget(parent) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    setGeometry(0, 0, 16000, 16000); // Its parent clips it.
    hide();
    closing_.setStartValue(14.0);
    closing_.setEndValue(0.0);
    closing_.setDuration(700);
    closing_.setEasingCurve(QEasingCurve::OutCubic);
    connect(&closing_, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
}

void ControlMarks::pointAt(Controls controls) {
    if (std::exchange(controls_, controls) == controls) {
        return;
    }
    closing_.stop();
    setVisible(controls != Controls{});
    raise();
    update();
    if (isVisible() && !theme().viewing.still) {
        closing_.start();
    }
}

std::vector<QWidget*> ControlMarks::marked() const {
    std::vector<QWidget*> widgets;
    for (QWidget* widget : parent()->findChildren<QWidget*>()) {
        const QVariant control = widget->property(key);
        if (control.isValid() && controls_.has(static_cast<Control>(control.toInt())) &&
            widget->isEnabled() && !widget->visibleRegion().isEmpty()) {
            widgets.push_back(widget);
        }
    }
    return widgets;
}

void ControlMarks::paintEvent(QPaintEvent* /*event*/) {
    const Theme& t = theme();
    const double away =
        closing_.state() == QAbstractAnimation::Running ? closing_.currentValue().toDouble() : 0;
    const double margin = (2 + away) * t.zoom;
    QColor glow = t.accent;
    glow.setAlpha(60);
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    for (const QWidget* widget : marked()) {
        const QRectF ring =
            QRectF(widget->contentsRect().translated(widget->mapTo(parentWidget(), QPoint())))
                .adjusted(-margin, -margin, margin, margin);
        const double radius = ring.height() < t.px(110) && !widget->inherits("QComboBox")
                                  ? ring.height() / 2
                                  : t.px(9);
        for (const QPen& pen : {QPen(glow, 5 * t.zoom), QPen(t.accent, 1.3 * t.zoom)}) {
            painter.setPen(pen);
            painter.drawRoundedRect(ring, radius, radius);
        }
    }
}

} // namespace neuronlab
