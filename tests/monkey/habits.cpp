#include "tests/monkey/habits.h"

#include "tests/monkey/answers.h"
#include "tests/monkey/replay.h"
#include "tests/monkey/words.h"
#include "tests/ui/lab.h"
#include "ui/authoring/text_pane.h"
#include "ui/lessons/student_dialog.h"
#include "ui/presenting/pointer_layer.h"
#include "ui/presenting/presenter.h"
#include "ui/views/view.h"
#include "ui/widgets/number_field.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QMenu>
#include <QProgressBar>
#include <QSlider>
#include <QTest>

#include <gtest/gtest.h>

namespace neuronlab {
namespace {

bool isAnything(QWidget* /*widget*/) {
    return true;
}

bool isPicture(QWidget* widget) {
    return is<View>(widget) || is<QAbstractScrollArea>(widget) || is<PointerLayer>(widget);
}

bool hover(Seat& seat) {
    return seat.pointAt(seat.dice.oneIn(2) ? isAnything : isPicture) != nullptr;
}

bool clickAnywhere(Seat& seat) {
    return seat.clickOn(isAnything);
}

bool clickButton(Seat& seat) {
    // The tabs have a habit of their own. Here they would end every visit after a few actions.
    return seat.clickOn([](QWidget* widget) {
        return is<QAbstractButton>(widget) &&
               !called({"Experiment", "Compare", "Lessons", "Present"})(widget);
    });
}

bool clickInView(Seat& seat) {
    if (seat.pointAt(isPicture) == nullptr) {
        return false;
    }
    const auto button = seat.dice.among({Qt::LeftButton, Qt::LeftButton, Qt::RightButton});
    const auto modifier =
        seat.dice.among({Qt::NoModifier, Qt::NoModifier, Qt::NoModifier, Qt::ShiftModifier,
                         Qt::ControlModifier, Qt::AltModifier});
    for (int clicks = seat.dice.among({1, 1, 2}); clicks > 0; --clicks) {
        seat.hands.press(button, modifier);
        seat.hands.release();
    }
    return true;
}

bool wheel(Seat& seat) {
    if (seat.pointAt(seat.dice.among({isAnything, isPicture, is<NumberField>})) == nullptr) {
        return false;
    }
    seat.hands.wheel(seat.dice.among({120, -120, 360, -360, 15, -2400}),
                     seat.dice.among({Qt::NoModifier, Qt::ShiftModifier, Qt::ControlModifier}));
    return true;
}

bool anyKey(Seat& seat) {
    if (seat.dice.oneIn(40)) {
        const QList<QKeySequence> keys = seat.dice.among(seat.window().actions())->shortcuts();
        return !keys.isEmpty() && seat.pressKey(seat.dice.among(keys)[0]);
    }
    const Qt::Key key = seat.dice.among(
        {Qt::Key_Tab,    Qt::Key_Tab,   Qt::Key_Tab,    Qt::Key_Backtab,   Qt::Key_Left,
         Qt::Key_Right,  Qt::Key_Right, Qt::Key_Up,     Qt::Key_Up,        Qt::Key_Down,
         Qt::Key_Down,   Qt::Key_Home,  Qt::Key_End,    Qt::Key_PageUp,    Qt::Key_PageDown,
         Qt::Key_Return, Qt::Key_F2,    Qt::Key_Escape, Qt::Key_Backspace, Qt::Key_Delete,
         Qt::Key_Insert, Qt::Key_Plus,  Qt::Key_Minus,  Qt::Key_1,         Qt::Key_2,
         Qt::Key_E,      Qt::Key_M,     Qt::Key_N,      Qt::Key_B,         Qt::Key_V,
         Qt::Key_D,      Qt::Key_S,     Qt::Key_Z,      Qt::Key_C,         Qt::Key_U,
         Qt::Key_X,      Qt::Key_F8});
    return seat.pressKey(
        QKeyCombination(seat.dice.oneIn(8) ? Qt::ShiftModifier : Qt::NoModifier, key));
}

bool play(Seat& seat) {
    return (!seat.session().playback().isPlaying() || seat.dice.oneIn(3)) &&
           seat.pressKey(Qt::Key_Space);
}

bool undo(Seat& seat) {
    return seat.pressKey(Qt::CTRL | (seat.dice.oneIn(3) ? Qt::Key_Y : Qt::Key_Z));
}

/// The other hand is not idle meanwhile.
void dragAbout(Seat& seat, int reach) {
    seat.hands.press(seat.dice.oneIn(12) ? Qt::RightButton : Qt::LeftButton,
                     seat.dice.oneIn(8) ? Qt::ShiftModifier : Qt::NoModifier);
    for (int moves = seat.dice.between(1, 5); moves > 0; --moves) {
        seat.hands.moveBy({seat.dice.between(-reach, reach), seat.dice.between(-reach, reach)});
        if (seat.dice.oneIn(12)) {
            seat.dice.oneIn(3) ? undo(seat) : anyKey(seat);
        }
        if (seat.dice.oneIn(3)) {
            QApplication::processEvents();
        }
    }
    seat.hands.release();
}

bool scrub(Seat& seat) {
    if (seat.pointAt(called({"Timeline"})) == nullptr) {
        return false;
    }
    dragAbout(seat, 100);
    return true;
}

bool changeTab(Seat& seat) {
    if (seat.window().presenter().isOn()) {
        return seat.pressKey(Qt::Key_Escape) &&
               seat.pressKey(Qt::Key_Escape); // One may be a clicker's.
    }
    return seat.isClear() &&
           seat.pressKey(Qt::CTRL | seat.dice.among({Qt::Key_1, Qt::Key_2, Qt::Key_3}));
}

bool followLesson(Seat& seat) {
    return seat.clickOn(
        called({"Hint", "Show me", "Reset", "Skip", "Next", "Finish", "Previous", "Check",
                "Next step", "Next row", "Reveal", "Practise", "Try again", "This is my answer"}));
}

bool present(Seat& seat) {
    return seat.isClear() &&
           seat.pressKey(seat.dice.among<QKeyCombination>(
               {Qt::Key_F5, Qt::Key_F5, Qt::CTRL | Qt::Key_K, Qt::CTRL | Qt::Key_Right}));
}

bool resize(Seat& seat) {
    // Another zoom restyles every widget, which is slow, so half of the sizes keep it.
    const QSize size = seat.dice.oneIn(2)
                           ? QSize(seat.dice.between(1280, 2000), seat.dice.between(660, 760))
                           : QSize(seat.dice.between(900, 2000), seat.dice.between(500, 1100));
    seat.diary.note(std::to_string(size.width()) + " x " + std::to_string(size.height()));
    seat.resize(size);
    return true;
}

bool dropFile(Seat& seat) {
    if (!seat.isClear()) {
        return false;
    }
    const QString path = seat.folder.fileToOpen();
    seat.diary.note(QFileInfo(path).fileName().toStdString());
    dropOn(seat.window(), path);
    return true;
}

bool typeNumber(Seat& seat) {
    return seat.clickOn(is<NumberField>) && seat.type(anyNumber(seat.dice)) &&
           (seat.dice.oneIn(6) ||
            seat.pressKey(seat.dice.among({Qt::Key_Return, Qt::Key_Return, Qt::Key_Tab})));
}

bool chooseFrom(Seat& seat, const Aim& list) {
    if (!seat.clickOn(list)) {
        return false;
    }
    seat.chooseRow();
    return true;
}

bool choose(Seat& seat) {
    return chooseFrom(seat, is<QComboBox>);
}

bool changeShape(Seat& seat) {
    return chooseFrom(seat, called({"Hidden layers"}));
}

bool pickFromMenu(Seat& seat) {
    QMenu* menu = seat.menu();
    return menu != nullptr &&
           pickAnyOf(seat.dice.oneIn(4) ? *QMenu::menuInAction(menu->actions().front()) : *menu,
                     seat);
}

/// Cells, or else what was last copied, which may be a link, with a letter gone or whole.
bool paste(Seat& seat) {
    QString text = QApplication::clipboard()->text();
    if (text.isEmpty() || seat.dice.oneIn(2)) {
        text = seat.folder.table().replace(',', '\t');
    } else if (seat.dice.oneIn(2)) {
        text.remove(seat.dice.between(0, static_cast<int>(text.size()) - 1), 1);
    }
    QApplication::clipboard()->setText(text);
    return seat.pressKey(Qt::CTRL | Qt::Key_V);
}

bool answerMostly(Seat& seat) {
    return answer(seat, !seat.dice.oneIn(4));
}

bool waitAMoment(Seat& seat) {
    seat.paints = false;
    QTest::qWait(seat.dice.among({1, 5, 20, 60}));
    return true;
}

bool closeWindow(Seat& seat) {
    if (!seat.isClear() || seat.dice.oneIn(2)) {
        return false;
    }
    seat.window().close();
    return true;
}

} // namespace

Habit anyHabit(Dice& dice) {
    constexpr bool leaves = true;
    static const std::vector<Habit> habits{
        {"hover", 200, hover},
        {"click anywhere", 30, clickAnywhere},
        {"click a button", 40, clickButton},
        {"click in a view", 70, clickInView},
        {"drag", 70, drag},
        {"scrub", 30, scrub},
        {"wheel", 110, wheel},
        {"key", 200, anyKey},
        {"play or pause", 50, play},
        {"undo or redo", 40, undo},
        {"type a number", 60, typeNumber},
        {"type text", 15, typeText},
        {"type lines", 60, typeLines},
        {"choose from a list", 20, choose},
        {"change the data", 5, changeData, leaves},
        {"change the shape", 5, changeShape},
        {"pick from a menu", 5, pickFromMenu, leaves},
        {"change the tab", 5, changeTab, leaves},
        {"follow a lesson", 30, followLesson},
        {"answer a question", 40, answerMostly},
        {"present", 1, present, leaves},
        {"resize", 1, resize},
        {"drop a file", 3, dropFile, leaves},
        {"paste", 1, paste, leaves},
        {"wait a moment", 5, waitAMoment},
        {"rest and compare", 3, rest},
        {"close the window", 1, closeWindow, leaves},
    };
    while (true) {
        if (const Habit habit = dice.among(habits); dice.between(1, 200) <= habit.weight) {
            return habit;
        }
    }
}

bool drag(Seat& seat) {
    if (seat.pointAt(seat.dice.among(
            {isPicture, isPicture, is<NumberField>, is<QAbstractSlider>})) == nullptr) {
        return false;
    }
    dragAbout(seat, seat.dice.among({10, 60, 60, 2000}));
    return true;
}

bool typeText(Seat& seat) {
    if (!seat.clickOn(is<QLineEdit>) && !is<QLineEdit>(QApplication::focusWidget())) {
        return false;
    }
    seat.hands.key(Qt::CTRL | Qt::Key_A);
    return seat.type(anyLine(seat.dice) + seat.dice.among({"\n", "\n", ""}));
}

/// Into a lesson's text, a matrix's box or a scene's notes.
bool typeLines(Seat& seat) {
    Dice& dice = seat.dice;
    if (!seat.clickOn(is<QPlainTextEdit>)) {
        return false;
    }
    if (!is<TextPane>(QApplication::focusWidget())) {
        seat.hands.key(dice.oneIn(4) ? Qt::Key_End : Qt::CTRL | Qt::Key_A);
        return seat.type(dice.oneIn(3) ? anyLine(dice)
                                       : anyMatrix(dice, {dice.between(1, 3), dice.between(1, 3)}));
    }
    seat.hands.key(Qt::Key_End);
    if (dice.oneIn(4)) {
        return seat.pressKey(Qt::SHIFT | Qt::Key_Home) && seat.pressKey(Qt::Key_Backspace);
    }
    return seat.type('\n' + anyLessonLine(dice));
}

bool changeData(Seat& seat) {
    return chooseFrom(seat, called({"Data"}));
}

bool dismiss(Seat& seat) {
    QWidget& front = seat.hands.front();
    seat.diary.note(front.windowTitle().toStdString());
    if (is<StudentDialog>(&front)) {
        for (QLineEdit* field : front.findChildren<QLineEdit*>()) {
            field->setText(field->isEnabled() ? anyNumber(seat.dice) : field->text());
        }
    }
    return (seat.dice.oneIn(2) && seat.clickOn(is<QAbstractButton>)) ||
           seat.pressKey(seat.dice.among({Qt::Key_Return, Qt::Key_Escape}));
}

bool answerChooser(Seat& seat) {
    const QFileDialog* chooser = seat.hands.chooser();
    if (chooser == nullptr) {
        return false; // A message has just opened over it.
    }
    return seat.nameFile(
        seat.dice.oneIn(5)                                 ? QString()
        : chooser->fileMode() == QFileDialog::Directory    ? seat.folder.path() + "/output"
        : chooser->acceptMode() == QFileDialog::AcceptSave ? seat.folder.nameToSave()
                                                           : seat.folder.fileToOpen());
}

bool pickAnyOf(QMenu& menu, Seat& seat) {
    emit menu.aboutToShow();
    if (menu.isEmpty()) {
        return false;
    }
    QAction* entry = seat.dice.among(menu.actions());
    QMenu* inner = QMenu::menuInAction(entry);
    return inner == nullptr ? seat.trigger(*entry) : entry->isEnabled() && pickAnyOf(*inner, seat);
}

bool rest(Seat& seat) {
    seat.paints = false;
    const bool wasPatient = std::exchange(seat.isPatient, true);
    seat.waitFor([&] {
        // A job that was asked for at random, such as a minute's animation, is not sat through.
        if (!wasPatient && !seat.isClear() && !seat.all(is<QProgressBar>).empty()) {
            seat.hands.key(Qt::Key_Escape);
        }
        seat.session().setPlaying(false);
        // On a slow machine a frame is late enough to be cancelled, and is then not made unasked.
        if (const auto& delay = seat.session().delay();
            delay && delay->kind == Delay::Kind::Stopped) {
            seat.session().resume();
        }
        return seat.session().isAtRest() && !seat.hasJob();
    });
    seat.isPatient = wasPatient;
    const Session& session = seat.session();
    EXPECT_FALSE(session.isHeld()) << "Training waits for a hand that has let go";
    for (int widgets = expectAsReplayed(session, seat.window()); widgets > 0; --widgets) {
        seat.diary.saw("widget compared");
    }
    seat.diary.saw(session.isRacing() ? "race compared" : "run compared");
    seat.paints = true;
    seat.window().repaint();
    return true;
}

} // namespace neuronlab
