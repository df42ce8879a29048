// No typed text is lost: not on closing, a crash, another lesson, or a change from outside.
#include "tests/ui/authoring/author.h"
#include "ui/dialogs/dialog.h"
#include "ui/lessons/lesson_files.h"
#include "ui/lessons/unsaved_text.h"
#include "ui/platform/files.h"

#include <QScopeGuard>

namespace neuronlab {
namespace {

using testing::HasSubstr;
using testing::Not;

class TypedText : public Author {
protected:
    void type() {
        edit();
        typeAt(4, " Mine.");
    }

    void waitForTheCopy() {
        waitUntil([this] {
            const auto copy = UnsavedText::read(UnsavedText::namesFor(path).value(0));
            return copy && copy->text == pane().text();
        });
    }

    void changeOutside() {
        writeTextFile(path, QString(twoPages).replace("First.", "Theirs.").toStdString());
        QEvent back(QEvent::WindowActivate);
        QApplication::sendEvent(&editor(), &back);
        settle();
    }
};

TEST_F(TypedText, ClosingAsksAndSaves) {
    type();
    lab->window.close();
    click("Cancel");
    EXPECT_TRUE(lab->window.isVisible());
    lab->window.close();
    lab->the<Dialog>().accept();
    waitUntil([this] { return !lab->window.isVisible(); });
    EXPECT_THAT(file(), HasSubstr("First. Mine."));
    EXPECT_TRUE(UnsavedText::files().isEmpty());
}

TEST_F(TypedText, ComesBackAfterACrashEvenIfItsFileIsGone) {
    type();
    waitForTheCopy();
    lab.emplace();
    lab->drop(path);
    settle();
    EXPECT_THAT(text(), HasSubstr("First. Mine."));
    EXPECT_EQ(file(), twoPages);

    waitUntil([] { return UnsavedText::files().size() == 1; });
    lab.emplace();
    QFile::remove(path);
    click("Lessons");
    click("Gates");
    click("Save the lesson");
    EXPECT_THAT(file(), HasSubstr("First. Mine."));
    EXPECT_TRUE(UnsavedText::files().isEmpty());
}

TEST_F(TypedText, IsOfferedAtTheNextStart) {
    type();
    waitForTheCopy();
    lab.emplace();
    lab->window.offerCourse();
    EXPECT_THAT(lab->dialogText(), HasSubstr("“gates.lesson” has text that was not saved"));
    click("Edit it");
    EXPECT_THAT(text(), HasSubstr("First. Mine."));
}

TEST_F(TypedText, ThatStudentsCannotOpenIsWarnedOfAndMarkedInTheList) {
    edit();
    typeAt(19, "r");
    click("Close the editor");
    EXPECT_THAT(lab->dialogText(), HasSubstr("Students cannot open it until the fault on line 19"));
    lab->the<Dialog>().accept();
    settle();
    EXPECT_THAT(lab->toast().toStdString(), HasSubstr("Students cannot open it"));
    const auto status = [this] { return lab->the("Gates").accessibleDescription().toStdString(); };
    EXPECT_THAT(status(), HasSubstr("Cannot be opened"));
    click("Edit Gates");
    EXPECT_EQ(pane().line(), 19);
    lab->press(Qt::Key_Backspace);
    settle();
    click("Save the lesson");
    click("Close the editor");
    EXPECT_THAT(status(), HasSubstr("2 pages"));

    writeTextFile(path, QString(twoPages).replace("data: or", "data: orr").toStdString());
    click("Gates");
    lab->the<Dialog>().accept();
    settle();
    EXPECT_THAT(status(), HasSubstr("Cannot be opened"));
}

TEST_F(TypedText, WaitsWhileAnotherLessonIsStudiedAndIsAskedAboutBeforeAnotherIsEdited) {
    type();
    const QString other = folder.filePath("other.lesson");
    writeTextFile(other, "# O\n## P\n```lab\ndata: xor\n```\n");
    lab->drop(other);
    EXPECT_FALSE(pane().isVisible());
    lab->pick({"Teach", "Edit the lesson"});
    EXPECT_THAT(lab->dialogText(), HasSubstr("gates.lesson"));
    click("Cancel");
    click("‹ All lessons");
    click("Gates");
    EXPECT_THAT(shown("text"), HasSubstr("First. Mine."));
    click("Close the editor");
    click("Don't save");
    EXPECT_EQ(file(), twoPages);
    EXPECT_TRUE(UnsavedText::files().isEmpty());
    EXPECT_TRUE(lab->shows("Edit Gates"));
}

TEST_F(TypedText, ThatIsNotSavedForAnAssignmentLeavesTheEditorOpen) {
    type();
    lab->pick({"Teach", "Make an assignment"});
    click("Don't save");
    click("Cancel");
    EXPECT_TRUE(pane().isVisible());
    EXPECT_EQ(text(), twoPages);
    EXPECT_TRUE(UnsavedText::files().isEmpty());
    pane().undo();
    EXPECT_THAT(text(), HasSubstr("Mine."));
}

TEST_F(TypedText, AChangeOutsideIsFollowedWhileNothingIsUnsaved) {
    edit();
    changeOutside();
    EXPECT_THAT(shown("text"), HasSubstr("Theirs."));
    EXPECT_TRUE(editor().mayClose());
}

TEST_F(TypedText, AChangeOutsideReplacesNothingAndIsNotReplacedUnasked) {
    type();
    changeOutside();
    EXPECT_THAT(text(), HasSubstr("Mine."));
    EXPECT_TRUE(lab->shows("conflict"));
    lab->press(Qt::Key_S, Qt::ControlModifier);
    EXPECT_THAT(lab->dialogText(), HasSubstr("has changed"));
    click("Cancel");
    EXPECT_THAT(file(), HasSubstr("Theirs."));

    click("Reload…");
    click("Take the file's");
    EXPECT_THAT(text(), Not(HasSubstr("Mine.")));
    pane().undo();
    EXPECT_THAT(text(), HasSubstr("Mine."));
}

TEST_F(TypedText, TwoSavesInARowAreNoConflict) {
    type();
    QTest::keyClick(&pane(), Qt::Key_S, Qt::ControlModifier);
    QTest::keyClicks(&pane(), "!");
    QTest::keyClick(&pane(), Qt::Key_S, Qt::ControlModifier);
    settle();
    EXPECT_THAT(file(), HasSubstr("Mine.!"));
}

TEST_F(TypedText, StaysWhenItsFileCannotBeWritten) {
    type();
    folder.remove();
    click("Close the editor");
    lab->the<Dialog>().accept();
    settle();
    EXPECT_THAT(lab->dialogText(), HasSubstr("cannot be written"));
    EXPECT_THAT(text(), HasSubstr("Mine."));
    EXPECT_EQ(UnsavedText::files().size(), 1);
}

TEST_F(TypedText, IsSavedAsItsFileWasWritten) {
    const QString windows = QString(twoPages).replace("\n", "\r\n").replace("Second.", "1\u00a0km");
    edit(windows.toStdString());
    typeAt(4, "!");
    lab->press(Qt::Key_S, Qt::ControlModifier);
    EXPECT_EQ(file(), QString(windows).replace("First.", "First.!").toStdString());
}

TEST_F(TypedText, WherePathsDoNotLastACopyIsListedEditedAndEmptied) {
    struct Fleeting : Files {
        bool keepsPaths() const override { return false; }
    } fleeting;
    useFiles(&fleeting);
    const auto restore = qScopeGuard([] { useFiles(nullptr); });
    writeTextFile(path, twoPages);
    lab->drop(path);
    QFile::remove(path);
    lab.emplace();
    click("Lessons");
    click("Edit Gates");
    typeAt(4, " Mine.");
    click("Save the lesson");
    click("Close the editor");
    click("Gates");
    EXPECT_THAT(shown("text"), HasSubstr("Mine."));
    click("‹ All lessons");
    click("Take Gates off the list");
    EXPECT_EQ(fileBytes(lastingPathOf(path), 1000).size(), 0);
}

TEST_F(TypedText, AFileInAnotherEncodingIsNotEdited) {
    edit("# Caf\xe9\n## P\n");
    EXPECT_THAT(lab->dialogText(), HasSubstr("UTF-8"));
    EXPECT_FALSE(pane().isVisible());
}

} // namespace
} // namespace neuronlab
