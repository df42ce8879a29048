// What screen readers and the keyboard need of a window, beyond what each control does for itself.
#pragma once

#include <QAccessible>
#include <QObject>
#include <QTimer>

namespace neuronlab {

class Session;

/// Gives the app's own widgets their roles. Call it before any is made; calling again does nothing.
void installAccessibility();

/// Lets the views of a window describe themselves, announces its message, and keeps Tab in order.
class Accessibility : public QObject, QAccessible::ActivationObserver {
    Q_OBJECT

public:
    /// It becomes a child of `window`.
    Accessibility(Session& session, QWidget* window);
    ~Accessibility() override;

    /// Of the window that `widget` is in. Null for a figure that is drawn off screen.
    static const Session* sessionOf(const QWidget& widget);

    /// Whether a message is waiting to be announced.
    bool isAboutToSpeak() const { return pause_.isActive(); }

signals:
    void announced(const QString& message);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void accessibilityActiveChanged(bool active) override;
    void awaitPause();
    void speak();

    Session& session_;
    QWidget* window_;
    bool readerIsActive_ = QAccessible::isActive();
    QTimer pause_;
    QString spoken_;
};

} // namespace neuronlab
