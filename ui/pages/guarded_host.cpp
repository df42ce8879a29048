#include "ui/pages/guarded_host.h"

#include <QApplication>
#include <QScopedValueRollback>
#include <QWidget>

namespace neuronlab {

GuardedHost::GuardedHost(Session& session) : session_(session) {
    connect(&session, &Session::presented, this, &ViewHost::presented);
    connect(&session, &Session::hoverChanged, this, &ViewHost::hoverChanged);
    connect(&session, &Session::paging, this, &ViewHost::paging);
    connect(this, &ViewHost::practised, &session, &Session::practised);
    const auto relayTo = [this](ViewHost* other) {
        return [this, other] {
            if (!isRelaying_) {
                const QScopedValueRollback relaying(isRelaying_, true);
                emit other->followed();
            }
        };
    };
    connect(this, &ViewHost::followed, this, relayTo(&session));
    connect(&session, &Session::followed, this, relayTo(this));
}

void GuardedHost::setGuarding(bool guarding) {
    isPointing_ = false;
    guarding ? qApp->installEventFilter(this) : qApp->removeEventFilter(this);
}

bool GuardedHost::eventFilter(QObject* watched, QEvent* event) {
    switch (event->type()) {
    case QEvent::MouseButtonPress:
    case QEvent::MouseButtonDblClick:
    case QEvent::MouseButtonRelease:
    case QEvent::MouseMove:
    case QEvent::Wheel:
        if (const auto* widget = qobject_cast<const QWidget*>(watched)) {
            isPointing_ =
                event->type() == QEvent::Wheel || widget->window()->windowType() != Qt::Popup;
            // A screen reader's edits come with no event.
            QMetaObject::invokeMethod(this, [this] { isPointing_ = false; }, Qt::QueuedConnection);
        }
        break;
    case QEvent::ShortcutOverride:
    case QEvent::KeyPress:
        isPointing_ = false;
        break;
    default:
        break;
    }
    return false;
}

bool GuardedHost::passes() {
    if (isPointing_) {
        emit heldBack();
    }
    return !isPointing_;
}

void GuardedHost::onAction(const Action& action, const QString& what, Gesture gesture) {
    if (passes()) {
        session_.act(action, what, gesture);
    }
}

void GuardedHost::openRun(const Experiment& run, std::int64_t step) {
    if (passes()) {
        session_.openRun(run, step);
    }
}

} // namespace neuronlab
