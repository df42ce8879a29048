// Presenting from a clicker, the list of scenes, and reduced motion.
#include "core/io/exports/exports.h"
#include "core/io/files/file_bytes.h"
#include "core/io/lessons/lesson_file.h"
#include "tests/ui/lab.h"
#include "ui/documents/document.h"
#include "ui/lessons/tutor.h"
#include "ui/pages/stage.h"
#include "ui/presenting/presenter.h"
#include "ui/presenting/scene_store.h"
#include "ui/style/theme.h"
#include "ui/views/boundary/boundary_view.h"
#include "ui/views/curves/error_view.h"

#include <QFile>
#include <QLabel>
#include <QListWidget>
#include <QMenu>
#include <QTemporaryDir>
#include <QTextDocumentFragment>
#include <QVariantAnimation>

#include <gmock/gmock.h>

namespace neuronlab {
namespace {

using testing::ElementsAre;

class Presenting : public testing::Test {
protected:
    Presenting() { QFile::remove(SceneStore::path()); }
    ~Presenting() override { setTheme(ColourScheme::Light, 1, {}); }

    void present(QSize screen) {
        lab.press(Qt::Key_F5);
        lab.window.setWindowState(Qt::WindowNoState); // The tests' own screen is small.
        lab.window.resize(screen);
        lab.frame();
    }

    QString scene() { return lab.the("scene").accessibleName(); }

    Lab lab{"and", "weights=0,0 threshold=0"};
};

TEST_F(Presenting, AtFullHdTheTypeAndThePlotAreLargeEnough) {
    present({1920, 1080});
    EXPECT_GE(theme().font(Type::Caption).pixelSize(), 28);
    EXPECT_GE(theme().font(1).pixelSize(), 28);
    const QSizeF plot = lab.the<BoundaryView>().plot().area.size();
    EXPECT_GE(std::min(plot.width(), plot.height()), 600);
    EXPECT_FALSE(lab.shows("Data") || lab.shows("Open") || lab.shows("Copy"));

    lab.press(Qt::Key_Escape);
    EXPECT_TRUE(lab.shows("Data"));
    EXPECT_EQ(theme().font(1).pixelSize(), 1);
}

TEST_F(Presenting, TheFooterGivesTheHeldOutScoreWhole) {
    lab.press(Qt::Key_K, Qt::ControlModifier);
    lab.choose("Data", "Noisy labels");
    present({1280, 720});
    lab.press(Qt::Key_E);
    lab.window.grab();
    const QWidget& place = lab.the("status");
    EXPECT_TRUE(place.accessibleName().startsWith("Epoch 2, step "));
    EXPECT_GE(place.width(),
              QFontMetrics(theme().font(Type::Strong)).horizontalAdvance(place.accessibleName()));
    EXPECT_EQ(scene(), "Your experiment");
    const QWidget& status = lab.the("scores");
    const Score& heldOut = lab.frame().heldOut;
    EXPECT_TRUE(status.accessibleName().contains(QString("held out: %1 of %2 right (baseline ")
                                                     .arg(heldOut.rows - heldOut.wrong)
                                                     .arg(heldOut.rows)));
    EXPECT_GE(status.width(),
              QFontMetrics(theme().font(Type::Strong)).horizontalAdvance(status.accessibleName()));
}

TEST_F(Presenting, AsksForNoDragThatItWouldHoldBack) {
    EXPECT_TRUE(lab.the<BoundaryView>().notice().contains("Drag"));
    present({1280, 720});
    EXPECT_EQ(lab.the<BoundaryView>().notice().toStdString(),
              "Every weight is 0, so there is no line yet.");
}

TEST_F(Presenting, FitsAnOldProjector) {
    present({1024, 768});
    for (const QWidget* widget : lab.window.findChildren<QAbstractButton*>()) {
        const QRect place(widget->mapTo(&lab.window, QPoint()), widget->size());
        EXPECT_TRUE(!widget->isVisible() || QRect(0, 0, 1024, 768).contains(place));
    }
    EXPECT_EQ(lab.window.size(), QSize(1024, 768));
}

TEST_F(Presenting, TheKeyThatEndsABlankScreenDoesNothingElse) {
    present({1280, 720});
    lab.press(Qt::Key_PageDown);
    lab.press(Qt::Key_Period);
    EXPECT_EQ(lab.window.grab().toImage().pixelColor(300, 300), QColor(Qt::black));
    lab.press(Qt::Key_PageDown);
    EXPECT_EQ(lab.frame().cursor(), (Cursor{0, Phase::Pick}));
    EXPECT_FALSE(lab.shows("Blank screen"));
    lab.press(Qt::Key_PageDown);
    EXPECT_EQ(lab.frame().unfolding.phase, Phase::Sum);
}

TEST_F(Presenting, AFourthViewTakesThePlaceOfTheFirst) {
    present({1280, 720});
    lab.press(Qt::Key_V);
    auto& menu = lab.the<QMenu>();
    const QList<QAction*> views = menu.actions();
    (*std::ranges::find(views, "Error", &QAction::text))->trigger();
    menu.close();
    lab.frame();
    EXPECT_TRUE(lab.the<ErrorView>().isVisible());
    EXPECT_FALSE(lab.shows("weight1"));
}

TEST_F(Presenting, AClickerPagesThroughTheKeptScenesAndTheOwnWorkStays) {
    lab.press(Qt::Key_E, {}, 6);
    lab.press(Qt::Key_K, Qt::ControlModifier);
    lab.choose("Data", "XOR gate");
    lab.click("Compare");
    lab.press(Qt::Key_K, Qt::ControlModifier);

    Lab other("or", "epochs=0");
    other.press(Qt::Key_F5);
    other.press(Qt::Key_PageDown);
    EXPECT_EQ(other.the("scene").accessibleName(), "1/2  AND gate, step 24");
    EXPECT_THAT(other.parameters(), ElementsAre(0.2, 0.1, 0.3));
    other.press(Qt::Key_PageDown);
    EXPECT_EQ(other.frame().race->lanes.size(), 5U);
    other.press(Qt::Key_Escape, {}, 2);
    EXPECT_EQ(other.frame().examples->data->table->title, "OR gate");
    EXPECT_FALSE(other.frame().race || other.window.document().isModified());
}

TEST_F(Presenting, ScenesAreOrderedSavedAsAFileAndRemoved) {
    const QTemporaryDir folder;
    lab.press(Qt::Key_K, Qt::ControlModifier);
    lab.press(Qt::Key_Right);
    lab.pick({"Teach", "Scenes"});
    lab.click("Add what is on screen");
    lab.click("Move up");
    lab.the<QListWidget>().item(0)->setText("Week #2 #");
    EXPECT_EQ(lab.the<QListWidget>().item(0)->text(), "Week #2");
    lab.click("Save as a file…");
    lab.nameFile(folder.filePath("monday"));
    const Lesson saved = openLesson(folder.filePath("monday.lesson"));
    ASSERT_EQ(saved.pages.size(), 2U);
    EXPECT_EQ(saved.pages[0].title, "Week #2");
    EXPECT_EQ(saved.pages[0].made()->scene.step, 1);
    lab.click("Remove…");
    lab.click("Remove it");
    lab.click("Present from here");
    EXPECT_EQ(scene(), "1/1  AND gate, step 0");
}

TEST_F(Presenting, ADamagedSceneIsNamedAndTheNextOneStillOpens) {
    lab.press(Qt::Key_Right);
    lab.press(Qt::Key_K, Qt::ControlModifier);
    lab.press(Qt::Key_K, Qt::ControlModifier);
    EXPECT_EQ(lab.toast(), "Kept as scene 2.");
    QByteArray text = fileBytes(SceneStore::path(), mostLessonBytes);
    text.insert(text.indexOf("\n## "), "\n## Broken\n\n```lab\nnonsense: 1\n```\n");
    writeTextFile(SceneStore::path(), text.toStdString());
    lab.press(Qt::Key_Right);

    present({1280, 720});
    lab.press(Qt::Key_PageDown, Qt::ControlModifier);
    EXPECT_THAT(lab.dialogText(), testing::HasSubstr("This scene cannot be shown. “Broken”"));
    lab.click("Close");
    lab.window.findChild<Presenter*>()->turnTo(3);
    EXPECT_EQ(lab.frame().state.step, 1);
    EXPECT_EQ(scene(), "3/3  AND gate, step 1 (2)");
}

TEST_F(Presenting, ALessonsPagesAreItsScenes) {
    Tutor& tutor = lab.window.tutor();
    tutor.begin(course().front(), {}, 1);
    present({1280, 720});
    EXPECT_EQ(lab.message(), "To do: Make the neuron fire.");
    lab.press(Qt::Key_PageDown, {}, 2);
    EXPECT_TRUE(lab.frame().shownRow.of({}).fires);
    lab.press(Qt::Key_PageDown, {}, 2);
    EXPECT_EQ(scene(), "4/6  Memory lies in the connections");
    lab.press(Qt::Key_PageUp);
    lab.press(Qt::Key_Escape, {}, 2);
    EXPECT_TRUE(tutor.isTeaching() && lab.shows("Show me"));
    EXPECT_EQ(tutor.pageNumber(), 2U);
}

TEST_F(Presenting, APageOfTextAsksOneQuestionAtATimeAndHasNoScore) {
    lab.window.tutor().begin(std::make_shared<const Lesson>(
        readLesson("# T\n## P\nRead.\n```lab\nviews: none\ngoal: 1. Twice *3*?\nnumber: 6\ngoal: "
                   "Which?\nchoices: This | That\nanswer: That\n```\n",
                   "t")));
    present({1280, 720});
    const auto shown = [this] {
        return QTextDocumentFragment::fromHtml(lab.the<Stage>().findChild<QLabel*>()->text())
            .toPlainText()
            .remove(QChar(0x200b))
            .toStdString();
    };
    EXPECT_EQ(shown(), "Read.\n1. Twice *3*?");
    EXPECT_EQ(scene() + lab.the("status").accessibleName(), "P");
    lab.press(Qt::Key_PageDown);
    EXPECT_EQ(shown(), "Read.\nWhich?\nThis\nThat");
    lab.press(Qt::Key_PageDown);
    EXPECT_EQ(lab.toast(), "That was the last page.");
    lab.press(Qt::Key_PageUp);
    EXPECT_EQ(lab.message(), "Question 1 of 2.");
}

TEST_F(Presenting, AScoreThatIsTooLongForTheFooterGetsALineOfItsOwn) {
    lab.window.tutor().begin(course().at(16), {}, 1);
    present({1024, 768});
    EXPECT_TRUE(lab.the("scores").accessibleName().startsWith("RMSE"));
    EXPECT_GE(lab.the("scene").width(), theme().px(100));
}

TEST_F(Presenting, TheClickerGoesBackFromAPracticePage) {
    lab.window.tutor().begin(course().at(5), {}, 2);
    present({1280, 720});
    lab.press(Qt::Key_PageDown, {}, 3);
    EXPECT_EQ(lab.frame().cursor(), (Cursor{2, Phase::Update}));
    lab.press(Qt::Key_PageUp, {}, 2);
    EXPECT_EQ(scene(), "2/5  First case");
}

TEST_F(Presenting, ASceneKeepsItsTriedInputsAndAViewOfRowsAddedLater) {
    lab.press(Qt::Key_Right);
    lab.pick({"Data", "Add a row"});
    lab.click("input1");
    const std::vector<double> tried = lab.frame().shownRow.inputs;
    present({1280, 720});
    lab.window.findChild<Presenter*>()->toggle(ViewKind::Confusion);
    lab.press(Qt::Key_K, Qt::ControlModifier);
    lab.press(Qt::Key_PageDown, Qt::ControlModifier);
    EXPECT_EQ(scene(), "1/1  AND gate (edited), step 1");
    EXPECT_EQ(lab.frame().shownRow.inputs, tried);
}

TEST_F(Presenting, ReducedMotionStartsNoAnimation) {
    const auto animates = [this] {
        lab.press(Qt::Key_Home);
        lab.press(Qt::Key_PageDown, {}, 2);
        return std::ranges::any_of(lab.window.findChildren<QVariantAnimation*>(), [](auto* motion) {
            return motion->state() == QAbstractAnimation::Running || motion->currentTime() > 0;
        });
    };
    lab.pick({"View", "Reduce motion"});
    EXPECT_FALSE(animates());
    lab.pick({"View", "Reduce motion"});
    EXPECT_TRUE(animates());
}

} // namespace
} // namespace neuronlab
