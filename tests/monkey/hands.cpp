#include "tests/monkey/hands.h"

#include <QAbstractItemDelegate>
#include <QApplication>
#include <QFileDialog>
#include <QTest>
#include <QWindow>

namespace neuronlab {
namespace {

void collect(QWidget& widget, std::vector<QWidget*>& all) {
    all.push_back(&widget);
    for (QObject* child : widget.children()) {
        if (auto* part = qobject_cast<QWidget*>(child);
            part != nullptr && part->isVisible() && part->isEnabled() && !part->isWindow()) {
            collect(*part, all);
        }
    }
}

} // namespace

QWidget& Hands::front() const {
    QWidget* popup = QApplication::activePopupWidget();
    QWidget* dialog = QApplication::activeModalWidget();
    return popup != nullptr ? *popup : dialog != nullptr ? *dialog : window_();
}

QFileDialog* Hands::chooser() const {
    return qobject_cast<QFileDialog*>(QApplication::activeModalWidget());
}

void Hands::activate() const {
    if (QApplication::activePopupWidget() == nullptr && QApplication::activeWindow() != &front()) {
        front().activateWindow();
        QApplication::processEvents();
    }
}

std::vector<QWidget*> Hands::reachable() const {
    std::vector<QWidget*> all;
    collect(front(), all);
    return all;
}

// QTest::mousePress() would run the event loop after every event. Real events come in bursts too.
void Hands::send(QEvent::Type type, Qt::MouseButton button) {
    if (under_ == nullptr || !under_->isVisible()) {
        under_ = &window_();
    }
    const bool letsGo = type == QEvent::MouseButtonRelease && under_ == &window_();
    if (chooser() == nullptr || letsGo) {
        milliseconds_ += 50; // Two clicks in one place are a double click.
        qt_handleMouseEvent(under_->windowHandle(), at_, under_->mapToGlobal(at_), held_, button,
                            type, modifiers_, milliseconds_);
    }
}

void Hands::moveTo(const QWidget& widget, QPoint at) {
    under_ = widget.window();
    at_ = widget.mapTo(under_, at);
    send(QEvent::MouseMove, Qt::NoButton);
}

void Hands::moveBy(QPoint by) {
    at_ += by;
    send(QEvent::MouseMove, Qt::NoButton);
}

void Hands::press(Qt::MouseButton button, Qt::KeyboardModifiers modifiers) {
    held_ = button;
    modifiers_ = modifiers;
    send(QEvent::MouseButtonPress, button);
}

void Hands::release() {
    if (isPressing()) {
        send(QEvent::MouseButtonRelease, std::exchange(held_, Qt::NoButton));
        modifiers_ = {};
    }
}

void Hands::wheel(int delta, Qt::KeyboardModifiers modifiers) {
    if (chooser() == nullptr && under_ == &front()) {
        QWheelEvent event(at_, under_->mapToGlobal(at_), {}, {0, delta}, held_, modifiers,
                          Qt::NoScrollPhase, false);
        QApplication::sendEvent(under_->windowHandle(), &event);
    }
}

void Hands::strike(QKeyCombination keys, const QString& text) const {
    for (const QEvent::Type type : {QEvent::KeyPress, QEvent::KeyRelease}) {
        if (chooser() == nullptr) {
            qt_handleKeyEvent(front().windowHandle(), type, keys.key(), keys.keyboardModifiers(),
                              text);
        }
    }
}

void Hands::key(QKeyCombination keys) const {
    const bool prints =
        keys.key() <= Qt::Key_AsciiTilde && keys.keyboardModifiers() == Qt::NoModifier;
    strike(keys, prints ? QString(QChar(static_cast<char16_t>(keys.key())).toLower()) : QString());
    // Qt queues the end of an item's editing. A click that overtakes it ends the editing too, to
    // the same effect, and Qt then warns of the second end.
    if (keys.key() == Qt::Key_Return || keys.key() == Qt::Key_Enter) {
        const auto delegates = front().findChildren<QAbstractItemDelegate*>();
        for (const auto& delegate : QList<QPointer<QObject>>(delegates.begin(), delegates.end())) {
            if (delegate != nullptr) {
                QApplication::sendPostedEvents(delegate, QEvent::MetaCall);
            }
        }
    }
}

void Hands::type(const QString& text) const {
    for (const QChar letter : text) {
        letter == '\n' ? key(Qt::Key_Return)
                       : strike(static_cast<Qt::Key>(letter.toUpper().unicode()), letter);
    }
}

} // namespace neuronlab
