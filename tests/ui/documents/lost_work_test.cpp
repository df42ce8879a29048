// No file is replaced, and no row made by hand is dropped, without a question.
#include "core/data/editing/by_hand.h"
#include "core/data/selection.h"
#include "core/io/experiments/experiment_file.h"
#include "core/io/exports/exports.h"
#include "core/io/source.h"
#include "tests/ui/lab.h"
#include "ui/documents/document.h"
#include "ui/documents/opener.h"
#include "ui/platform/files.h"
#include "ui/settings/data_form.h"

#include <QApplication>
#include <QDateTime>
#include <QDir>
#include <QFileDialog>
#include <QTemporaryDir>
#include <QTest>

#include <gmock/gmock.h>

namespace neuronlab {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

void pressInDialog(Lab& lab, Qt::Key key) {
    ASSERT_NE(QApplication::activeModalWidget(), nullptr);
    QTest::keyClick(QApplication::activeModalWidget(), key);
    lab.frame();
}

class LostWork : public testing::Test {
protected:
    QString path(const QString& name) const { return folder.filePath(name); }
    QStringList files(const QString& pattern = "*") const {
        return QDir(folder.path()).entryList({pattern}, QDir::Files | QDir::Hidden);
    }

    std::string contents(const QString& name) const {
        QFile file(path(name));
        EXPECT_TRUE(file.open(QIODevice::ReadOnly)) << name.toStdString();
        return file.readAll().toStdString();
    }

    double firstWeightIn(const QString& name) const {
        return openExperiment(path(name)).experiment.setup.network.parameters.front();
    }

    void writeExperiment(const QString& name, std::string_view settings) const {
        const SessionSnapshot work{experimentOf("and", settings)};
        saveExperiment(path(name), work.experiment, work.state());
    }

    void makeOlder(const QString& name, int minutes) const {
        QFile file(path(name));
        ASSERT_TRUE(file.open(QIODevice::Append));
        ASSERT_TRUE(file.setFileTime(QDateTime::currentDateTime().addSecs(-60LL * minutes),
                                     QFile::FileModificationTime));
    }

    void leaveCopyOfAnotherHost(int minutesAgo) const {
        writeExperiment("far.neuronlab", "weights=7,1");
        writeTextFile(path("far.neuronlab.lock"), "4242\nneuronlab\nlab-pc-17\n");
        makeOlder("far.neuronlab", minutesAgo);
        makeOlder("far.neuronlab.lock", 600);
    }

    QTemporaryDir folder;
};

TEST(FileNames, KeepAnOfferedEndingAndOtherwiseGainTheChosenOne) {
    const QStringList filters{"Spreadsheet (*.csv)", "Markdown (*.md)"};
    EXPECT_EQ(withEnding("/a/steps", filters, filters[1]), "/a/steps.md");
    EXPECT_EQ(withEnding("/a/Week 1.2", filters, filters[0]), "/a/Week 1.2.csv");
    EXPECT_EQ(withEnding("/a/steps.MD", filters, filters[0]), "/a/steps.MD");
    EXPECT_EQ(withEnding("/a.md/cmd", filters, filters[1]), "/a.md/cmd.md");
    EXPECT_EQ(withEnding("/a/steps", filters, ""), "/a/steps.csv");
}

TEST_F(LostWork, ANameWithADotStillGetsItsEnding) {
    Lab lab;
    lab.click("Save");
    lab.nameFile(path("run 0.5"));
    lab.pick({"Teach", "Start a lesson"});
    lab.nameFile(path("Week 1.2"));
    EXPECT_THAT(files(), ElementsAre("run 0.5.neuronlab", "Week 1.2.lesson"));
}

TEST_F(LostWork, TheFinalNameIsTheOneThatIsAskedAbout) {
    writeTextFile(path("notes.md"), "mine");
    Lab lab;
    lab.pick({"File", "Export", "Table of steps"});
    lab.the<QFileDialog>().selectNameFilter("Markdown (*.md)");
    lab.nameFile(path("notes"));
    EXPECT_THAT(lab.dialogText(), HasSubstr("“notes.md”"));
    pressInDialog(lab, Qt::Key_Return);
    EXPECT_EQ(contents("notes.md"), "mine");

    lab.nameFile(path("notes")); // Markdown is still chosen.
    lab.click("Replace");
    EXPECT_THAT(contents("notes.md"), HasSubstr("|"));
    EXPECT_THAT(files(), ElementsAre("notes.md"));
}

TEST_F(LostWork, ASecondWindowDoesNotSaveOverTheFirstUnasked) {
    writeExperiment("a.neuronlab", "weights=1,1");
    Lab first;
    first.drop(path("a.neuronlab"));
    Lab second;
    second.drop(path("a.neuronlab"));
    for (const double weight : {2, 3}) { // A window's own saves raise no question.
        first.session.edit(Parameters{0, {weight}}, {});
        first.click("Save");
        EXPECT_EQ(firstWeightIn("a.neuronlab"), weight);
    }
    second.session.edit(Parameters{0, {4}}, {});
    second.click("Save");
    EXPECT_THAT(second.dialogText(), HasSubstr("has changed “a.neuronlab”"));
    pressInDialog(second, Qt::Key_Return);
    second.nameFile(path("b"));
    EXPECT_EQ(firstWeightIn("a.neuronlab"), 3);
    EXPECT_EQ(firstWeightIn("b.neuronlab"), 4);
    EXPECT_THAT(files(), ElementsAre("a.neuronlab", "b.neuronlab"));
}

TEST_F(LostWork, AChangeFromOutsideIsSeenWhateverTheFilesTimeAndSize) {
    writeExperiment("a.neuronlab", "weights=1,1");
    Lab lab;
    lab.drop(path("a.neuronlab"));
    const QDateTime time = QFileInfo(path("a.neuronlab")).lastModified();
    writeExperiment("a.neuronlab", "weights=2,1");
    QFile file(path("a.neuronlab"));
    ASSERT_TRUE(file.open(QIODevice::Append) &&
                file.setFileTime(time, QFile::FileModificationTime));
    file.close();

    lab.type("weight1", "5");
    lab.window.close();
    pressInDialog(lab, Qt::Key_Return);
    EXPECT_EQ(firstWeightIn("a.neuronlab"), 2);
    EXPECT_TRUE(lab.window.isVisible());
    lab.click("Replace");
    EXPECT_EQ(firstWeightIn("a.neuronlab"), 5);
    EXPECT_FALSE(lab.window.isVisible());
}

TEST_F(LostWork, AFileThatWasDeletedIsSimplyWrittenAgain) {
    writeExperiment("a.neuronlab", "weights=1,1");
    Lab lab;
    lab.drop(path("a.neuronlab"));
    QFile::remove(path("a.neuronlab"));
    lab.click("Save");
    EXPECT_EQ(firstWeightIn("a.neuronlab"), 1);
}

TEST_F(LostWork, AForcedEndLeavesTheLatestWorkForAnyHost) {
    Lab lab;
    lab.window.document().recoverFrom(folder.path());
    lab.session.edit(Parameters{0, {7}}, {});
    lab.window.document().leaveForRecovery();
    ASSERT_EQ(files().size(), 1); // No lock.
    EXPECT_EQ(firstWeightIn(files().front()), 7);
}

TEST_F(LostWork, TheCopyOfALivingWindowOnAnotherHostIsLeftAlone) {
    leaveCopyOfAnotherHost(2);
    Lab lab;
    lab.window.document().recoverFrom(folder.path());
    EXPECT_FALSE(lab.shows("Restore"));
}

TEST_F(LostWork, ACopyThatAnotherHostLockedLongAgoIsOffered) {
    leaveCopyOfAnotherHost(6);
    Lab lab;
    lab.window.document().recoverFrom(folder.path());
    lab.click("Restore");
    EXPECT_EQ(lab.parameters().front(), 7);
    EXPECT_THAT(files("far*"), IsEmpty());
    EXPECT_EQ(files("*.neuronlab").size(), 1);
}

TEST_F(LostWork, AWindowOnThisHostKeepsItsCopyAfterALongSleep) {
    Recovery sleeper(folder.path(), [] { return SessionSnapshot{experimentOf("and")}; });
    sleeper.writeNow();
    // Windows lets nobody else write to a lock that is held.
    for (const QString& name : files(QSysInfo::kernelType() == "winnt" ? "*.neuronlab" : "*")) {
        makeOlder(name, 600);
    }
    EXPECT_FALSE(Recovery(folder.path(), {}).findOrphan());
}

TEST_F(LostWork, EachPulseRenewsTheCopyOrWritesOneThatWasTaken) {
    Recovery recovery(folder.path(), [] { return SessionSnapshot{experimentOf("and")}; });
    recovery.writeNow();
    const QString copy = files("*.neuronlab").front();
    makeOlder(copy, 600);
    recovery.showLife();
    EXPECT_LT(QFileInfo(path(copy)).lastModified().secsTo(QDateTime::currentDateTime()), 3600);

    QFile::remove(path(copy));
    recovery.showLife();
    waitUntil([&] { return !files("*.neuronlab").isEmpty(); });
    EXPECT_NE(files("*.neuronlab").front(), copy);
}

TEST_F(LostWork, AFileThatReplacesThePlaceholderBeginsAsACommandWould) {
    writeTextFile(path("t.csv"), "a,b,y\n1,2,no\n2,5,no\n6,1,yes\n7,3,yes\n9,9,yes\n");
    Lab lab;
    lab.window.document().markAsPlaceholder();
    lab.drop(path("t.csv"));
    EXPECT_EQ(lab.frame().rows.size(), 5U);
    EXPECT_EQ(lab.parameters(), experimentOf(path("t.csv")).setup.network.parameters);
    EXPECT_FALSE(lab.session.undoStack().canUndo());
    EXPECT_FALSE(lab.window.isWindowModified());
}

/// Circles with a point added at step 2, seen from step 1.
class LaterRows : public testing::Test {
protected:
    LaterRows() {
        lab.press(Qt::Key_Right, {}, 2);
        lab.session.edit(RowEdit{RowEdit::Kind::Add, {}, {{{0.5, 0.5}, {1}}}}, {});
        lab.frame();
        lab.press(Qt::Key_Left);
    }

    std::size_t lastRows() { return examplesAt(lab.session.experiment(), unlimited)->data->rows(); }

    Lab lab{"circles"};
};

TEST_F(LaterRows, AreAskedAboutOnceBeforeOtherDataReplaceThem) {
    lab.window.opener().openBuiltIn("moons");
    lab.click("Cancel");
    EXPECT_EQ(lastRows(), 201U);
    lab.window.opener().openBuiltIn("moons");
    lab.click("Don't save");
    EXPECT_EQ(lab.frame().examples->data->table->builtIn, "moons");
    EXPECT_EQ(QApplication::activeModalWidget(), nullptr);
}

TEST_F(LaterRows, AreOfferedBackAfterEveryKindOfChangeThatDropsThem) {
    Session& session = lab.session;
    const std::vector<std::function<void()>> changes{
        [&] { session.act(Restart{}); },
        [&] { session.drawNewStart(); },
        [&] { session.edit(Rate{0.3}, {}); },
        [&] { session.edit(RowEdit{RowEdit::Kind::Erase, {0}}, {}); },
        [&] { session.edit(resampled(*session.rows()->data, {.rows = 50}), {}); },
        [&] { session.openRun(experimentOf("circles"), 0); },
        [&] {
            session.edit(Parameters{0, {1}}, {});
            session.edit(Parameters{1, {2}}, {});
        }};
    for (std::size_t i = 0; i < changes.size(); ++i) {
        changes[i]();
        waitUntil([&] { return lab.shows("Keep them"); });
        pressInDialog(lab, i % 2 == 0 ? Qt::Key_Return : Qt::Key_Escape);
        EXPECT_EQ(lastRows(), 201U) << i;
    }
    session.act(Restart{});
    waitUntil([&] { return lab.shows("Drop them"); });
    lab.click("Drop them");
    EXPECT_EQ(lastRows(), 200U);
}

TEST_F(LaterRows, RaiseNoQuestionWhileTheyStay) {
    lab.session.edit(Notation::Bias, {});
    lab.session.seek(2);
    lab.frame();
    lab.session.act(Restart{});
    lab.frame();
    EXPECT_EQ(QApplication::activeModalWidget(), nullptr);
    EXPECT_EQ(lastRows(), 201U);
}

TEST(HandRows, FourMovedPointsCountButAnUntouchedDrawingDoesNot) {
    Lab lab(experimentOn(blankData()));
    lab.session.edit(Rate{0.3}, {});
    lab.window.opener().openBuiltIn("moons");
    EXPECT_FALSE(lab.shows("Don't save"));
    lab.window.opener().openBlank();
    lab.session.edit(RowEdit{RowEdit::Kind::Change, {0}, {{{0.9, 0.1}, {0}}}}, {});
    lab.window.opener().openBuiltIn("moons");
    EXPECT_TRUE(lab.shows("Don't save"));
}

} // namespace
} // namespace neuronlab
