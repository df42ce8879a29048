#include "ui/widgets/button.h"

#include "ui/style/text.h"
#include "ui/style/theme.h"

#include <QAction>
#include <QKeyEvent>
#include <QPainter>
#include <QPointer>

namespace neuronlab {

Button::Button(const QString& text, const QString& idea, Appearance appearance, QWidget* parent)
    : QAbstractButton(parent), appearance_(appearance) {
    setText(text);
    setToolTip(tip(idea));
    setCursor(Qt::PointingHandCursor);
    setFocusPolicy(Qt::TabFocus);
    setAttribute(Qt::WA_Hover);
    setSizePolicy(appearance == Appearance::Fold ? QSizePolicy::Ignored : QSizePolicy::Fixed,
                  QSizePolicy::Fixed);
}

Button::Button(QAction& action, const QString& text, Appearance appearance)
    : Button(text, {}, appearance) {
    const auto follow = [this, &action] {
        setEnabled(action.isEnabled());
        setCheckable(action.isCheckable());
        setChecked(action.isChecked());
        const QString keys = action.shortcut().toString(QKeySequence::NativeText);
        setToolTip(
            tip(keys.isEmpty() ? action.toolTip() : tr("%1 (%2)").arg(action.toolTip(), keys)));
    };
    follow();
    connect(&action, &QAction::changed, this, follow);
    connect(this, &Button::clicked, &action, &QAction::trigger);
}

QFont Button::labelFont() const {
    if (appearance_ == Appearance::Offer) {
        return theme().font(12 * theme().zoom, QFont::DemiBold);
    }
    return theme().font(appearance_ >= Appearance::Outline || appearance_ == Appearance::Tab ||
                                appearance_ == Appearance::OpenTab
                            ? Type::Strong
                        : appearance_ == Appearance::Small ? Type::Caption
                                                           : Type::Body);
}

QSize Button::sizeHint() const {
    const Theme& t = theme();
    const int label = QFontMetrics(labelFont()).horizontalAdvance(text());
    switch (appearance_) {
    case Appearance::Flat:
        return {label + t.px(18), t.px(30)};
    case Appearance::Small:
        return {label + t.px(14), t.px(24)};
    case Appearance::Tab:
    case Appearance::OpenTab:
    case Appearance::Chip:
        return {label + t.px(14), t.px(27)};
    case Appearance::Expand:
        return {t.px(24), t.px(24)};
    case Appearance::Link:
        return {label + t.px(4), t.px(20)};
    case Appearance::Fold:
        return {label + t.px(32), t.px(21)};
    case Appearance::Offer:
        return {label + t.px(22), t.px(28)};
    case Appearance::Outline:
    case Appearance::Filled:
        return {label + t.px(40), t.px(36)};
    case Appearance::Play: { // As wide for either word, so that nothing moves when it is pressed.
        const QFontMetrics metrics(labelFont());
        const int widest =
            std::max(metrics.horizontalAdvance(tr("Play")), metrics.horizontalAdvance(tr("Pause")));
        return {std::max(t.px(96), widest + t.px(54)), t.px(36)};
    }
    }
    return {};
}

void Button::paintEvent(QPaintEvent* /*event*/) {
    const Theme& t = theme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const QRectF shape = QRectF(rect()).adjusted(1, 1, -1, -1);
    const bool pill = appearance_ >= Appearance::Outline;
    const bool filled = appearance_ >= Appearance::Filled;
    const bool lit = isEnabled() && (underMouse() || isDown());
    const bool switchedOn =
        isChecked() && (appearance_ <= Appearance::Small || appearance_ == Appearance::Chip);
    const bool openTab =
        appearance_ == Appearance::OpenTab || (appearance_ == Appearance::Tab && isChecked());
    const double radius = pill ? shape.height() / 2 : t.px(6);
    const QColor accent = isEnabled() ? t.accent : t.faint;

    painter.setPen(pill                              ? QPen(accent, 1.4 * t.zoom)
                   : appearance_ == Appearance::Chip ? QPen(switchedOn ? accent : t.border)
                                                     : QPen(Qt::NoPen));
    painter.setBrush(filled              ? QBrush(mixed(accent, t.ink, lit ? 0.25 : 0))
                     : lit || switchedOn ? QBrush(t.accentWash)
                                         : QBrush());
    painter.drawRoundedRect(shape, radius, radius);
    drawFocusRing(painter, *this, shape, radius);
    if (pill && hasFocus()) { // A pill's own edge has the ring's colour, so it gets a second one.
        const double inset = 3.5 * t.zoom;
        painter.setPen(QPen(filled ? t.onAccent : accent, 1.5 * t.zoom));
        painter.drawRoundedRect(shape.adjusted(inset, inset, -inset, -inset), radius - inset,
                                radius - inset);
    }

    const QColor colour = filled                                       ? t.onAccent
                          : !isEnabled()                               ? t.faint
                          : pill || lit || switchedOn                  ? accent
                          : appearance_ == Appearance::Fold || openTab ? t.ink
                                                                       : t.quiet;
    const double middle = shape.center().y();
    TextStyle ink{labelFont(), colour};
    if (appearance_ == Appearance::Tab && !openTab) {
        ink.font.setWeight(QFont::Normal);
    }
    if (openTab) {
        painter.fillRect(QRectF(t.px(7), height() - t.px(3), width() - t.px(14), t.px(2)),
                         t.accent);
    }
    if (appearance_ == Appearance::Fold) {
        drawChevron(painter, {shape.left() + t.px(6), middle}, t.quiet, isChecked() ? 0 : -90);
        drawText(painter, {shape.left() + t.px(18), middle}, Qt::AlignLeft, text(), ink);
    } else if (appearance_ == Appearance::Link) {
        drawText(painter, {shape.left(), middle}, Qt::AlignLeft, text(), {ink.font, accent});
    } else if (appearance_ == Appearance::Expand) {
        paintExpandSign(painter, lit ? colour : t.faint);
    } else if (appearance_ == Appearance::Play) {
        paintPlaySign(painter, colour);
        drawText(painter, {shape.left() + t.px(38), middle}, Qt::AlignLeft, text(), ink);
    } else {
        drawText(painter, shape.center(), Qt::AlignCenter, text(), ink);
    }
}

void Button::paintExpandSign(QPainter& painter, const QColor& colour) const {
    const QPointF reach = QPointF(3.4, -3.4) * theme().zoom;
    const double turn = isChecked() ? 180 : 0;
    drawChevron(painter, QRectF(rect()).center() + reach, colour, 225 + turn);
    drawChevron(painter, QRectF(rect()).center() - reach, colour, 45 + turn);
}

void Button::paintPlaySign(QPainter& painter, const QColor& colour) const {
    painter.save();
    painter.translate(theme().px(19), height() / 2.0);
    painter.scale(theme().zoom, theme().zoom);
    painter.setPen(Qt::NoPen);
    painter.setBrush(colour);
    if (isChecked()) {
        painter.drawRect(QRectF(0, -6, 4, 12));
        painter.drawRect(QRectF(7, -6, 4, 12));
    } else {
        painter.drawPolygon(QPolygonF{{0, -7}, {12, 0}, {0, 7}});
    }
    painter.restore();
}

void Button::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Left || event->key() == Qt::Key_Right) {
        event->ignore(); // The run's keys must not move the focus when the run has stopped.
        return;
    }
    if (event->key() != Qt::Key_Return && event->key() != Qt::Key_Enter) {
        QAbstractButton::keyPressEvent(event);
        return;
    }
    const QPointer<Button> alive(this);
    click();
    if (alive == nullptr || appearance_ != Appearance::Tab || isVisible()) {
        return;
    }
    // Each view has its own row of tabs, so the focus goes on to this tab's twin.
    for (QAbstractButton* other : window()->findChildren<QAbstractButton*>()) {
        const auto* twin = dynamic_cast<const Button*>(other);
        if (twin != nullptr && twin->isVisible() && twin->appearance_ == Appearance::OpenTab &&
            twin->text() == text()) {
            other->setFocus(Qt::TabFocusReason);
        }
    }
}

/// Qt would take the other buttons of an exclusive group out of Tab's way, and leave them to Left
/// and Right, which belong to the run.
void Button::focusInEvent(QFocusEvent* event) {
    QWidget::focusInEvent(event); // NOLINT(bugprone-parent-virtual-call)
}

void drawFocusRing(QPainter& painter, const QWidget& widget, const QRectF& shape, double radius) {
    if (widget.hasFocus()) {
        painter.setPen(QPen(mixed(theme().accent, theme().ink, 0.2), 2));
        painter.setBrush(Qt::NoBrush);
        painter.drawRoundedRect(shape, radius, radius);
    }
}

} // namespace neuronlab
