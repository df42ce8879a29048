// The monkey's place: a window before it, hands that can aim, and its dice, folder and diary.
#pragma once

#include "tests/monkey/aims.h"
#include "tests/monkey/diary.h"
#include "tests/monkey/folder.h"
#include "tests/monkey/hands.h"
#include "ui/window/desk.h"

class QAction;
class QMenu;

namespace neuronlab {

class Seat : public QObject {
public:
    Seat(std::uint64_t seed, Diary& kept, const QString& language);
    ~Seat() override;

    Dice dice;
    Diary& diary;
    Folder folder{dice};
    Hands hands{[this]() -> QWidget& { return window(); }};

    /// Painting costs more than all else, so most paints are skipped, as on a screen that lags.
    bool paints = true;

    /// Otherwise a wait is given up after a moment, and the next move meets whatever there is.
    bool isPatient = false;

    MainWindow& window() const { return desk_->window(); }
    Session& session() const { return desk_->session(); }
    bool isClear() const { return &hands.front() == &window(); }

    /// In place of the one that there is, closed or not.
    void openWindow(const QString& language);

    /// Lets a language that was chosen take effect. Gives whether the window is another than at
    /// the last call.
    bool hasNewWindow();

    /// As a person does it, who may make it larger than the screen.
    void resize(QSize size) const;

    void waitFor(const std::function<bool()>& done) const;
    bool hasJob() const;

    /// Until the window has answered and its jobs are over.
    void settle() const;

    /// Those in front, in their order.
    std::vector<QWidget*> all(const Aim& aim) const;

    // These give false or null if there is nothing to do it to.

    /// Puts the mouse anywhere on one that is in sight.
    QWidget* pointAt(const Aim& aim);
    bool clickOn(const Aim& aim);

    /// Scrolls to one, and clicks its middle.
    bool press(const Aim& aim);
    bool pressKey(QKeyCombination keys);
    bool type(const QString& text);

    /// In the list that a click has opened: this row, or any.
    bool chooseRow(std::optional<int> wanted = {});

    /// The menu that holds all others.
    QMenu* menu() const;
    bool trigger(QAction& entry);

    /// The one place that types into a file chooser, and only a whole path inside the folder.
    bool nameFile(const QString& path);

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;

private:
    void moveTo(const QWidget& widget, QPoint at);
    void endInnerLoop();

    QTimer rescuer_;
    std::unique_ptr<Desk> desk_;
    QPointer<QWidget> known_;
};

} // namespace neuronlab
