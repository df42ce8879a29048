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

    static void ask(Lab& lab, const QString& count) {
        lab.pick({"File", "Export", "Worksheets"});
        waitFor(lab, "Exercises");
        lab.the("Exercises").activateWindow();
        waitUntil([&] { return lab.the("Exercises").isActiveWindow(); });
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
    EXPECT_EQ(QDir(folder.path()).entryList(QDir::Files).size(), 4);
    EXPECT_THAT(key(), HasSubstr("Key to exercise 3"));
    EXPECT_THAT(key(), Not(HasSubstr("Key to exercise 4")));
    EXPECT_THAT(key(), HasSubstr("\\mathrm{rate} = 0.3"));
    EXPECT_THAT(key(), HasSubstr("a tie rests"));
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
