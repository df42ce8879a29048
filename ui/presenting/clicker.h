// The keys that presenters' remote controls send, while presenting.
#pragma once

#include "core/training/cursor.h"

#include <QElapsedTimer>
#include <QObject>

#include <optional>

class QAction;
class QKeyEvent;

namespace neuronlab {

class PointerLayer;
class Presenter;
class Session;

/// Logitech's R400 and its kin send PageDown, PageUp, a full stop, and F5 and Esc in turn from one
/// button. Others send the arrows. Such a button never sends Esc twice running, so that leaves.
class Clicker : public QObject {
    Q_OBJECT

public:
    struct Parts {
        Session& session;
        Presenter& presenter;
        PointerLayer& pointer;
        QAction& play;
        QAction& blank;
    };

    Clicker(const Parts& parts, QWidget* window);

    /// Whether it is the key for presenting that Linux makes of the R400's button.
    static bool isPresentationKey(const QKeyEvent& event);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    enum class Meaning { Onward, Backward, StepOn, StepBack, Play, Escape, Blank };

    void follow();
    std::optional<Meaning> meaningOf(const QKeyEvent& event) const;
    bool isRepeat(const QKeyEvent& event) const;
    void press(Meaning meaning);
    void hold(Meaning meaning);
    void escape();

    Parts parts_;
    QWidget* window_;
    bool isOn_ = false;
    bool isInUse_ = false;         ///< A key has come that such a button's clicker has.
    bool hasTabbed_ = false;       ///< The arrows belong to the control that Tab has reached.
    bool lastWasEscape_ = false;   ///< Of F5 and Esc.
    std::optional<int> pressedAt_; ///< The place where the key went down, until holding it turns.
    std::optional<Cursor> playedFrom_; ///< If the last key was an Esc that began to play.
    QElapsedTimer sinceEscape_;        ///< Valid while nothing has come after that Esc.
    std::pair<int, quint64> released_; ///< The last key to come up, and when.
};

} // namespace neuronlab
