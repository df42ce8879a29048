// The monkey's actions.
#include "core/base/number_text.h"
#include "tests/monkey/monkey.h"
#include "ui/dialogs/dialog.h"
#include "ui/lessons/student_dialog.h"
#include "ui/lessons/tutor.h"
#include "ui/presenting/presenter.h"
#include "ui/style/text.h"
#include "ui/views/view.h"
#include "ui/widgets/blanks.h"
#include "ui/widgets/number_field.h"

#include <QApplication>
#include <QClipboard>
#include <QComboBox>
#include <QFileDialog>
#include <QLineEdit>
#include <QListView>
#include <QMenuBar>
#include <QSlider>
#include <QTest>

namespace neuronlab {
namespace {

template <class Widget>
bool is(QWidget* widget) {
    return dynamic_cast<Widget*>(widget) != nullptr;
}

bool isAnything(QWidget* /*widget*/) {
    return true;
}

bool isPicture(QWidget* widget) {
    return is<View>(widget) || is<QAbstractScrollArea>(widget);
}

QString captionOf(const QWidget* widget) {
    const auto* button = qobject_cast<const QAbstractButton*>(widget);
    return button != nullptr && !button->text().isEmpty() ? button->text()
                                                          : widget->accessibleName();
}

auto called(const QStringList& names) {
    return [names](QWidget* widget) {
        return widget->focusPolicy() != Qt::NoFocus && names.contains(captionOf(widget));
    };
}

} // namespace

QWidget* Monkey::pointAt(const std::function<bool(QWidget*)>& suits) {
    std::vector<QWidget*> widgets = hands_->reachable();
    std::erase_if(widgets, std::not_fn(suits));
    while (!widgets.empty()) {
        const QPointer<QWidget> widget = dice_.among(widgets);
        const QRect seen = widget->visibleRegion().boundingRect();
        if (seen.isEmpty()) {
            std::erase(widgets, widget.data());
            continue;
        }
        const QPoint at{dice_.between(seen.left(), seen.right()),
                        dice_.between(seen.top(), seen.bottom())};
        diary_.note(QString("%1 \"%2\" at %3, %4")
                        .arg(widget->metaObject()->className(), captionOf(widget))
                        .arg(at.x())
                        .arg(at.y())
                        .toStdString());
        hands_->moveTo(*widget, at);
        return widget;
    }
    return nullptr;
}

bool Monkey::clickOn(const std::function<bool(QWidget*)>& suits) {
    if (pointAt(suits) == nullptr) {
        return false;
    }
    hands_->press();
    hands_->release();
    return true;
}

bool Monkey::pressKey(QKeyCombination keys) {
    diary_.note(QKeySequence(keys).toString().toStdString());
    hands_->key(keys);
    return true;
}

bool Monkey::hover() {
    return pointAt(dice_.oneIn(2) ? isAnything : isPicture) != nullptr;
}

bool Monkey::clickAnywhere() {
    return clickOn(isAnything);
}

bool Monkey::clickButton() {
    // The tabs have a habit of their own. Here they would end every visit after a few actions.
    return clickOn([](QWidget* widget) {
        return is<QAbstractButton>(widget) &&
               !called({"Experiment", "Compare", "Lessons", "Present"})(widget);
    });
}

bool Monkey::clickInView() {
    if (pointAt(isPicture) == nullptr) {
        return false;
    }
    const auto button = dice_.among({Qt::LeftButton, Qt::LeftButton, Qt::RightButton});
    const auto modifier = dice_.among({Qt::NoModifier, Qt::NoModifier, Qt::NoModifier,
                                       Qt::ShiftModifier, Qt::ControlModifier, Qt::AltModifier});
    for (int clicks = dice_.among({1, 1, 2}); clicks > 0; --clicks) {
        hands_->press(button, modifier);
        hands_->release();
    }
    return true;
}

/// The other hand is not idle meanwhile.
void Monkey::dragAbout(int reach) {
    hands_->press(dice_.oneIn(12) ? Qt::RightButton : Qt::LeftButton,
                  dice_.oneIn(8) ? Qt::ShiftModifier : Qt::NoModifier);
    for (int moves = dice_.between(1, 5); moves > 0; --moves) {
        hands_->moveBy({dice_.between(-reach, reach), dice_.between(-reach, reach)});
        if (dice_.oneIn(12)) {
            dice_.oneIn(3) ? undo() : anyKey();
        }
        if (dice_.oneIn(3)) {
            QApplication::processEvents();
        }
    }
    hands_->release();
}

bool Monkey::drag() {
    if (pointAt(dice_.among({isPicture, isPicture, is<NumberField>, is<QAbstractSlider>})) ==
        nullptr) {
        return false;
    }
    dragAbout(dice_.among({10, 60, 60, 2000}));
    return true;
}

bool Monkey::scrub() {
    if (pointAt(called({"Timeline"})) == nullptr) {
        return false;
    }
    dragAbout(100);
    return true;
}

bool Monkey::wheel() {
    if (pointAt(dice_.among({isAnything, isPicture, is<NumberField>})) == nullptr) {
        return false;
    }
    hands_->wheel(dice_.among({120, -120, 360, -360, 15, -2400}),
                  dice_.among({Qt::NoModifier, Qt::ShiftModifier, Qt::ControlModifier}));
    return true;
}

bool Monkey::anyKey() {
    if (dice_.oneIn(40)) {
        const QList<QKeySequence> keys = dice_.among(lab_->window.actions())->shortcuts();
        return !keys.isEmpty() && pressKey(dice_.among(keys)[0]);
    }
    const Qt::Key key = dice_.among(
        {Qt::Key_Tab,    Qt::Key_Tab,   Qt::Key_Tab,    Qt::Key_Backtab,   Qt::Key_Left,
         Qt::Key_Right,  Qt::Key_Right, Qt::Key_Up,     Qt::Key_Up,        Qt::Key_Down,
         Qt::Key_Down,   Qt::Key_Home,  Qt::Key_End,    Qt::Key_PageUp,    Qt::Key_PageDown,
         Qt::Key_Return, Qt::Key_F2,    Qt::Key_Escape, Qt::Key_Backspace, Qt::Key_Delete,
         Qt::Key_Insert, Qt::Key_Plus,  Qt::Key_Minus,  Qt::Key_1,         Qt::Key_2,
         Qt::Key_E,      Qt::Key_M,     Qt::Key_N,      Qt::Key_B,         Qt::Key_V,
         Qt::Key_D,      Qt::Key_S,     Qt::Key_Z,      Qt::Key_C,         Qt::Key_U});
    return pressKey(QKeyCombination(dice_.oneIn(8) ? Qt::ShiftModifier : Qt::NoModifier, key));
}

bool Monkey::play() {
    return (!lab_->session.playback().isPlaying() || dice_.oneIn(3)) && pressKey(Qt::Key_Space);
}

bool Monkey::undo() {
    return pressKey(Qt::CTRL | (dice_.oneIn(3) ? Qt::Key_Y : Qt::Key_Z));
}

QString Monkey::number() {
    if (dice_.oneIn(4)) {
        return dice_.among({"1e308",  "-1e308", "1e300", "1e154",      "1e-320",
                            "1e-300", "1e15",   "1e400", "-0",         "nan",
                            "inf",    "1,000",  "0,5",   "--1",        ".",
                            "0x10",   "255",    "999",   "4294967296", "0.30000000000000004"});
    }
    return dice_.among({"0", "1", "2", "3", "5", "12", "-1", "0.5", "0.1", "0.03", "-0.7", "0.9"});
}

bool Monkey::typeNumber() {
    if (!clickOn(is<NumberField>)) {
        return false;
    }
    const QString text = number();
    diary_.note(text.toStdString());
    hands_->type(text);
    return dice_.oneIn(6) || pressKey(dice_.among({Qt::Key_Return, Qt::Key_Return, Qt::Key_Tab}));
}

bool Monkey::typeText() {
    if (!clickOn(is<QLineEdit>) && !is<QLineEdit>(QApplication::focusWidget())) {
        return false;
    }
    QString text = dice_.oneIn(6) ? dice_.among({"<b>a&b", "%1 \"q\"", "# x: y", "\\"}) : number();
    for (int more = dice_.among({0, 0, 2, 9}); more > 0; --more) {
        text += ' ' + number();
    }
    diary_.note(text.toStdString());
    hands_->key(Qt::CTRL | Qt::Key_A);
    hands_->type(text);
    return pressKey(Qt::Key_Return);
}

bool Monkey::chooseFrom(const std::function<bool(QWidget*)>& suits) {
    if (!clickOn(suits)) {
        return false;
    }
    if (const auto* list = hands_->front().findChild<QListView*>({}, Qt::FindDirectChildrenOnly);
        list != nullptr && QApplication::activePopupWidget() != nullptr) {
        const int rows = list->model()->rowCount();
        const int row = dice_.between(0, std::max(0, rows - 1));
        diary_.note(list->model()->index(row, 0).data().toString().toStdString());
        hands_->key(Qt::Key_Home);
        for (int i = 0; i < row; ++i) {
            hands_->key(Qt::Key_Down);
        }
        hands_->key(Qt::Key_Return);
    }
    return true;
}

bool Monkey::choose() {
    return chooseFrom(is<QComboBox>);
}

bool Monkey::changeData() {
    return chooseFrom(called({"Data"}));
}

bool Monkey::changeShape() {
    return chooseFrom(called({"Hidden layers"}));
}

bool Monkey::pickFromMenu() {
    const auto* bar = lab_->window.findChild<QMenuBar*>();
    if (!isClear() || !bar->isVisible()) {
        return false;
    }
    const QList<QAction*> menus = QMenu::menuInAction(bar->actions().front())->actions();
    QAction* entry = dice_.oneIn(4) ? menus.front() : dice_.among(menus);
    while (QMenu* menu = QMenu::menuInAction(entry)) {
        emit menu->aboutToShow();
        entry = dice_.among(menu->actions());
    }
    if (entry->isSeparator() || !entry->isEnabled()) {
        return false;
    }
    diary_.note(entry->iconText().toStdString());
    paints_ = true; // For the figures.
    entry->trigger();
    return true;
}

bool Monkey::changeTab() {
    if (lab_->window.findChild<Presenter*>()->isOn()) {
        return pressKey(Qt::Key_Escape) && pressKey(Qt::Key_Escape); // One may be a clicker's.
    }
    return isClear() && pressKey(Qt::CTRL | dice_.among({Qt::Key_1, Qt::Key_2, Qt::Key_3}));
}

bool Monkey::followLesson() {
    return clickOn(called({"Hint", "Show me", "Reset", "Skip", "Next", "Finish", "Previous",
                           "Check", "Next step", "Next row", "Reveal", "Practise"}));
}

/// To the lesson's next forecast, or else to the practice view's three questions.
QStringList Monkey::rightAnswers() {
    const Tutor& tutor = lab_->window.tutor();
    const Frame& frame = *lab_->session.frame();
    std::vector<Question> questions;
    if (tutor.isTeaching() && tutor.attempt().openPrediction() != nullptr) {
        questions = tutor.attempt().openPrediction()->questions;
    } else if (frame.next && frame.state.network.isOneNeuron()) {
        const Subject subject{frame.state, *frame.examples, frame.notation};
        questions = {sumQuestion(subject, frame.shownRow), outputQuestion(subject, frame.shownRow),
                     weightsQuestion(subject, *frame.next)};
    }
    QStringList answers;
    for (const Question& question : questions) {
        for (const Blank& blank : question.blanks) {
            answers << qt(plainText(blank.value));
        }
    }
    return answers;
}

bool Monkey::answer() {
    const auto isBlank = [](QWidget* widget) {
        const auto* line = qobject_cast<QLineEdit*>(widget);
        return line != nullptr && !line->isReadOnly() && is<Blanks>(line->parentWidget()) &&
               line == line->parentWidget()->findChild<QLineEdit*>();
    };
    if (!clickOn(isBlank)) {
        return false;
    }
    for (const QString& right : rightAnswers()) {
        hands_->key(Qt::CTRL | Qt::Key_A);
        hands_->type(dice_.oneIn(8) ? number() : right);
        hands_->key(Qt::Key_Return);
    }
    return true;
}

bool Monkey::present() {
    return isClear() &&
           pressKey(dice_.among<QKeyCombination>(
               {Qt::Key_F5, Qt::Key_F5, Qt::CTRL | Qt::Key_K, Qt::CTRL | Qt::Key_Right}));
}

bool Monkey::resize() {
    // Another zoom restyles every widget, which is slow, so half of the sizes keep it.
    const QSize size = dice_.oneIn(2) ? QSize(dice_.between(1280, 2000), dice_.between(660, 760))
                                      : QSize(dice_.between(900, 2000), dice_.between(500, 1100));
    diary_.note(std::to_string(size.width()) + " x " + std::to_string(size.height()));
    lab_->window.resize(size);
    return true;
}

bool Monkey::dropFile() {
    if (!isClear()) {
        return false;
    }
    const QString path = folder_.fileToOpen();
    diary_.note(QFileInfo(path).fileName().toStdString());
    dropOn(lab_->window, path);
    return true;
}

bool Monkey::paste() {
    QApplication::clipboard()->setText(folder_.table().replace(',', '\t'));
    return pressKey(Qt::CTRL | Qt::Key_V);
}

bool Monkey::dismiss() {
    diary_.note(hands_->front().windowTitle().toStdString());
    if (is<StudentDialog>(&hands_->front())) {
        for (QLineEdit* field : hands_->front().findChildren<QLineEdit*>()) {
            field->setText(field->isEnabled() ? number() : field->text());
        }
    }
    if (is<Dialog>(&hands_->front())) {
        diary_.saw("dialog: " + hands_->front().windowTitle().section(' ', 0, 1).toStdString());
    }
    return (dice_.oneIn(2) && clickOn(is<QAbstractButton>)) ||
           pressKey(dice_.among({Qt::Key_Return, Qt::Key_Escape}));
}

/// The one place that types into a file chooser, and only a whole path inside the folder.
bool Monkey::nameFile() {
    const QPointer<QFileDialog> chooser = hands_->chooser();
    if (chooser == nullptr) {
        return false; // A message has just opened over it.
    }
    const bool saves = chooser->acceptMode() == QFileDialog::AcceptSave;
    const QString path = chooser->fileMode() == QFileDialog::Directory ? folder_.path()
                         : saves                                       ? folder_.nameToSave()
                                                                       : folder_.fileToOpen();
    diary_.note((chooser->windowTitle() + ": " + QFileInfo(path).fileName()).toStdString());
    connect(chooser, &QFileDialog::fileSelected, this, [this, saves](const QString& chosen) {
        if (!chosen.startsWith(folder_.path())) {
            std::abort(); // Before the window, which is told later, can write there.
        }
        diary_.saw(saves ? "file named to save" : "file named to open");
    });
    if (!dice_.oneIn(5)) {
        auto* name = chooser->findChild<QLineEdit*>("fileNameEdit");
        name->setText(path);
        QTest::keyClick(name, Qt::Key_Return);
    }
    if (chooser != nullptr && chooser->isVisible()) {
        chooser->reject();
    }
    return true;
}

} // namespace neuronlab
