// Faults that the monkey found, each in the few actions that it takes.
#include "core/io/exports/exports.h"
#include "core/io/lessons/lesson_file.h"
#include "core/teaching/lab/typed_exercise.h"
#include "core/training/timeline.h"
#include "tests/monkey/hands.h"
#include "tests/monkey/monkey.h"
#include "tests/ui/lab.h"
#include "tests/ui/style/speaking.h"
#include "ui/dialogs/dialog.h"
#include "ui/lessons/tutor.h"
#include "ui/platform/files.h"
#include "ui/presenting/scene_store.h"
#include "ui/style/theme.h"
#include "ui/views/network/network_view.h"
#include "ui/views/neuron/neuron_view.h"
#include "ui/views/rows/rows_view.h"
#include "ui/widgets/blanks.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/slider.h"

#include <QApplication>
#include <QBoxLayout>
#include <QComboBox>
#include <QContextMenuEvent>
#include <QFile>
#include <QLineEdit>
#include <QListWidget>
#include <QTableView>
#include <QTemporaryDir>
#include <QTest>

#include <gmock/gmock.h>

namespace neuronlab {
namespace {

using testing::AllOf;
using testing::Each;
using testing::Ne;
using testing::SizeIs;

void interrupt(Lab& lab, Hands& hands) {
    Dialog::tell(&lab.window, "Meanwhile", "A dialog opens.");
    hands.release();
    lab.click("Close");
}

TEST(ADialogDuringADrag, LetsTrainingGoOn) {
    Lab lab("and", "weights=0,0");
    Hands hands(lab.window);
    for (const QWidget* widget : {&lab.the("weight1"), &lab.the("Decision boundary")}) {
        hands.moveTo(*widget, widget->rect().center());
        hands.press();
        ASSERT_TRUE(lab.session.isHeld());
        interrupt(lab, hands);
        EXPECT_FALSE(lab.session.isHeld());
    }
}

TEST(ADialogDuringADrag, LetsTheTimelineFollowTheRun) {
    Lab lab;
    Hands hands(lab.window);
    const auto& timeline = lab.the<Slider>("Timeline");
    hands.moveTo(timeline, timeline.rect().center());
    hands.press();
    interrupt(lab, hands);
    lab.click("Step");
    EXPECT_EQ(timeline.value(), 1);
}

TEST(AViewThatShrinksWhileItShowsAField, LeavesNoFieldBehind) {
    Session session(experimentOf("xor", "hidden=1"));
    QWidget window;
    auto* below = new QWidget;
    // Connected before the view is, so that the layout is pending when the view gets the frame.
    QObject::connect(&session, &Session::presented, below, [below](const FramePtr& frame) {
        below->setFixedHeight(frame->state.network.layers[0].size == 2 ? 480 : 0);
    });
    auto* column = new QVBoxLayout(&window);
    column->addWidget(new NetworkView(session), 1);
    column->addWidget(below);
    window.setFixedSize(900, 600);
    window.show();
    waitUntil([&] { return session.isAtRest(); });
    session.edit(Hidden{{2}}, "Add a neuron");
    waitUntil([&] { return session.isAtRest(); });
    const QList<NumberField*> fields = window.findChildren<NumberField*>();
    ASSERT_GT(fields.size(), 3);
    for (const NumberField* field : fields) {
        EXPECT_FALSE(field->isHidden() && field->isVisible())
            << field->accessibleName().toStdString();
    }
}

TEST(AViewThatIsResizedWithinItsFirstFrame, ShowsThatFrame) {
    Session session(experimentOf("and", "weights=2,3"));
    QWidget window;
    auto* view = new NeuronView(session);
    view->setParent(&window);
    view->resize(900, 600);
    window.show();
    // The view hides its list of neurons first of all, which stands in for a pending layout here.
    struct Resizer : QObject {
        bool eventFilter(QObject* watched, QEvent* event) override {
            if (event->type() == QEvent::HideToParent) {
                watched->removeEventFilter(this);
                view->resize(880, 400);
                hasResized = true;
            }
            return false;
        }

        QWidget* view = nullptr;
        bool hasResized = false;
    } resizer;
    resizer.view = view;
    for (QWidget* box : view->findChildren<QComboBox*>()) {
        box->installEventFilter(&resizer);
    }
    waitUntil([&] { return session.isAtRest(); });
    EXPECT_TRUE(resizer.hasResized);
    EXPECT_EQ(view->findChild<NumberField*>("weight2")->value(), 3);
}

TEST(ARowOfTheDataBefore, IsNotTried) {
    Lab lab("majority");
    lab.choose("Data", "AND gate");
    lab.session.changeViewRequest(
        [](ViewRequest& viewRequest) { viewRequest.probe = Probe{.row = 7}; });
    EXPECT_FALSE(lab.frame().probing);
    EXPECT_FALSE(lab.session.scene().probe);
}

TEST(ALoneNumberWithADecimalComma, IsOneNumberOfAMatrixInSpanish) {
    EXPECT_EQ(matrixIn("0,9", ""), (Matrix{{0, 9}}));
    const Speaking speaking("es");
    EXPECT_EQ(matrixIn("0,9", ""), (Matrix{{0.9}}));
    EXPECT_EQ(matrixIn("0,5\n-1,25", ""), (Matrix{{0.5}, {-1.25}}));
    EXPECT_EQ(matrixIn("[[0,5, 2], [1, 0,25]]", ""), (Matrix{{0.5, 2}, {1, 0.25}}));
    EXPECT_EQ(matrixIn("1,0,1", ""), (Matrix{{1, 0, 1}}));
    EXPECT_EQ(matrixIn("0.5,2", ""), (Matrix{{0.5, 2}}));
    EXPECT_EQ(matrixIn("0,1 0,2; 0,3 0.4", ""), (Matrix{{0.1, 0.2}, {0.3, 0.4}}));
}

TEST(TheMenuOfTheRows, GoesWithItsViewWhenASceneTurns) {
    Session session(experimentOf("and"));
    const QPointer view = new RowsView(session);
    view->show();
    waitUntil([&] { return session.isAtRest(); });
    qsizetype entries = 0;
    QTimer::singleShot(0, view, [&] {
        const QWidget* menu = QApplication::activePopupWidget();
        entries = menu != nullptr ? menu->actions().size() : 0;
        view->deleteLater();
    });
    QContextMenuEvent click(QContextMenuEvent::Mouse, {9, 9}, {9, 9});
    QApplication::sendEvent(view->findChild<QTableView*>()->viewport(), &click);
    waitUntil([&] { return view.isNull(); });
    EXPECT_EQ(entries, 3);
    EXPECT_EQ(QApplication::activePopupWidget(), nullptr);
}

std::unique_ptr<Lab> labWithQuestions() {
    auto lab = std::make_unique<Lab>();
    lab->window.tutor().begin(*std::ranges::find(course(), "review", &Lesson::id), {}, 0);
    waitUntil([&] { return lab->window.findChild<Blanks*>() != nullptr; });
    return lab;
}

TEST(AFieldThatHasTheFocusInAClosedWindow, IsLeftBeforeTheWindowIsTakenApart) {
    auto lab = labWithQuestions();
    auto* blanks = lab->window.findChild<Blanks*>();
    auto* field = blanks->findChild<QLineEdit*>();
    lab->window.activateWindow(); // This takes effect only later.
    lab->window.close();
    QApplication::processEvents();
    field->setFocus();
    ASSERT_TRUE(field->hasFocus());
    QTest::keyClick(field, Qt::Key_N);

    bool wasWhole = false;
    QObject::connect(blanks, &Blanks::fieldLeft,
                     [&] { wasWhole = qobject_cast<MainWindow*>(blanks->window()) != nullptr; });
    lab.reset();
    EXPECT_TRUE(wasWhole);
}

TEST(APageThatWasJustLeft, GoesWithTheWindow) {
    auto lab = labWithQuestions();
    const QPointer blanks = lab->window.findChild<Blanks*>();
    lab->window.tutor().showList();
    lab.reset();
    EXPECT_TRUE(blanks.isNull());
}

TEST(ASceneNameThatIsBeingTyped, IsKeptBeforeAButtonActs) {
    for (const auto& [button, row] : {std::pair{"Rename", 1}, {"Move up", 0}}) {
        SCOPED_TRACE(button);
        Lab lab;
        lab.press(Qt::Key_K, Qt::ControlModifier);
        lab.press(Qt::Key_Right);
        lab.pick({"Teach", "Scenes"});
        lab.click("Add what is on screen");
        const Hands hands(lab.window);
        hands.activate();
        lab.click("Rename");
        hands.type("Monday");
        lab.click(button);
        EXPECT_EQ(lab.the<QListWidget>().item(row)->text(), "Monday");
        QFile::remove(SceneStore::path());
    }
}

TEST(ANumberThatIsBeingTyped, GoesWithItsInputWhenTheDataHaveFewer) {
    const QTemporaryDir folder;
    writeTextFile(folder.filePath("three.csv"), "a,b,c,y\n1,2,3,p\n2,5,1,q\n4,0,2,p\n");
    writeTextFile(folder.filePath("two.csv"), "a,b,y\n1,2,p\n2,5,q\n4,0,p\n");
    for (const char* field : {"input3", "weight3"}) {
        SCOPED_TRACE(field);
        Lab lab;
        lab.drop(folder.filePath("three.csv"));
        const Hands hands(lab.window);
        hands.activate();
        lab.click(field);
        hands.type("7");
        lab.drop(folder.filePath("two.csv"));
        EXPECT_THAT(lab.parameters(), AllOf(SizeIs(3), Each(Ne(7))));
        EXPECT_FALSE(lab.frame().probing);
    }
}

TEST(ASecondLecture, IsSavedAsANewFileWhileTheFirstIsEmpty) {
    const auto plan = [](Seat& seat) {
        using namespace steps;
        const QString file = seat.folder.emptyOutput() + "/second.lesson";
        return inTurn({pick("&Scenes…"), click("New lecture…"), type(called({"Name"}), "Second"),
                       click("Keep"), click("Add what is on screen"), click("Save as a file…"),
                       name(file), written("lecture", file)});
    };
    Diary diary(1);
    EXPECT_NO_THROW(Monkey(1, diary, "en").runCarefully({"SecondLecture", 1, plan}));
}

TEST(AChoosersMessage, IsAnsweredThoughADialogOpensOverIt) {
    Diary diary(1);
    Seat seat(1, diary, "en");
    seat.hasNewWindow();
    diary.begin("name a missing file");
    files().askToOpen(&seat.window(), {}, {}, [](const QString&) { ADD_FAILURE(); });
    bool wasOver = false;
    QTimer::singleShot(0, &seat.window(), [&] {
        wasOver = QApplication::activeModalWidget()->inherits("QMessageBox");
        Dialog::tell(&seat.window(), "Meanwhile", "A job has ended.");
    });
    EXPECT_TRUE(seat.nameFile(seat.folder.path() + "/missing.csv"));
    EXPECT_TRUE(wasOver);
    EXPECT_EQ(QApplication::activeModalWidget(), nullptr);
}

TEST(AWindowWithNoRoom, ComesBackAsItWas) {
    for (const char* settings : {"", "hidden=2"}) {
        for (const QKeyCombination keys : {Qt::CTRL | Qt::Key_1, Qt::CTRL | Qt::Key_2,
                                           Qt::CTRL | Qt::Key_3, QKeyCombination(Qt::Key_F5)}) {
            Lab lab(experimentOf("xor", settings));
            lab.press(keys.key(), keys.keyboardModifiers());
            lab.frame();
            const QSize size = lab.window.size();
            const double zoom = theme().zoom;
            lab.window.setMinimumSize(1, 1); // As in a browser.
            for (const QSize tiny : {QSize(1, 1), QSize(1200, 20), QSize(40, 700), size}) {
                lab.window.resize(tiny);
                lab.frame();
                EXPECT_FALSE(lab.window.grab().isNull());
                EXPECT_GT(theme().px(2), 0);
            }
            EXPECT_EQ(theme().zoom, zoom);
        }
    }
}

} // namespace
} // namespace neuronlab
