// Two windows on one list of scenes.
#include "core/io/experiments/experiment_file.h"
#include "core/io/exports/exports.h"
#include "core/training/timeline.h"
#include "tests/ui/lab.h"
#include "ui/presenting/presenter.h"
#include "ui/presenting/scene_store.h"
#include "ui/style/theme.h"

#include <QDialog>
#include <QFile>
#include <QListWidget>
#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace neuronlab {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class SharedScenes : public testing::Test {
protected:
    /// The scenes A, B and C are at steps 0, 1 and 2.
    SharedScenes() {
        QFile::remove(SceneStore::path());
        for (const char* title : {"A", "B", "C"}) {
            lab.press(Qt::Key_K, Qt::ControlModifier);
            lab.press(Qt::Key_Right);
            elsewhere([&](SceneList& scenes) { scenes.rename(scenes.size() - 1, title); });
        }
    }

    ~SharedScenes() override { setTheme(ColourScheme::Light, 1, {}); }

    /// As another window leaves the file.
    static void elsewhere(const std::function<void(SceneList&)>& alter) {
        SceneList scenes(SceneStore::path());
        alter(scenes);
        scenes.save(SceneStore::path(), "Scenes");
    }

    static std::vector<std::string> kept() {
        const SceneList scenes(SceneStore::path());
        std::vector<std::string> titles(scenes.size());
        for (std::size_t scene = 0; scene < scenes.size(); ++scene) {
            titles[scene] = scenes.title(scene);
        }
        return titles;
    }

    QListWidget& listAt(int row) {
        lab.pick({"Teach", "Scenes"});
        lab.the<QListWidget>().setCurrentRow(row);
        return lab.the<QListWidget>();
    }

    std::string said() {
        std::string all;
        for (const QDialog* dialog : lab.window.findChildren<QDialog*>()) {
            all += dialog->accessibleDescription().toStdString();
        }
        return all;
    }

    QString scene() { return lab.the("scene").accessibleName(); }

    Lab lab{"and", "weights=0,0 threshold=0"};
    Presenter& presenter = *lab.window.findChild<Presenter*>();
};

TEST_F(SharedScenes, RemoveTakesTheSceneThatItNames) {
    const QListWidget& list = listAt(1);
    lab.click("Remove…");
    elsewhere([](SceneList& scenes) { scenes.remove(0); });
    lab.click("Remove it");
    EXPECT_THAT(kept(), ElementsAre("C"));
    EXPECT_EQ(list.count(), 1);
}

TEST_F(SharedScenes, RemoveTakesNoneIfAnotherHasTheName) {
    const QListWidget& list = listAt(1);
    elsewhere([](SceneList& scenes) {
        scenes.remove(1);
        scenes.rename(1, "B");
    });
    lab.click("Remove…");
    lab.click("Remove it");
    EXPECT_THAT(kept(), ElementsAre("A", "B"));
    EXPECT_THAT(said(), HasSubstr("Another window has renamed or removed “B”."));
    EXPECT_EQ(list.item(1)->text(), "B");
}

TEST_F(SharedScenes, RenameAndMoveFindTheirScene) {
    QListWidget& list = listAt(0);
    elsewhere([](SceneList& scenes) { scenes.move(0, 2); });
    list.item(0)->setText("First");
    lab.frame();
    EXPECT_THAT(kept(), ElementsAre("B", "C", "First"));
    EXPECT_EQ(list.currentItem()->text(), "First");

    elsewhere([](SceneList& scenes) { scenes.move(2, -1); });
    lab.click("Move up");
    EXPECT_THAT(kept(), ElementsAre("First", "B", "C"));
    EXPECT_EQ(list.currentRow(), 0);
}

TEST_F(SharedScenes, ChangesThatOvertakeTheFileAreAllKeptInOrder) {
    listAt(2).item(2)->setText("Last");
    lab.the<QAbstractButton>("Move up").click();
    lab.the<QAbstractButton>("Move up").click();
    lab.frame();
    EXPECT_THAT(kept(), ElementsAre("Last", "A", "B"));
    EXPECT_EQ(said(), "");
}

TEST_F(SharedScenes, TwoWindowsThatAddAtOnceLoseNone) {
    Lab other("or");
    for (int round = 0; round < 2; ++round) {
        presenter.addScene();
        other.window.findChild<Presenter*>()->addScene();
    }
    lab.frame();
    other.frame();
    EXPECT_THAT(kept(), testing::UnorderedElementsAre("A", "B", "C", "AND gate, step 3",
                                                      "AND gate, step 3 (2)", "OR gate, step 0",
                                                      "OR gate, step 0 (2)"));
}

TEST_F(SharedScenes, PresentFromHereBeginsWithTheSelectedScene) {
    listAt(1);
    elsewhere([](SceneList& scenes) { scenes.remove(0); });
    lab.click("Present from here");
    EXPECT_EQ(lab.frame().state.step, 1);
    EXPECT_EQ(scene(), "1/2  B");
}

TEST_F(SharedScenes, TheSceneOnScreenKeepsItsNameAndItsNeighbours) {
    lab.press(Qt::Key_F5);
    presenter.turnTo(2);
    lab.frame();
    elsewhere([](SceneList& scenes) {
        scenes.remove(0);
        scenes.remove(0);
    });
    presenter.addScene();
    lab.frame();
    EXPECT_EQ(scene(), "1/3  B");
    presenter.turnTo(presenter.place() + 1);
    EXPECT_EQ(lab.frame().state.step, 2);
    EXPECT_THAT(kept(), ElementsAre("C", "AND gate, step 1"));
}

TEST_F(SharedScenes, OneThatIsTrainedAgainOnItsWayInOrOutIsNamed) {
    const QTemporaryDir folder;
    writeTextFile(folder.filePath("class.csv"), "x,y\n7,1\n1,0\n2,1\n6,0\n");
    const Experiment erased = edited(experimentOf(folder.filePath("class.csv"), "scale=standard"),
                                     1, RowEdit{RowEdit::Kind::Erase, {0}});
    const std::string old = "# Scenes\n\n## Old\n\n```experiment\n" +
                            experimentBytes(erased, stateAt(erased, 2)).toStdString() + "```\n";
    writeTextFile(folder.filePath("old.lesson"), old);
    presenter.scenes().addFromFile(folder.filePath("old.lesson"));
    waitUntil([this] { return lab.toast().contains("“Old” was trained again"); });

    writeTextFile(SceneStore::path(), old);
    const QListWidget& list = listAt(0);
    waitUntil([&] { return list.count() == 1; });
    lab.click("Save as a file…");
    lab.nameFile(folder.filePath("out"));
    waitUntil([this] { return said().find("“Old” was trained again") != std::string::npos; });
}

TEST_F(SharedScenes, ALessonIsAddedWholeOrNotAtAll) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("more.lesson");
    const std::string page = "## A\n```lab\ndata: or\nstep: 2\n```\n";
    writeTextFile(path, "# T\n" + page + "## Bad\n");
    presenter.scenes().addFromFile(path);
    lab.frame();
    EXPECT_THAT(said(), HasSubstr("line 7"));
    EXPECT_THAT(kept(), ElementsAre("A", "B", "C"));

    writeTextFile(path, "# T\n" + page + page);
    presenter.scenes().addFromFile(path);
    lab.frame();
    EXPECT_THAT(kept(), ElementsAre("A", "B", "C", "A (2)", "A (3)"));
    EXPECT_EQ(SceneList(SceneStore::path()).page(4)->scene.step, 2);
}

} // namespace
} // namespace neuronlab
