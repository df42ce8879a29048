// A lecture stays as it was prepared: its looks, its lists, its notes and its place.
#include "core/io/lessons/lesson_file.h"
#include "tests/ui/presenting/hall.h"
#include "ui/lessons/tutor.h"
#include "ui/plots/curve_chart.h"
#include "ui/presenting/notes_window.h"
#include "ui/presenting/projection.h"
#include "ui/views/sweep/sweep_view.h"

#include <QAction>
#include <QComboBox>
#include <QKeyEvent>
#include <QLabel>
#include <QLineEdit>
#include <QListWidget>
#include <QPlainTextEdit>
#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace neuronlab {
namespace {

using testing::Contains;
using testing::ElementsAre;
using PreparedScenes = Hall;

std::vector<Point> pinnedIn(Lab& lab) {
    const ChartContent& content = lab.the<CurveChart>("Error curve").content();
    const auto curve = std::ranges::find(content.curves, "pinned: rate 0.5", &Curve::label);
    return curve != content.curves.end() && content.logarithmic ? curve->points
                                                                : std::vector<Point>{};
}

void pinAndGoOn(Lab& lab) {
    lab.press(Qt::Key_E, {}, 3);
    lab.click("Pin");
    lab.click("Logarithmic");
    lab.type("Learning rate", "2");
    lab.press(Qt::Key_Home);
    lab.press(Qt::Key_E);
}

TEST_F(PreparedScenes, APinnedCurveAndItsAxisAreInF5AndInTheScene) {
    Lab lab("and", "activation=sigmoid rate=0.5");
    pinAndGoOn(lab);
    const std::vector<Point> pinned = pinnedIn(lab);
    ASSERT_EQ(pinned.size(), 4U);
    keep(lab);
    present(lab);
    EXPECT_EQ(pinnedIn(lab), pinned);
    turn(lab);
    EXPECT_EQ(pinnedIn(lab), pinned);
    lab.click("Leave");
    EXPECT_EQ(pinnedIn(lab), pinned);

    Lab other("xor");
    present(other);
    turn(other);
    EXPECT_EQ(pinnedIn(other), pinned);
}

TEST_F(PreparedScenes, ChosenInputsTabsAndThePhaseStayWithEachPlace) {
    Lab lab("iris", "hidden=3");
    lab.click("Confusion");
    lab.choose("Rows counted", "Training");
    lab.session.setAxes({0, 1, SliceAt::AlongRows});
    lab.press(Qt::Key_PageDown, {}, 2);
    const Cursor cursor = lab.frame().cursor();
    keep(lab);
    lab.press(Qt::Key_Right);
    lab.session.setAxes({3, 0});
    lab.session.changeViewRequest([](ViewRequest& wanted) { wanted.followed = 5; });
    lab.pick({"View", "Two-tone"});

    present(lab);
    turn(lab);
    EXPECT_EQ(lab.frame().plane.axes, (Axes{0, 1, SliceAt::AlongRows}));
    EXPECT_EQ(lab.frame().cursor(), cursor);
    EXPECT_FALSE(lab.session.viewRequest().twoTone);
    EXPECT_THAT(lab.window.presenter().viewKinds(), Contains(ViewKind::Confusion));
    EXPECT_EQ(lab.window.presenter().look()->countedRows, CountedRows::Training);
    lab.click("Leave");
    EXPECT_EQ(lab.frame().plane.axes, (Axes{3, 0}));
    EXPECT_EQ(lab.session.viewRequest().followed, 5U);
    EXPECT_TRUE(lab.session.viewRequest().twoTone);
}

TEST_F(PreparedScenes, ASweepKeepsItsTabAndHasTheWholeWidth) {
    Lab lab("and", "activation=sigmoid epochs=5");
    lab.click("Compare");
    lab.click("Final error");
    lab.choose("Seeds", "One seed");
    keep(lab);
    present(lab);
    turn(lab);
    const auto& sweep = lab.the<SweepView>();
    EXPECT_TRUE(lab.the<QAbstractButton>("Final error").isChecked());
    EXPECT_EQ(sweep.sweeper().plan()->seeds, 1U);
    EXPECT_EQ(lab.window.presenter().titles().back(), "AND gate: a sweep");
    lab.window.presenter().toggle(ViewKind::Lanes);
    lab.frame();
    EXPECT_GT(lab.the<SweepView>().width(), 1300);
}

TEST_F(PreparedScenes, F5ReturnsToWhereEscLeft) {
    Lab lab;
    keep(lab);
    keep(lab);
    present(lab);
    turn(lab);
    turn(lab);
    lab.press(Qt::Key_PageDown, {}, 6);
    lab.window.presenter().toggle(ViewKind::Error);
    const Cursor cursor = lab.frame().cursor();
    const std::vector<ViewKind> views = lab.window.presenter().viewKinds();
    lab.press(Qt::Key_Escape, {}, 2);
    EXPECT_EQ(lab.frame().cursor(), Cursor{});
    lab.press(Qt::Key_F5);
    EXPECT_EQ(place(lab), 2);
    EXPECT_EQ(lab.frame().cursor(), cursor);
    EXPECT_EQ(lab.window.presenter().viewKinds(), views);
    lab.press(Qt::Key_Home, Qt::ControlModifier);
    EXPECT_EQ(place(lab), 0);
}

TEST_F(PreparedScenes, ASavedLectureKeepsItsLookAndItsPlace) {
    const QTemporaryDir folder;
    Lab lab("and", "activation=sigmoid rate=0.5");
    pinAndGoOn(lab);
    keep(lab);
    script(lab, 0, {"Private"});
    lab.pick({"Teach", "Scenes"});
    lab.click("Save without notes…");
    lab.nameFile(folder.filePath("week"));
    const auto lesson = std::make_shared<const Lesson>(openLesson(folder.filePath("week.lesson")));
    EXPECT_EQ(lesson->pages[0].made()->scene.notes, "");
    lab.click("Close");

    Lab hall("xor");
    hall.window.tutor().begin(lesson, {}, 0);
    hall.frame();
    present(hall);
    EXPECT_EQ(pinnedIn(hall).size(), 4U);
    hall.press(Qt::Key_PageDown, {}, 6);
    const Cursor cursor = hall.frame().cursor();
    hall.click("Leave");
    hall.press(Qt::Key_F5);
    EXPECT_EQ(hall.frame().cursor(), cursor);
}

TEST_F(PreparedScenes, EachLectureHasItsOwnList) {
    Lab lab;
    keep(lab);
    lab.pick({"Teach", "Scenes"});
    lab.click("New lecture…");
    lab.the<QLineEdit>("Name").setText("Week 2");
    lab.click("Keep");
    EXPECT_EQ(lab.the<QListWidget>().count(), 0);
    lab.click("Add what is on screen");
    lab.click("Add what is on screen");
    EXPECT_EQ(SceneList(SceneStore::path()).size(), 1U);
    EXPECT_EQ(SceneList(SceneStore::path(1)).size(), 2U);
    EXPECT_EQ(SceneStore(lab.session, nullptr).lecture(), 1);

    lab.click("Remove it…");
    lab.click("Remove it");
    EXPECT_EQ(lab.the<QComboBox>("Lecture").count(), 1);
    EXPECT_EQ(lab.the<QListWidget>().count(), 1);
}

TEST_F(PreparedScenes, ASceneIsUpdatedInItsPlaceWhilePresenting) {
    Lab lab;
    keep(lab);
    keep(lab);
    script(lab, 0, {"Say this"});
    present(lab);
    turn(lab);
    lab.press(Qt::Key_Right, Qt::ShiftModifier, 2);
    lab.press(Qt::Key_K, Qt::ControlModifier | Qt::ShiftModifier);
    lab.click("Update it");
    EXPECT_THAT(lab.window.presenter().titles(),
                ElementsAre("Your experiment", "AND gate, step 2", "AND gate, step 0 (2)"));
    const Scene kept = SceneList(SceneStore::path()).page(0)->scene;
    EXPECT_EQ(kept.step, 2);
    EXPECT_EQ(kept.notes, "Say this");
    EXPECT_EQ(place(lab), 1);
}

TEST_F(PreparedScenes, ASceneGoesToTheLabAndBack) {
    {
        Lab first("and", "activation=sigmoid rate=0.5");
        pinAndGoOn(first);
        keep(first);
    }
    Lab lab("xor");
    lab.pick({"Teach", "Scenes"});
    lab.click("Open in the lab");
    EXPECT_EQ(pinnedIn(lab).size(), 4U);
    lab.click("Logarithmic");
    lab.pick({"Teach", "Update the scene"});
    lab.click("Update it");
    const SceneList scenes(SceneStore::path());
    ASSERT_EQ(scenes.size(), 1U);
    const Scene kept = scenes.page(0)->scene;
    EXPECT_FALSE(kept.look->logarithmicError);
    EXPECT_EQ(kept.look->pinned.value().name, "rate 0.5");
}

TEST_F(PreparedScenes, NotesAreTypedAndShownOnlyInTheirOwnWindow) {
    Lab lab;
    keep(lab);
    lab.pick({"Teach", "Scenes"});
    lab.click("Notes and clicker…");
    lab.the<QPlainTextEdit>().setPlainText(QString(9000, 'a'));
    EXPECT_FALSE(lab.the("Keep").isEnabled());
    lab.the<QPlainTextEdit>().setPlainText("Ask <b>first</b>");
    lab.click("Keep");
    lab.click("Present from here");
    QAction swap;
    const NotesWindow notes(lab.window.presenter(), swap);
    const auto textsIn = [](const QWidget& window) {
        QStringList texts;
        for (const QLabel* label : window.findChildren<QLabel*>()) {
            texts << label->text();
        }
        return texts;
    };
    EXPECT_TRUE(textsIn(notes).contains("Ask <b>first</b>"));
    EXPECT_TRUE(textsIn(notes).contains("This is the last scene."));
    EXPECT_FALSE(textsIn(lab.window).contains("Ask <b>first</b>"));
}

TEST_F(PreparedScenes, AnUpdateKeepsANameThatAPersonGave) {
    Lab lab;
    keep(lab);
    SceneStore& store = lab.window.presenter().scenes();
    store.change(store.list(), 0, [](SceneList& scenes, std::size_t scene) {
        scenes.rename(scene, "Proof, step 0");
    });
    lab.press(Qt::Key_Right);
    lab.window.presenter().updateScene(store.list(), 0);
    lab.frame();
    EXPECT_EQ(store.list().title(0), "Proof, step 0");
    EXPECT_EQ(store.list().page(0)->scene.step, 1);
}

TEST_F(PreparedScenes, EscAsksBeforeTypedNotesAreLost) {
    Lab lab;
    keep(lab);
    lab.pick({"Teach", "Scenes"});
    lab.click("Notes and clicker…");
    lab.the<QPlainTextEdit>().setPlainText("Ask first");
    QKeyEvent escape(QEvent::KeyPress, Qt::Key_Escape, {});
    QCoreApplication::sendEvent(&lab.the<QPlainTextEdit>(), &escape);
    lab.click("Back to the notes");
    EXPECT_EQ(lab.the<QPlainTextEdit>().toPlainText(), "Ask first");
    lab.the<QPlainTextEdit>().window()->close();
    lab.click("Discard it");
    EXPECT_FALSE(lab.shows("Notes"));
    EXPECT_FALSE(SceneList(SceneStore::path()).hasNotes());
}

TEST_F(PreparedScenes, ANewScenesForwardKeySuitsWhatItShows) {
    Lab lab("and", "activation=sigmoid epochs=5");
    keep(lab);
    lab.click("Compare");
    lab.click("Final error");
    keep(lab);
    Lab iris("iris", "hidden=3");
    keep(iris);
    const SceneList scenes(SceneStore::path());
    EXPECT_EQ(scenes.script(0).advance, Advance::Phases);
    EXPECT_EQ(scenes.script(1).advance, Advance::Turn);
    EXPECT_EQ(scenes.script(2).advance, Advance::Play);
}

TEST(Projection, TheRoomGetsAScreenThatDoesNotMirrorTheLaptop) {
    const QRect laptop(0, 0, 1366, 768);
    const QRect mirror(0, 0, 1024, 768);
    const QRect right(1366, 0, 1920, 1080);
    const QRect left(-1024, 0, 1024, 768);
    EXPECT_EQ(screenForTheRoom({laptop}, 0), std::nullopt);
    EXPECT_EQ(screenForTheRoom({laptop, mirror}, 1), std::nullopt);
    EXPECT_EQ(screenForTheRoom({laptop, mirror, right}, 0), 2);
    EXPECT_EQ(screenForTheRoom({laptop, right, left}, 2), 2);
}

} // namespace
} // namespace neuronlab
