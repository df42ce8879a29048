#include "ui/presenting/clicker.h"

#include "core/analysis/frames/frame.h"
#include "ui/presenting/pointer_layer.h"
#include "ui/presenting/presenter.h"
#include "ui/widgets/blank_screen.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/toast.h"

#include <QAction>
#include <QApplication>
#include <QKeyEvent>
#include <QLineEdit>

namespace neuronlab {
namespace {

// Linux's codes for the keys that systemd's 60-keyboard.hwdb makes of the R400's two lower buttons.
constexpr quint32 presentationCode = 425;
constexpr quint32 displayToggleCode = 431;

constexpr qint64 secondEscapeMilliseconds = 4000;

/// Qt has no name for these. XKB adds 8 to a code, and newer layouts give it a symbol too.
bool hasLinuxCode(const QKeyEvent& event, quint32 code) {
    constexpr quint32 firstSymbol = 0x10081000;
    const bool isUnnamed = event.key() == 0 || event.key() == Qt::Key_unknown;
    return isUnnamed &&
           (event.nativeVirtualKey() == firstSymbol + code || event.nativeScanCode() == code + 8);
}

} // namespace

Clicker::Clicker(const Parts& parts, QWidget* window)
    : QObject(window), parts_(parts), window_(window) {
    connect(&parts.presenter, &Presenter::changed, this, &Clicker::follow);
    connect(&parts.presenter, &Presenter::turned, this, [this] {
        hasTabbed_ = false;
        sinceEscape_.invalidate();
    });
}

bool Clicker::isPresentationKey(const QKeyEvent& event) {
    return hasLinuxCode(event, presentationCode);
}

void Clicker::follow() {
    if (std::exchange(isOn_, parts_.presenter.isOn()) != parts_.presenter.isOn()) {
        isInUse_ = hasTabbed_ = lastWasEscape_ = false;
        sinceEscape_.invalidate();
        pressedAt_.reset();
        isOn_ ? qApp->installEventFilter(this) : qApp->removeEventFilter(this);
    }
}

std::optional<Clicker::Meaning> Clicker::meaningOf(const QKeyEvent& event) const {
    const QWidget* focused = QApplication::focusWidget();
    const auto* field = qobject_cast<const QLineEdit*>(focused);
    // A click on a number opens it for typing, which must not cost the clicker its keys.
    const bool isTyping =
        field != nullptr &&
        (field->isModified() || qobject_cast<NumberField*>(field->parent()) == nullptr);
    const bool hasArrows = !hasTabbed_ && (field == nullptr || !field->isModified());
    const Qt::KeyboardModifiers modifiers = event.modifiers() & ~Qt::KeypadModifier;
    const bool isShifted = modifiers == Qt::ShiftModifier;
    const auto when = [](bool holds, Meaning meaning) {
        return holds ? std::optional(meaning) : std::nullopt;
    };
    if (modifiers != Qt::NoModifier && !isShifted) {
        return std::nullopt;
    }
    switch (event.key()) {
    case Qt::Key_PageDown:
        return Meaning::Onward;
    case Qt::Key_PageUp:
        return Meaning::Backward;
    case Qt::Key_Right:
    case Qt::Key_Down:
        return when(hasArrows, isShifted ? Meaning::StepOn : Meaning::Onward);
    case Qt::Key_Left:
    case Qt::Key_Up:
        return when(hasArrows, isShifted ? Meaning::StepBack : Meaning::Backward);
    case Qt::Key_F5:
    case Qt::Key_MediaPlay:
    case Qt::Key_MediaTogglePlayPause:
        return Meaning::Play;
    case Qt::Key_Escape:
        return when(field == nullptr, Meaning::Escape);
    case Qt::Key_Period:
    case Qt::Key_B:
        return when(!isTyping, Meaning::Blank);
    default:
        return isPresentationKey(event)
                   ? Meaning::Play
                   : when(hasLinuxCode(event, displayToggleCode), Meaning::Blank);
    }
}

/// X11 repeats a key by a release and a press at one time. On a busy machine Qt misses some pairs.
bool Clicker::isRepeat(const QKeyEvent& event) const {
    return event.isAutoRepeat() ||
           (event.timestamp() != 0 && released_ == std::pair(event.key(), event.timestamp()));
}

bool Clicker::eventFilter(QObject* watched, QEvent* event) {
    const QEvent::Type type = event->type();
    hasTabbed_ &= type != QEvent::MouseButtonPress;
    if (type == QEvent::KeyRelease) {
        const auto& release = *static_cast<QKeyEvent*>(event);
        released_ = {release.key(), release.timestamp()};
    }
    if ((type != QEvent::KeyPress && type != QEvent::ShortcutOverride) ||
        !watched->isWidgetType()) {
        return false;
    }
    const auto& key = *static_cast<QKeyEvent*>(event);
    const bool isOurs = static_cast<QWidget*>(watched)->window() == window_ &&
                        QApplication::activePopupWidget() == nullptr &&
                        qobject_cast<BlankScreen*>(watched) == nullptr;
    hasTabbed_ |= isOurs && (key.key() == Qt::Key_Tab || key.key() == Qt::Key_Backtab);
    const std::optional<Meaning> meaning = isOurs ? meaningOf(key) : std::nullopt;
    if (!meaning) { // The button goes on to its other key, whoever has taken this one.
        lastWasEscape_ &= key.key() != Qt::Key_F5;
        pressedAt_.reset();
        sinceEscape_.invalidate();
        return false;
    }
    event->accept(); // So that it is no shortcut.
    if (type == QEvent::KeyPress && isRepeat(key)) {
        hold(*meaning);
    } else if (type == QEvent::KeyPress) {
        isInUse_ |=
            key.key() == Qt::Key_PageDown || key.key() == Qt::Key_PageUp || key.key() == Qt::Key_F5;
        press(*meaning);
    }
    return true;
}

void Clicker::press(Meaning meaning) {
    NumberField::finishTyping();
    pressedAt_ = parts_.presenter.place();
    if (meaning != Meaning::Escape) {
        sinceEscape_.invalidate();
    }
    switch (meaning) {
    case Meaning::Onward:
        parts_.presenter.onward();
        break;
    case Meaning::Backward:
        parts_.presenter.backward();
        break;
    case Meaning::StepOn:
    case Meaning::StepBack:
        parts_.session.move(meaning == Meaning::StepOn ? Move::StepOn : Move::StepBack);
        break;
    case Meaning::Play:
        lastWasEscape_ = false;
        parts_.play.trigger();
        break;
    case Meaning::Escape:
        escape();
        break;
    case Meaning::Blank:
        parts_.blank.trigger();
        break;
    }
}

/// Holding a key turns one scene. With no scenes it repeats, as any key does.
void Clicker::hold(Meaning meaning) {
    const bool turns = meaning == Meaning::Onward || meaning == Meaning::Backward;
    if (turns && parts_.presenter.titles().size() > 1) {
        if (const std::optional<int> from = std::exchange(pressedAt_, std::nullopt)) {
            parts_.presenter.turnTo(*from + (meaning == Meaning::Onward ? 1 : -1));
        }
    } else if (turns || meaning == Meaning::StepOn || meaning == Meaning::StepBack) {
        press(meaning);
    }
}

void Clicker::escape() {
    Session& session = parts_.session;
    const bool isSecond =
        sinceEscape_.isValid() && sinceEscape_.elapsed() < secondEscapeMilliseconds;
    sinceEscape_.invalidate();
    if (parts_.pointer.putAway() || parts_.presenter.stopFollowing() ||
        parts_.presenter.closeNeuron()) {
        lastWasEscape_ = false;
        return;
    }
    const bool mayBeTheButton = isInUse_ || parts_.presenter.titles().size() > 1;
    if (mayBeTheButton && !isSecond) {
        playedFrom_ = session.isPlaying() || session.frame() == nullptr
                          ? std::nullopt
                          : std::optional(session.frame()->cursor());
        sinceEscape_.start();
        parts_.play.trigger();
        if (std::exchange(lastWasEscape_, true)) { // With no F5 between, it is a keyboard's.
            Toast::say(*window_, tr("Esc plays or pauses, as on a clicker. A second Esc leaves."));
        }
    } else if (isSecond && playedFrom_) {
        parts_.presenter.leaveAt(*playedFrom_); // The first was not meant to play.
    } else {
        parts_.presenter.leave();
    }
}

} // namespace neuronlab
