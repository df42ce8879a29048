// The text beside its live page: typing, faults, setups, and the list of one's own lessons.
#include "core/io/lessons/lesson_file.h"
#include "tests/ui/authoring/author.h"
#include "ui/lessons/own_lessons.h"

#include <QMenu>
#include <QScrollBar>

namespace neuronlab {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

TEST_F(Author, StartsFromTheExperimentOnScreen) {
    lab->type("weight1", "7");
    lab->pick({"Teach", "Start a lesson"});
    lab->nameFile(path);
    settle();
    EXPECT_EQ(text(), file());
    EXPECT_THAT(text(), HasSubstr("data: and\nweights: 7, "));
    EXPECT_EQ(lab->parameters().front(), 7);
    EXPECT_THAT(verdict(), HasSubstr("passes"));
    EXPECT_TRUE(pane().hasFocus());
}

TEST_F(Author, StartsFromACopyOfALessonOfTheCourse) {
    tutor().begin(course().at(2), {}, 1);
    lab->pick({"Teach", "Start from a copy"});
    lab->nameFile(path);
    settle();
    EXPECT_EQ(openLesson(path).title, course().at(2)->title);
    EXPECT_EQ(tutor().page().title, course().at(2)->pages.at(1).title);
    EXPECT_THAT(verdict(), HasSubstr("passes"));
}

TEST_F(Author, ThePageFollowsTheTypingAndTheCursorAndTheCursorThePage) {
    edit();
    typeAt(4, " Even more, Ben.");
    EXPECT_THAT(shown("text"), HasSubstr("First. Even more, Ben."));
    EXPECT_TRUE(pane().hasFocus());
    typeAt(14, "");
    EXPECT_THAT(shown("text"), HasSubstr("After."));
    typeAt(17, "");
    EXPECT_EQ(shown("title"), "Two");
    click("Previous");
    EXPECT_EQ(pane().line(), 3);
    EXPECT_EQ(shown("title"), "One");
}

TEST_F(Author, AFaultIsShownAtItsLineAndKeepsThePage) {
    edit();
    const PagePtr page = tutor().sharedPage();
    typeAt(7, ", 3");
    EXPECT_THAT(shown("fault"), HasSubstr("Line 7: expected 2 weights"));
    EXPECT_EQ(tutor().sharedPage(), page);
    lab->press(Qt::Key_Z, Qt::ControlModifier);
    typeAt(12, "0");
    EXPECT_THAT(shown("fault"), HasSubstr("Line 9: The goal “Right.” is not met"));
    click("Go to line 9");
    EXPECT_EQ(pane().line(), 9);
}

TEST_F(Author, AFaultsMessageDoesNotCoverTheTyping) {
    lab.emplace(experimentOf("and"), QSize(1093, 560));
    edit(QString(twoPages).replace("Second.", QString("\n").repeated(60)).toStdString());
    pane().goTo(79);
    QScrollBar& bar = *pane().verticalScrollBar();
    while (pane().cursorRect().bottom() + 2 * pane().cursorRect().height() <
           pane().viewport()->height()) {
        bar.setValue(bar.value() - 1);
    }
    QTest::keyClicks(&pane(), "x");
    settle();
    EXPECT_THAT(shown("fault"), HasSubstr("Line 79"));
    EXPECT_LT(pane().cursorRect().bottom(), pane().viewport()->height());
}

TEST_F(Author, FoldedItLeavesTheRoomToThePageAndIsNotCovered) {
    edit();
    const int unfolded = lab->the("Lesson").x();
    click("Fold the text away");
    EXPECT_LT(lab->the("Lesson").x(), unfolded - 300);
    EXPECT_GT(lab->the("Lesson").x(), editor().geometry().right());
    click("Show the text");
    EXPECT_TRUE(pane().hasFocus());
}

TEST_F(Author, TheTextStaysPutBesideAPageWithoutViews) {
    edit(QString(twoPages).replace("data: or", "views: none").toStdString());
    const QPoint before = pane().mapTo(&lab->window, QPoint());
    typeAt(17, "");
    EXPECT_EQ(shown("title"), "Two");
    EXPECT_EQ(pane().mapTo(&lab->window, QPoint()), before);
    EXPECT_LT(lab->the("Lesson").x() - pane().mapTo(&lab->window, pane().rect().topRight()).x(),
              40);
}

TEST_F(Author, TryingAPageEarnsNoProgress) {
    edit();
    lab->type("weight1", "1");
    lab->type("weight2", "1");
    lab->type("threshold", "2");
    ASSERT_TRUE(tutor().attempt().isDone());
    EXPECT_EQ(Progress(openLesson(path)).solved(), 0U);
}

TEST_F(Author, TakesTheSetupFromTheScreenAsOneStepThatCanBeUndone) {
    edit();
    typeAt(17, "");
    click("Set up on screen");
    lab->type("weight1", "3");
    lab->type("weight2", "4");
    lab->type("threshold", "5");
    click("Keep it");
    EXPECT_THAT(text(), HasSubstr("data: or\nweights: 3, 4\nthreshold: 5\n```"));
    EXPECT_THAT(lab->parameters(), ElementsAre(3, 4, 5));
    EXPECT_FALSE(lab->session.allows(Control::Weights));
    lab->press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(text(), twoPages);
}

TEST_F(Author, LeavingTheTabEndsASetupAndBringsThePageBack) {
    edit();
    click("Set up on screen");
    click("Experiment");
    click("Lessons");
    EXPECT_TRUE(pane().isVisible());
    EXPECT_EQ(tutor().page().goals.size(), 1U);
}

TEST_F(Author, ATakeOffersNoWayToAnotherPage) {
    edit();
    const QStringList ways{"‹ All lessons", "Previous", "Next", "Skip", "Open as an experiment"};
    for (const char* take : {"Set up on screen", "Record a solution"}) {
        click(take);
        for (const QString& way : ways) {
            EXPECT_FALSE(lab->shows(way)) << way.toStdString();
        }
        lab->press(Qt::Key_PageDown, Qt::ControlModifier);
        EXPECT_TRUE(editor().isTaking());
        click("Cancel");
    }
    EXPECT_TRUE(lab->shows("‹ All lessons"));
    click("Skip");
    EXPECT_EQ(shown("title"), "Two");
}

TEST_F(Author, LeavingASetupAsksAndStaysWhereOneWent) {
    edit();
    for (const bool keeps : {false, true}) {
        click("Set up on screen");
        lab->type("weight1", "3");
        click("Experiment");
        EXPECT_EQ(text(), twoPages);
        click(keeps ? "Keep it" : "Don't keep it");
        EXPECT_EQ(pane().text().contains("weights: 3, 0"), keeps);
        EXPECT_FALSE(tutor().isOpen());
        EXPECT_FALSE(pane().hasFocus());
        click("Lessons");
        EXPECT_EQ(lab->parameters().front(), keeps ? 3 : 0);
    }
}

TEST_F(Author, AKeyStraightAfterF8LandsOnTheFaultAndMendingItScrollsNothing) {
    // The fault's message is a long one.
    edit(QString(twoPages)
             .replace("data: or",
                      "data: or\ncontrols: play\ngoal: Train.\nwhen: converge\nsolution: play")
             .toStdString());
    QTest::keyClick(&pane(), Qt::Key_F8);
    ASSERT_EQ(pane().line(), 22);
    settle();
    ASSERT_THAT(shown("text"), HasSubstr("once its fault is mended"));
    const int top = pane().verticalScrollBar()->value();
    QTest::keyClicks(&pane(), "d");
    settle();
    EXPECT_THAT(verdict(), HasSubstr("passes"));
    EXPECT_EQ(pane().verticalScrollBar()->value(), top);
}

TEST_F(Author, WhatIsAddedIsReadyToBeTypedOverAndEachNameIsExplained) {
    edit();
    const auto add = [this](const QString& entry) {
        for (QAction* action : editor().findChild<AddMenu*>()->actions()) {
            if (action->text() == entry) {
                action->trigger();
            }
        }
        settle();
        QTest::keyClicks(QApplication::focusWidget(), "Mine");
    };
    add("A &page");
    add("A &hint");
    EXPECT_THAT(text(), testing::AllOf(HasSubstr("\n## Mine\n"), HasSubstr("\nhint: Mine\n")));
    QStringList entries;
    for (QMenu* list : editor().findChild<AddMenu*>()->findChildren<QMenu*>()) {
        emit list->aboutToShow();
        for (const QAction* entry : list->actions()) {
            entries << entry->text();
            EXPECT_FALSE(entry->text().section('\t', 1).isEmpty()) << entry->text().toStdString();
        }
    }
    EXPECT_TRUE(entries.contains("weights\tChange weights, thresholds and the line"));
}

TEST_F(Author, AddsTheExperimentAsAPage) {
    edit();
    click("Experiment");
    lab->type("weight1", "9");
    lab->pick({"Teach", "Add this to the lesson"});
    settle();
    EXPECT_EQ(tutor().pageNumber(), 1U);
    EXPECT_EQ(tutor().lesson()->pages.size(), 3U);
    EXPECT_EQ(lab->parameters().front(), 9);
}

TEST_F(Author, OwnLessonsJoinTheListAndCanBeTakenOff) {
    writeTextFile(path, twoPages);
    lab->drop(path);
    lab.emplace();
    click("Lessons");
    click("Gates");
    EXPECT_EQ(shown("title"), "One");
    EXPECT_FALSE(pane().isVisible());
    click("‹ All lessons");
    click("Edit Gates");
    EXPECT_EQ(text(), twoPages);
    click("Close the editor");
    click("Take Gates off the list");
    EXPECT_FALSE(lab->shows("Gates"));
    EXPECT_EQ(file(), twoPages);
}

TEST_F(Author, AStudentsCopyIsListedButNotOfferedForEditing) {
    writeTextFile(path, twoPages);
    Lesson copy = openLesson(path);
    copy.isStudentsCopy = true;
    OwnLessons::of(tutor()).note(path, copy);
    click("Lessons");
    EXPECT_TRUE(lab->shows("Gates"));
    EXPECT_FALSE(lab->shows("Edit Gates"));
}

TEST_F(Author, SettingUpWaitsForAFileThatIsStillBeingRead) {
    edit();
    auto& button = lab->the<QAbstractButton>("Set up on screen");
    // Queued before the new text goes to be read, so the click comes first.
    QObject::connect(
        &pane(), &TextPane::textChanged, &button, &QAbstractButton::click,
        static_cast<Qt::ConnectionType>(Qt::QueuedConnection | Qt::SingleShotConnection));
    writeTextFile(path + "2", "# Other\n## Page\n```lab\ndata: xor\n```\n");
    editor().edit(path + "2");
    settle();
    EXPECT_TRUE(editor().isTaking());
    EXPECT_EQ(lab->frame().examples->data->table->builtIn, "xor");
}

TEST_F(Author, AFileWithAFaultIsOfferedForMending) {
    writeTextFile(path, "# T\n## P\n```lab\ndata: an\n```\n");
    lab->drop(path);
    click("Edit it");
    EXPECT_THAT(shown("fault"), HasSubstr("Line 4"));
    EXPECT_EQ(pane().line(), 4);
    typeAt(4, "d");
    EXPECT_THAT(verdict(), Not(HasSubstr("fault")));
    EXPECT_EQ(lab->frame().examples->data->table->builtIn, "and");
}

} // namespace
} // namespace neuronlab
