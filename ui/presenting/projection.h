// Which screen presenting fills, and which has the notes.
#pragma once

#include <QObject>
#include <QPointer>
#include <QRect>

#include <memory>
#include <optional>

class QAction;
class QScreen;

namespace neuronlab {

class NotesWindow;
class Presenter;

/// Among screens of which the first is the primary one, and taken for the laptop's: the one for
/// the room. That is the window's own if it can be. There is none if all mirror the first.
std::optional<qsizetype> screenForTheRoom(const QList<QRect>& screens, qsizetype ofTheWindow);

class Projection : public QObject {
    Q_OBJECT

public:
    Projection(Presenter& presenter, QAction& swapScreens, QWidget* window);
    ~Projection() override;

    /// For when the presenter has changed.
    void follow();

private:
    void fill(QScreen* screen);
    void restore();

    struct Before {
        Qt::WindowStates state;
        QRect geometry;
        QPointer<QScreen> screen;
    };

    Presenter& presenter_;
    QAction& swapScreens_;
    QWidget* window_;
    std::optional<Before> before_; ///< Set while presenting.
    QPointer<QScreen> filled_;
    bool wantsNotes_ = false; ///< It stays so until presenting ends.
    bool isSwapped_ = false;
    std::unique_ptr<NotesWindow> notes_;
};

} // namespace neuronlab
