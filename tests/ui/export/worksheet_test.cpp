#include "core/io/exports/exports.h"
#include "tests/ui/lab.h"

#include <QDir>
#include <QFileDialog>
#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace neuronlab {
namespace {

using testing::HasSubstr;
using testing::Not;

class WorksheetsInTheWindow : public testing::Test {
protected:
    static void waitFor(Lab& lab, const QString& name) {
        waitUntil([&] { return lab.shows(name); });
    }

    static void open(Lab& lab) {
        lab.pick({"File", "Export", "Worksheets"});
        waitFor(lab, "Exercises");
        lab.the("Exercises").activateWindow();
        waitUntil([&] { return lab.the("Exercises").isActiveWindow(); });
    }

    static void ask(Lab& lab, const QString& count) {
        open(lab);
        lab.type("Exercises", count);
        lab.press(Qt::Key_Return);
    }

    void nameFolder(Lab& lab) const {
        waitUntil([&] { return lab.window.findChild<QFileDialog*>() != nullptr; });
        lab.nameFile(folder.path());
    }

    std::string key() const {
        QFile file(folder.filePath("answer-key.tex"));
        EXPECT_TRUE(file.open(QIODevice::ReadOnly));
        return file.readAll().toStdString();
    }

    QTemporaryDir folder;
};

TEST_F(WorksheetsInTheWindow, FollowTheSettingsInForce) {
    Lab lab("or", "tie=rest");
    lab.press(Qt::Key_Right, {}, 2);
    lab.type("Learning rate", "0.3");
    ask(lab, "3");
    nameFolder(lab);
    waitFor(lab, "Close");
    EXPECT_THAT(lab.dialogText(), HasSubstr("has 3 exercises"));
    EXPECT_EQ(QDir(folder.path()).entryList(QDir::Files).size(), 6);
    EXPECT_THAT(key(), HasSubstr("Key to exercise 3"));
    EXPECT_THAT(key(), Not(HasSubstr("Key to exercise 4")));
    EXPECT_THAT(key(), HasSubstr("\\mathrm{rate} = 0.3"));
    EXPECT_THAT(key(), HasSubstr("a tie rests"));
}

TEST_F(WorksheetsInTheWindow, TakeAClassAPaperAndANetworksSteps) {
    const QTemporaryDir lists;
    writeTextFile(lists.filePath("class.txt"), "Ada Lovelace\nGrace Hopper\n");
    Lab lab("xor", "hidden=2");
    open(lab);
    lab.type("Steps", "2");
    lab.choose("Paper", "US Letter");
    lab.click("Class list…");
    waitUntil([&] { return lab.window.findChild<QFileDialog*>() != nullptr; });
    lab.nameFile(lists.filePath("class.txt"));
    waitFor(lab, "Remove");
    waitUntil([&] { return lab.window.findChild<QFileDialog*>() == nullptr; });
    lab.click("Choose a folder…");
    nameFolder(lab);
    waitFor(lab, "Close");
    EXPECT_THAT(lab.dialogText(), HasSubstr("2 named sheets"));
    EXPECT_EQ(QDir(folder.filePath("students")).entryList(QDir::Files).size(), 2);
    EXPECT_THAT(key(), HasSubstr("Key to exercise 2}\\hfill Grace Hopper"));
    EXPECT_THAT(key(), Not(HasSubstr("Key to exercise 3")));
    EXPECT_THAT(key(), HasSubstr("Take 2 steps"));
    EXPECT_THAT(key(), HasSubstr("letterpaper"));
}

TEST_F(WorksheetsInTheWindow, AskBeforeTheyReplaceAFile) {
    QFile mine(folder.filePath("answer-key.tex"));
    ASSERT_TRUE(mine.open(QIODevice::WriteOnly));
    mine.write("mine");
    mine.close();
    Lab lab;
    ask(lab, "1");
    nameFolder(lab);
    waitFor(lab, "Replace");
    EXPECT_THAT(lab.dialogText(), HasSubstr("answer-key.tex"));
    EXPECT_EQ(key(), "mine");
    lab.click("Replace");
    waitFor(lab, "Close");
    EXPECT_THAT(key(), HasSubstr("Key to exercise 1"));
}

TEST_F(WorksheetsInTheWindow, SayWhyThereAreNoneOrTooFew) {
    {
        Lab lab("xor");
        lab.pick({"File", "Export", "Worksheets"});
        waitFor(lab, "Make them on the AND gate");
        EXPECT_THAT(lab.dialogText(), HasSubstr("Use the pocket rule"));
    }
    Lab lab("and", "rate=0.01");
    ask(lab, "500");
    waitFor(lab, "Exercises");
    EXPECT_THAT(lab.dialogText(), HasSubstr("Ask for no more than"));
}

} // namespace
} // namespace neuronlab
