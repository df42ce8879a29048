// A mouse and a keyboard. Events enter at the window, so Qt decides who gets them, as it does for a
// person: a dialog blocks what is behind it, a drag keeps its widget, and shortcuts come first.
#pragma once

#include <QEvent>
#include <QPointer>
#include <QWidget>

#include <functional>

class QFileDialog;

namespace neuronlab {

class Hands {
public:
    /// The window is asked for each time, as another can take its place.
    explicit Hands(std::function<QWidget&()> window) : window_(std::move(window)) {}
    explicit Hands(QWidget& window) : Hands([&window]() -> QWidget& { return window; }) {}

    /// The open menu, else the open dialog, else the window.
    QWidget& front() const;

    /// While there is one, the hands do nothing: a stray key in it could name any file.
    QFileDialog* chooser() const;

    /// Gives what is in front the keyboard, as a window manager would.
    void activate() const;

    /// All in front that is visible and enabled.
    std::vector<QWidget*> reachable() const;

    void moveTo(const QWidget& widget, QPoint at);
    void moveBy(QPoint by);
    void press(Qt::MouseButton button = Qt::LeftButton, Qt::KeyboardModifiers modifiers = {});
    void release();
    bool isPressing() const { return held_ != Qt::NoButton; }
    void wheel(int delta, Qt::KeyboardModifiers modifiers);
    void key(QKeyCombination keys) const;
    void type(const QString& text) const;

private:
    void send(QEvent::Type type, Qt::MouseButton button);
    void strike(QKeyCombination keys, const QString& text) const;

    std::function<QWidget&()> window_;
    QPointer<QWidget> under_; ///< The window that the mouse is in,
    QPoint at_;               ///< and where.
    Qt::MouseButton held_ = Qt::NoButton;
    Qt::KeyboardModifiers modifiers_;
    int milliseconds_ = 0;
};

} // namespace neuronlab
