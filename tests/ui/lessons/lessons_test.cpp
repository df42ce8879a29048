// The course in the window: goals on the real state, hints, progress, and the person's own work.
#include "core/base/number_text.h"
#include "core/io/exports/exports.h"
#include "core/io/lessons/lesson_file.h"
#include "core/teaching/lessons/step_questions.h"
#include "tests/ui/lessons/pupil.h"
#include "ui/documents/document.h"
#include "ui/lessons/progress.h"
#include "ui/lessons/tutor.h"
#include "ui/presenting/presenter.h"
#include "ui/style/glossary.h"
#include "ui/views/boundary/boundary_view.h"
#include "ui/widgets/control_marks.h"

#include <QLabel>
#include <QLineEdit>
#include <QSettings>
#include <QTableView>
#include <QTemporaryDir>
#include <QTest>
#include <QTextBrowser>

#include <gmock/gmock.h>

namespace neuronlab {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;

class Lessons : public Pupil {};

TEST_F(Lessons, APageShowsAndRingsOnlyItsControlsAndIsSolvedOnTheRealState) {
    lab.click("Lessons");
    lab.click("A neuron as a Boolean function");
    EXPECT_FALSE(lab.shows("Play") || lab.shows("Data") || lab.shows("Add a hidden layer"));
    EXPECT_EQ(lab.the<ControlMarks>().marked().size(), 3U);
    lab.press(Qt::Key_Right);
    lab.press(Qt::Key_N);
    EXPECT_THAT(lab.parameters(), ElementsAre(0, 0, 0));

    lab.click("Hint");
    EXPECT_THAT(text("hints"), HasSubstr("try 1 for both"));
    lab.type("weight1", "2");
    lab.type("weight2", "3");
    EXPECT_FALSE(lab.shows("Next") || lab.shows("afterword"));
    lab.type("threshold", "5");
    EXPECT_EQ(text("notice"), "Solved.");
    EXPECT_TRUE(lab.shows("afterword"));
    lab.click("Next");
    EXPECT_EQ(text("title"), "Build OR");

    Lab later;
    later.click("Lessons");
    later.click("A neuron as a Boolean function");
    EXPECT_EQ(later.window.tutor().page().title, "Build OR");
}

TEST_F(Lessons, TheOwnWorkWaitsWithItsStepAndItsUndo) {
    lab.type("weight1", "7");
    lab.press(Qt::Key_Right, {}, 2);
    const State own = lab.frame().state;
    open(3, 1);
    lab.type("weight1", "4");
    EXPECT_EQ(lab.session.ownWork().state(), own);

    lab.click("Experiment");
    EXPECT_EQ(lab.frame().state, own);
    EXPECT_TRUE(lab.frame().next && lab.window.document().isModified());
    lab.click("Undo");
    EXPECT_FALSE(lab.window.document().isModified());

    lab.click("Lessons");
    EXPECT_THAT(lab.parameters(), ElementsAre(4, 0, 0));
    EXPECT_FALSE(lab.window.document().isModified());
}

TEST_F(Lessons, APredictionHidesItsAnswerAndNamesTheSlip) {
    open(2, 4);
    enter({"0", "0", "-1", "0", "2", "1", "1", "0"});
    EXPECT_EQ(lab.frame().shownRow.row, 3U);
    EXPECT_FALSE(lab.frame().shows(Phase::Sum));
    EXPECT_TRUE(std::ranges::any_of(lab.window.findChildren<QLabel*>(), [](const QLabel* label) {
        return label->isVisible() && label->text().contains("misread the tie");
    }));
    enter({"1"});
    EXPECT_TRUE(tutor.attempt().isDone() && lab.frame().shows(Phase::Compare));
}

TEST_F(Lessons, TheControlsWaitForAPrediction) {
    open(8, 4);
    EXPECT_FALSE(lab.the("Play").isEnabled());
    enter({"1"});
    EXPECT_TRUE(lab.the("Play").isEnabled()); // A wrong guess may be put to the test.
    enter({"6", "20", "10", "30"});
    lab.click("Play");
    waitUntil([this] { return tutor.attempt().isDone(); });
    EXPECT_THAT(lab.parameters(), ElementsAre(20, 10, 30));
}

TEST_F(Lessons, AClickPicksATrainingRow) {
    open(9, 3);
    auto& view = lab.the<BoundaryView>();
    lab.click(view, view.plot().pixelOf({-0.9, -0.7}));
    lab.click(view, view.plot().pixelOf({-1, 0.7}));
    EXPECT_THAT(lab.frame().examples->training, ElementsAre(2, 41));
    lab.click("Undo");
    EXPECT_THAT(lab.frame().examples->training, ElementsAre(0, 2, 41));
}

class EveryLesson : public Lessons, public testing::WithParamInterface<std::size_t> {};

TEST_P(EveryLesson, ShowMeSolvesEachPageInTheWindowAndEarnsNothing) {
    const Lesson& lesson = *course().at(GetParam() - 1);
    tutor.findChild<QTimer*>()->setInterval(1);
    for (std::size_t page = 1; page <= lesson.pages.size(); ++page) {
        open(GetParam(), page);
        EXPECT_FALSE(tutor.attempt().isDone());
        if (lesson.pages[page - 1].isCheck) {
            EXPECT_FALSE(lab.shows("Show me"));
            continue;
        }
        lab.click("Show me");
        lab.session.setSpeed(Playback::fullSpeed);
        waitUntil([this] { return tutor.attempt().isDone(); });
        EXPECT_THAT(text("notice"), HasSubstr("solve it yourself"));
    }
    EXPECT_EQ(Progress(lesson).solved(), 0U);
}

INSTANTIATE_TEST_SUITE_P(Course, EveryLesson, testing::Range<std::size_t>(1, 24));

/// Version 1.0 kept progress by these titles, from which the pages' ids are made.
TEST_F(Lessons, ProgressAsVersionOneKeptItStillCounts) {
    const QSettings kept(":/fixtures/progress-1.ini", QSettings::IniFormat);
    ASSERT_EQ(kept.allKeys().size(), 12);
    for (const QString& key : kept.allKeys()) {
        QSettings().setValue(key, kept.value(key));
    }
    std::size_t solved = 0;
    for (const LessonPtr& lesson : course()) {
        solved += Progress(*lesson).solved();
    }
    EXPECT_EQ(solved, 40U);
}

TEST_F(Lessons, ProgressFollowsIdsThroughNewTitles) {
    const auto lessonWith = [](const QByteArray& head, const QByteArray& page) {
        return readLesson(head + "\n## " + page + "data: and\ngoal: Step.\nwhen: steps >= 1\n```\n",
                          "");
    };
    const Lesson first = lessonWith("# Week 1", "A > B\n```lab\n");
    ASSERT_TRUE(Progress(first).markSolved(0));
    const char* head = "# Semana 1\n```lab\nformat: 2\nid: Week 1\n```";
    EXPECT_TRUE(Progress(lessonWith(head, "Otra\n```lab\nid: A > B\n")).isComplete());
    EXPECT_FALSE(Progress(lessonWith(head, "A > B\n```lab\nid: A < B\n")).isComplete());
}

TEST_F(Lessons, ATeacherEditsOneInAnotherProgramAndReloads) {
    const QString path = folder.filePath("mine.lesson");
    writeTextFile(path, "# T\n## P\n```lab\ndata: and\n```\n");
    lab.drop(path);
    writeTextFile(path, "# T\n## <i>P</i>\n<img src='x.png'> **bold**\n```lab\ndata: or\n```\n");
    lab.click("Reload");
    EXPECT_EQ(text("title"), "<i>P</i>");
    EXPECT_THAT(text("text"), HasSubstr("&lt;img"));

    writeTextFile(path, "# T\n## P\n```lab\ndata: nothing\n```\n");
    lab.click("Reload");
    EXPECT_THAT(lab.dialogText(), HasSubstr("line 4"));
    EXPECT_EQ(tutor.page().title, "<i>P</i>");
}

TEST_F(Lessons, OpeningDataLeavesTheLesson) {
    writeTextFile(folder.filePath("t.csv"), "a,y\n1,no\n2,yes\n");
    open(1, 1);
    lab.drop(folder.filePath("t.csv"));
    EXPECT_EQ(lab.frame().examples->data->rows(), 2U);
    EXPECT_TRUE(lab.shows("Play") && lab.frame().next);
}

TEST_F(Lessons, OpeningDataLeavesTheListToo) {
    writeTextFile(folder.filePath("t.csv"), "a,y\n1,no\n2,yes\n");
    lab.click("Lessons");
    lab.drop(folder.filePath("t.csv"));
    EXPECT_TRUE(lab.shows("Data"));
}

TEST_F(Lessons, ATeachersPageKeepsItsAnswersHiddenAndPractisesSeveralSteps) {
    const auto begin = [this](const QByteArray& lines) {
        tutor.begin(std::make_shared<const Lesson>(
            readLesson("# T\n## P\n```lab\ndata: and\n" + lines + "\n```", "t")));
        lab.frame();
    };
    begin("views: boundary, rows\ncontrols: step\ngoal: Say.\npredict: output 3");
    auto& plot = lab.the<BoundaryView>();
    const QPointF empty = plot.plot().pixelOf({0.5, 0.5});
    lab.click(plot, empty);
    lab.hover(plot, empty);
    EXPECT_EQ(lab.frame().shownRow.row, 2U);
    EXPECT_EQ(plot.predictionAtMouse(), "");
    EXPECT_EQ(lab.the<QTableView>().model()->index(3, 5).data().toString(), "?");

    begin("views: practice\ngoal: Thrice.\nwhen: practised >= 3\nsolution: practise 3");
    tutor.findChild<QTimer*>()->setInterval(1);
    lab.click("Show me");
    waitUntil([this] { return tutor.attempt().isDone(); });
    EXPECT_EQ(lab.frame().state.step, 2);
}

TEST_F(Lessons, APageWithoutTargetsOrWithoutTrainingCanFitNumbers) {
    for (const QByteArray lines :
         {"hidden: 2", "hidden: 2\nhide: targets", "hide: targets\ncontrols: step\nstep: 1"}) {
        tutor.begin(std::make_shared<const Lesson>(
            readLesson("# T\n## P\n```lab\ndata: sine\n" + lines + "\n```", "t")));
        lab.frame();
        lab.window.grab();
        EXPECT_FALSE(lab.arithmetic().contains("Target")) << lines.toStdString();
    }
    EXPECT_THAT(lab.message().toStdString(), testing::StartsWith("The output is"));
}

TEST_F(Lessons, ANumberThatIsBeingTypedGoesToTheOwnWork) {
    lab.click("Learning rate");
    QTest::keyClicks(QApplication::focusWidget(), "0.7");
    open(3, 1); // As when a lesson's file has been read meanwhile.
    EXPECT_EQ(lab.session.ownWork().state().settings.rate, 0.7);
}

TEST_F(Lessons, AHeldKeyThatSweepsPastTheAnswerSolvesNothing) {
    open(3, 2);
    lab.the("threshold").setFocus();
    lab.press(Qt::Key_Down, {}, 20);
    waitUntil([this] { return !lab.session.isNudged(); });
    EXPECT_FALSE(tutor.attempt().isDone());
    EXPECT_THAT(tutor.attempt().remarkOn(0), HasSubstr("Too low"));
    lab.press(Qt::Key_Up, {}, 10);
    waitUntil([this] { return tutor.attempt().isDone(); });
    EXPECT_NEAR(lab.parameters().back(), 0.5, 0.11);
}

TEST_F(Lessons, AWrongChoiceGetsItsReasonAndArrowKeysPickNone) {
    open(4, 4);
    lab.the("4").setFocus();
    lab.press(Qt::Key_Down, {}, 4);
    EXPECT_TRUE(tutor.attempt().isOpen(0));
    lab.click("4");
    EXPECT_THAT(tutor.attempt().remarkOn(0), HasSubstr("the other sign"));
    lab.click("−4");
    EXPECT_TRUE(tutor.attempt().isMet(0));
}

TEST_F(Lessons, ACheckKeepsTheFirstTryAndAsksAgainWithFreshNumbers) {
    const auto answerAll = [this](double off) {
        lab.the<QLineEdit>().setFocus();
        for (const PageGoal& goal : tutor.page().goals) {
            enter({plainText(answersTo(goal.questions()).front() + std::exchange(off, 0)).c_str()});
        }
    };
    open(6, 5);
    const PagePtr first = tutor.sharedPage();
    answerAll(7);
    EXPECT_THAT(text("notice"), HasSubstr("2 of 3 right."));
    EXPECT_FALSE(Progress(*tutor.lesson()).isSolved(4) || lab.shows("Next"));
    lab.click("Try again");
    EXPECT_NE(tutor.sharedPage(), first);
    answerAll(0);
    EXPECT_EQ(text("notice"), "Passed. 3 of 3 right. First try: 2 of 3.");
    open(6, 5);
    EXPECT_THAT(text("earlier"), HasSubstr("You have solved this page"));
}

TEST_F(Lessons, AFirstStartOffersTheCourseAndALaterOneResumesIt) {
    lab.window.offerCourse();
    lab.click("New here? Start the course");
    EXPECT_EQ(text("title"), "Draw a digit");
    open(13, 2);
    Lab later;
    later.window.offerCourse();
    later.frame();
    EXPECT_EQ(later.window.tutor().page().title, "Choose the rate");
    later.click("Experiment");
    Lab third;
    third.window.offerCourse();
    EXPECT_TRUE(third.shows("Go on with the course"));
    third.press(Qt::Key_Right);
    EXPECT_FALSE(third.shows("Go on with the course"));
}

TEST_F(Lessons, ALaterStartOpensThePageThatWasBeingPresented) {
    open(13, 1);
    lab.press(Qt::Key_F5);
    lab.window.presenter().turnTo(1);
    waitUntil([this] { return lab.window.presenter().place() == 1; });
    Lab later;
    later.window.offerCourse();
    later.frame();
    ASSERT_TRUE(later.window.tutor().isTeaching());
    EXPECT_EQ(later.window.tutor().page().title, "Choose the rate");
}

TEST_F(Lessons, ASettingThatCameTooLateIsNotBlamed) {
    open(18, 3);
    lab.session.seek(unlimited);
    lab.frame();
    lab.type("Rate decay", "1");
    EXPECT_THAT(tutor.attempt().remarkOn(1), HasSubstr("changed after this run began"));
}

TEST_F(Lessons, AHalfDonePageKeepsItsTicksUntilItIsReset) {
    open(4, 4);
    lab.click("−4");
    lab.click("Skip");
    lab.click("Previous");
    EXPECT_TRUE(tutor.attempt().isMet(0));
    lab.click("Reset");
    EXPECT_FALSE(tutor.attempt().isMet(0));
}

TEST_F(Lessons, AFirstTryGoesOnAfterALookAtAnotherLesson) {
    open(23, 1);
    const PagePtr test = tutor.sharedPage();
    const auto answer = [&](std::size_t goal) {
        return plainText(2 * answersTo(test->goals[goal].questions()).front()) + "/2";
    };
    enter({answer(0).c_str()});
    lab.click("‹ All lessons");
    open(16, 1);
    open(23, 1);
    ASSERT_EQ(tutor.page().drawn, test->drawn);
    lab.the<QLineEdit>(QString::fromStdString(test->goals[1].text)).setFocus();
    enter({answer(1).c_str(), ""}); // A second Enter picks no choice.
    EXPECT_EQ(Progress(*tutor.lesson()).firstTry(0), 2U);
    EXPECT_TRUE(tutor.attempt().isOpen(2));
}

TEST_F(Lessons, AWholeStepOfANetworkSolvesItsPage) {
    open(16, 4);
    const FramePtr start = lab.session.frame();
    for (const StepQuestion& asked :
         stepQuestions(start->subject(), start->shownRow, &*start->next)) {
        enter({"77"});
        for (std::size_t i = 1; i < asked.question.blanks.size(); ++i) {
            enter({"77"});
        }
        const QList<QLineEdit*> fields =
            QApplication::focusWidget()->parent()->findChildren<QLineEdit*>();
        for (qsizetype i = 0; i < fields.size(); ++i) {
            fields[i]->setText(QString::number(asked.question.blanks.at(i).value, 'g', 3));
        }
        lab.press(Qt::Key_Return);
    }
    EXPECT_TRUE(tutor.attempt().isDone());
}

TEST_F(Lessons, APageOpensAsAnExperiment) {
    open(3, 2);
    lab.type("weight1", "4");
    lab.click("Open as an experiment");
    EXPECT_FALSE(tutor.isOpen());
    EXPECT_THAT(lab.session.ownWork().state().network.parameters, ElementsAre(4, 1, 1.5));
}

TEST_F(Lessons, TermsLeadToTheGlossary) {
    open(13, 3);
    EXPECT_THAT(text("text"), HasSubstr("href=\"Gradient descent\""));
    emit lab.the<QLabel>("text").linkActivated("Gradient");
    EXPECT_THAT(lab.the<QTextBrowser>().toPlainText().toStdString(),
                HasSubstr("one for each weight"));
    EXPECT_EQ(termFor("learning rate") + termFor("fires") + termFor("penalties") +
                  termFor("at the same time"),
              "RateFirePenalty");
}

TEST_F(Lessons, ANetworksNumbersStayHiddenUntilTheyAreGiven) {
    open(16, 1);
    EXPECT_FALSE(lab.frame().showsOutputsOf(0));
    enter({"0.55", "0.646"});
    EXPECT_TRUE(lab.frame().showsOutputsOf(0));
    EXPECT_FALSE(lab.frame().showsOutputsOf(1));
    enter({"0.42", "0.548", "0.318"});
    EXPECT_TRUE(tutor.attempt().isDone());
    EXPECT_FALSE(lab.frame().showsSignalsOf(1));
}

TEST_F(Lessons, ANeuronDoesNotOpenWhileItsInputsAreAskedFor) {
    open(16, 1);
    lab.session.changeViewRequest([](ViewRequest& request) { request.opened = NeuronId{1, 0}; });
    EXPECT_FALSE(lab.frame().opened);
    tutor.predict(0, answersTo(tutor.page().goals[0].questions()));
    EXPECT_TRUE(lab.frame().opened);
}

TEST_F(Lessons, AWeightUnderTheCellOpens) {
    open(1, 4);
    lab.the("weight w₁").setFocus();
    lab.press(Qt::Key_Return);
    enter({"2"});
    EXPECT_TRUE(tutor.attempt().isDone());
}

TEST_F(Lessons, ProgressCanBeForgottenBeforeAnyPageIsSolved) {
    lab.click("Lessons");
    EXPECT_FALSE(lab.shows("Forget my progress…"));
    open(1, 2);
    tutor.showList();
    lab.frame();
    EXPECT_TRUE(lab.shows("Forget my progress…"));
}

TEST_F(Lessons, AShortGoalLeavesEachOfItsFieldsRoomForANumber) {
    writeTextFile(folder.filePath("short.lesson"),
                  "# Short\n## Weights\n```lab\ndata: and\ngoal: New\npredict: weights\n```\n");
    lab.window.resize(1093, 560);
    lab.drop(folder.filePath("short.lesson"));
    int fields = 0;
    for (const QLineEdit* field : lab.window.findChildren<QLineEdit*>()) {
        if (field->isVisible() && field->placeholderText() == "?") {
            ++fields;
            EXPECT_GT(field->width(), field->fontMetrics().horizontalAdvance("-0.1357") + 6);
        }
    }
    EXPECT_EQ(fields, 3);
}

} // namespace
} // namespace neuronlab
