#include "ui/widgets/number_field.h"

#include "core/analysis/geometry/points.h"
#include "core/base/decimal.h"
#include "core/base/number_text.h"
#include "core/model/neuron.h"
#include "core/model/pencil.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"
#include "ui/style/typed_text.h"
#include "ui/widgets/button.h"
#include "ui/widgets/drag_guard.h"

#include <QAccessible>
#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>
#include <QPainter>
#include <QRegularExpression>
#include <QToolTip>

#include <cmath>
#include <utility>

namespace neuronlab {
namespace {

constexpr int burstMilliseconds = 700; // Nudges closer together than this are one undo entry.
constexpr int frameLagMilliseconds = 150;
constexpr double pixelsPerStep = 8;

} // namespace

std::variant<double, QString> NumberField::read(QString text, const Rules& rules) {
    static const QRegularExpression grouped(R"(^[-+−]?[1-9]\d{0,2}([,. ])\d{3}(\1\d{3})*$)");
    text = asPlainlyTyped(text);
    const QString between = grouped.match(text).captured(1);
    if (between == " " || (!between.isEmpty() && rules.whole)) {
        text.remove(between);
    } else if (between == (hasDecimalComma() ? "." : ",")) {
        return hasDecimalComma()
                   ? tr("That point could mark decimals or thousands. Use a comma, or none.")
                   : tr("That comma could mark decimals or thousands. Use a point, or none.");
    }
    text.replace(',', '.');
    if (hasDecimalComma()) { // Many there write 1'65.
        text.replace('\'', '.').replace(u'’', u'.');
    }
    const std::optional<double> value = parseNumber(text.toStdString());
    if (!value && !rules.whole) {
        return tr("Type a number, such as 0.5 or −2.");
    }
    if (rules.whole && (!value || *value != std::floor(*value))) {
        return tr("Type a whole number.");
    }
    if (*value < rules.allowed.low) {
        return tr("The least is %1.").arg(shownNumber(rules.allowed.low));
    }
    if (*value > rules.allowed.high) {
        return tr("The most is %1.").arg(shownNumber(rules.allowed.high));
    }
    return *value;
}

NumberField::NumberField(Shape shape, QWidget* parent) : QWidget(parent), shape_(shape) {
    guardDrags(this);
    setFocusPolicy(Qt::StrongFocus);
    setCursor(Qt::PointingHandCursor);
    setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    connect(this, &NumberField::edited, this, [this] { edited_ = true; });
}

void NumberField::setValue(double value) {
    if (std::exchange(value_, value) != value) {
        update();
        if (std::exchange(edited_, false)) {
            QAccessibleValueChangeEvent change(this, value);
            QAccessible::updateAccessibility(&change);
        }
    }
}

void NumberField::setPrefix(const QString& prefix) {
    prefix_ = prefix;
    update();
}

void NumberField::setTextSize(double pixels) {
    textSize_ = pixels;
    update();
}

void NumberField::setLit(bool lit) {
    if (std::exchange(lit_, lit) != lit) {
        update();
    }
}

void NumberField::setTint(const std::optional<QColor>& tint) {
    if (std::exchange(tint_, tint) != tint) {
        update();
    }
}

QString NumberField::text() const {

    return prefix_ + (rules_.whole   ? shownCount(std::llround(value_))
                      : rules_.brief ? briefNumber(value_)
                                     : shownNumber(value_));
}

QFont NumberField::textFont() const {
    return textSize_ > 0 ? theme().font(textSize_, QFont::DemiBold) : theme().font(Type::Body);
}

QSize NumberField::sizeHint() const {
    return {theme().px(64), theme().px(29)};
}

void NumberField::paintEvent(QPaintEvent* /*event*/) {
    const Theme& t = theme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    const bool box = shape_ == Shape::Box;
    const double inset = box ? 0.5 : 1;
    const QRectF shape = QRectF(rect()).adjusted(inset, inset, -inset, -inset);
    const double radius = box ? t.px(6) : shape.height() / 2;
    const bool lit = lit_ || typing_ || underMouse();
    const QColor outline = refused_              ? t.wrong
                           : tint_               ? *tint_
                           : lit                 ? t.accent
                           : box || !isEnabled() ? t.border
                                                 : t.ink;
    painter.setPen(QPen(outline, (box || height() < t.px(24)) && !typing_ && !tint_ ? 1 : 1.6));
    painter.setBrush(lit && !typing_ && !box ? t.accentWash : t.card);
    painter.drawRoundedRect(shape, radius, radius);
    drawFocusRing(painter, *this, shape, radius);
    if (typing_) {
        return;
    }
    QFont font = textFont();
    font.setPixelSize(
        std::clamp(height() * 3 / 4, 1, font.pixelSize())); // Even presented type must fit.
    font = shrunkToFit(font, text(), width() - (box ? t.px(14) : height() * 0.3));
    drawText(painter, box ? QPointF(t.px(9), shape.center().y()) : shape.center(),
             box ? Qt::AlignLeft : Qt::AlignCenter, text(),
             {font, isEnabled() || !box ? t.ink : t.quiet});
}

double NumberField::stepFrom(double value, int direction) const {
    if (rules_.flips) {
        return rules_.flips->span();
    }
    if (rules_.step > 0) {
        return rules_.step;
    }
    if (!std::isnormal(value)) {
        return rules_.whole ? 1 : 0.01;
    }
    // Going down from 0.1 leads to 0.09, not to 0.
    const double step = std::pow(10.0, leadingPlace(std::abs(value) * (direction < 0 ? 0.95 : 1)));
    return rules_.whole ? std::max(1.0, step) : step;
}

double NumberField::stepped(double from, double change) const {
    const Range range = rules_.flips.value_or(rules_.allowed);
    return std::clamp(onPaper(from + change, std::abs(from) + std::abs(change)), range.low,
                      range.high);
}

void NumberField::nudge(int steps, Qt::KeyboardModifiers modifiers) {
    const qint64 pause = sinceNudge_.isValid() ? sinceNudge_.elapsed() : burstMilliseconds;
    const double from = pause < frameLagMilliseconds ? nudged_ : value_;
    const bool fine = modifiers.testFlag(Qt::ShiftModifier) && !rules_.whole;
    nudged_ = stepped(from, steps * stepFrom(from, steps) / (fine ? 10 : 1));
    sinceNudge_.start();
    emit edited(nudged_, pause < burstMilliseconds);
}

void NumberField::beginDrag(double globalY) {
    drag_ = Drag{globalY, value_, stepFrom(value_, 1)};
    emit held(true);
}

void NumberField::dragTo(double globalY) {
    const int steps = drag_ ? static_cast<int>((drag_->startY - globalY) / pixelsPerStep) : 0;
    if (drag_ && std::exchange(drag_->steps, steps) != steps) {
        emit edited(stepped(drag_->startValue, steps * drag_->step),
                    std::exchange(drag_->hasMoved, true));
    }
}

void NumberField::endDrag() {
    drag_.reset();
    emit held(false);
}

void NumberField::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        beginDrag(event->globalPosition().y());
    }
}

void NumberField::mouseMoveEvent(QMouseEvent* event) {
    dragTo(event->globalPosition().y());
}

void NumberField::mouseReleaseEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton) {
        release();
    } else if (drag_) {
        endDrag();
    }
}

void NumberField::release() {
    if (!drag_) {
        return;
    }
    const bool wasClick = !drag_->hasMoved;
    endDrag();
    if (wasClick && rules_.flips) {
        emit edited(value_ == rules_.flips->high ? rules_.flips->low : rules_.flips->high, false);
    } else if (wasClick) {
        emit clicked();
        openEditor();
    }
}

void NumberField::wheelEvent(QWheelEvent* event) {
    if (shape_ == Shape::Box && !hasFocus()) {
        event->ignore(); // It is the panel that is being scrolled.
        return;
    }
    wheelRest_ += event->angleDelta().y();
    if (const int steps = wheelRest_ / QWheelEvent::DefaultDeltasPerStep; steps != 0) {
        wheelRest_ %= QWheelEvent::DefaultDeltasPerStep;
        closeEditor();
        nudge(steps, event->modifiers());
    }
}

void NumberField::keyPressEvent(QKeyEvent* event) {
    const QString typed = event->text();
    if (event->key() == Qt::Key_Up || event->key() == Qt::Key_Down) {
        closeEditor();
        nudge(event->key() == Qt::Key_Up ? 1 : -1, event->modifiers());
    } else if (event->key() == Qt::Key_Return || event->key() == Qt::Key_Enter ||
               event->key() == Qt::Key_F2) {
        openEditor();
    } else if (typed.size() == 1 && QStringLiteral("0123456789.,-+").contains(typed)) {
        openEditor(typed);
    } else {
        event->ignore();
    }
}

bool NumberField::event(QEvent* event) {
    if (event->type() == QEvent::Enter || event->type() == QEvent::Leave) {
        emit hovered(event->type() == QEvent::Enter);
        update();
    } else if (event->type() == QEvent::Hide && drag_) {
        endDrag();
    } else if (event->type() == QEvent::Hide && isHidden()) {
        closeEditor(); // Its number is gone, so what was typed would land on another.
    }
    return QWidget::event(event);
}

void NumberField::openEditor(const QString& typed) {
    if (editor_ == nullptr) {
        editor_ = new QLineEdit(this);
        editor_->setStyleSheet("border: none; background: transparent;");
        editor_->setAlignment(shape_ == Shape::Box ? Qt::AlignLeft : Qt::AlignCenter);
        editor_->setFocusPolicy(Qt::ClickFocus);
        editor_->installEventFilter(this);
    }
    typing_ = true;
    editor_->setAccessibleName(accessibleName());
    editor_->setFont(textFont());
    editor_->setGeometry(rect().adjusted(theme().px(6), 2, -theme().px(6), -2));
    editor_->setText(editedNumber(value_));
    const auto letters = static_cast<int>(editor_->text().size());
    editor_->setSelection(letters, -letters); // From its end, so that a long one shows its start.
    if (!typed.isEmpty()) {
        editor_->insert(typed);
    }
    editor_->show();
    editor_->setFocus();
    update();
}

/// Returns false, and says why, if the text is no number that the field can take.
bool NumberField::commit() {
    if (!typing_ || !editor_->isModified()) {
        closeEditor();
        return true;
    }
    const auto result = read(editor_->text(), rules_);
    if (const auto* problem = std::get_if<QString>(&result)) {
        refused_ = true;
        QToolTip::showText(mapToGlobal(rect().bottomLeft()), *problem, this);
        update();
        return false;
    }
    closeEditor();
    sinceNudge_.invalidate();
    emit edited(std::get<double>(result), false);
    return true;
}

void NumberField::closeEditor() {
    if (std::exchange(typing_, false)) {
        refused_ = false;
        if (editor_->hasFocus()) {
            setFocus();
        }
        editor_->hide();
        update();
    }
}

bool NumberField::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::FocusOut &&
        static_cast<QFocusEvent*>(event)->reason() != Qt::PopupFocusReason && !commit()) {
        closeEditor();
    } else if (event->type() == QEvent::KeyPress) {
        switch (static_cast<QKeyEvent*>(event)->key()) {
        case Qt::Key_Return:
        case Qt::Key_Enter:
            commit();
            return true;
        case Qt::Key_Escape:
            closeEditor();
            return true;
        case Qt::Key_Tab:
        case Qt::Key_Backtab:
            if (commit()) {
                focusNextPrevChild(static_cast<QKeyEvent*>(event)->key() == Qt::Key_Tab);
            }
            return true;
        default:
            break;
        }
    }
    return QWidget::eventFilter(watched, event);
}

void NumberField::finishTyping() {
    if (const QWidget* focused = QApplication::focusWidget()) {
        if (auto* field = qobject_cast<NumberField*>(focused->parentWidget())) {
            field->setFocus();
        } else if (qobject_cast<const QLineEdit*>(focused) != nullptr) {
            focused->window()->setFocus();
        }
    }
}

double nudgeFor(const Neuron& neuron) {
    const double largest = std::max(std::abs(neuron.threshold), largestIn(neuron.weights));

    const int place = std::isnormal(largest) ? leadingPlace(largest) : 0;
    return std::pow(10.0, place < 0 ? place : place - 1);
}

} // namespace neuronlab
