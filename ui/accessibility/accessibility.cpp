#include "ui/accessibility/accessibility.h"

#include "ui/accessibility/accessible_widgets.h"
#include "ui/accessibility/tab_order.h"
#include "ui/status/message_strip.h"
#include "ui/widgets/announcement.h"
#include "ui/widgets/key_area.h"

#include <QApplication>
#include <QComboBox>
#include <QKeyEvent>
#include <QPointer>

#include <utility>

namespace neuronlab {
namespace {

constexpr int pauseMilliseconds = 300; // A message that is replaced sooner is not worth starting.

/// Qt offers a tooltip as a control's description, markup and all. This gives it the plain words.
class PlainTips : public QObject {
public:
    using QObject::QObject;

    bool eventFilter(QObject* watched, QEvent* event) override {
        if (event->type() != QEvent::ToolTipChange || !watched->isWidgetType() ||
            qobject_cast<MessageStrip*>(watched) != nullptr) {
            return false;
        }
        auto* widget = static_cast<QWidget*>(watched);
        QString words = widget->toolTip();
        if (words.startsWith("<qt>")) { // The reverse of tip().
            words.remove("<qt>").remove("</qt>").replace("<br>", " ").replace("&lt;", "<");
            words.replace("&gt;", ">").replace("&quot;", "\"").replace("&amp;", "&");
        }
        if (qobject_cast<QComboBox*>(widget) != nullptr) { // On Linux its name is its chosen item.
            words.prepend(widget->accessibleName() + ". ");
        }
        if (words != widget->accessibleDescription()) {
            widget->setAccessibleDescription(words);
        }
        return false;
    }
};

} // namespace

void installAccessibility() {
    static QPointer<PlainTips> tips;
    if (tips == nullptr) {
        tips = new PlainTips(qApp);
        qApp->installEventFilter(tips);
        QAccessible::installFactory(accessibleFor);
    }
}

Accessibility::Accessibility(Session& session, QWidget* window)
    : QObject(window), session_(session), window_(window) {
    window->installEventFilter(this);
    QAccessible::installActivationObserver(this);
    pause_.setSingleShot(true);
    pause_.setInterval(pauseMilliseconds);
    connect(&pause_, &QTimer::timeout, this, &Accessibility::speak);
    connect(&session, &Session::presented, this, &Accessibility::awaitPause);
    connect(&session.playback(), &Playback::changed, this, &Accessibility::awaitPause);
    // Qt hands the focus on from a page that is turned, and from a control that is hidden. A plot
    // must not come by Left and Right that way.
    const auto release = [window] {
        if (qobject_cast<KeyArea*>(window->focusWidget()) != nullptr) {
            window->setFocus();
        }
    };
    connect(&session, &Session::racingChanged, this, release, Qt::QueuedConnection);
    connect(qApp, &QApplication::focusChanged, this, [this, release](const QWidget* old) {
        if (old != nullptr && !old->isVisible() && old->window() == window_) {
            QMetaObject::invokeMethod(this, release, Qt::QueuedConnection);
        }
    });
}

Accessibility::~Accessibility() {
    QAccessible::removeActivationObserver(this);
}

const Session* Accessibility::sessionOf(const QWidget& widget) {
    for (const QWidget* above = &widget; above != nullptr; above = above->parentWidget()) {
        if (const auto* found = above->findChild<Accessibility*>({}, Qt::FindDirectChildrenOnly)) {
            return &found->session_;
        }
    }
    return nullptr;
}

/// Every key is offered to the window as a shortcut first, which is in time to put Tab in order.
bool Accessibility::eventFilter(QObject* watched, QEvent* event) {
    if (event->type() == QEvent::ShortcutOverride) {
        if (const int key = static_cast<QKeyEvent*>(event)->key();
            key == Qt::Key_Tab || key == Qt::Key_Backtab) {
            gatherTabStops(*window_);
        }
    }
    return QObject::eventFilter(watched, event);
}

void Accessibility::accessibilityActiveChanged(bool active) {
    readerIsActive_ = active;
    awaitPause();
}

/// Only the slowest play leaves time to say each message.
void Accessibility::awaitPause() {
    const Playback& playback = session_.playback();
    if (readerIsActive_ && (!playback.isPlaying() || playback.speed() == 0)) {
        pause_.start();
    } else {
        pause_.stop();
    }
}

void Accessibility::speak() {
    for (MessageStrip* strip : window_->findChildren<MessageStrip*>()) {
        if (strip->isVisible() &&
            std::exchange(spoken_, strip->accessibleName()) != strip->accessibleName()) {
            announce(*strip);
            emit announced(spoken_);
        }
    }
}

} // namespace neuronlab
