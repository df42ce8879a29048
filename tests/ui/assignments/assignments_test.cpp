// Homework in the window: making it, doing it, handing it in and marking it.
#include "core/base/number_text.h"
#include "core/io/assignments/students_copy.h"
#include "core/io/exports/exports.h"
#include "core/io/files/file_bytes.h"
#include "core/teaching/marking/marks.h"
#include "tests/core/io/assignments/students.h"
#include "tests/ui/lab.h"
#include "ui/lessons/kept_work.h"
#include "ui/lessons/progress.h"
#include "ui/lessons/tutor.h"
#include "ui/presenting/presenter.h"
#include "ui/session/solution_moves.h"

#include <QDialog>
#include <QDir>
#include <QLineEdit>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>
#include <QTextEdit>

#include <gmock/gmock.h>

namespace neuronlab {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;

class Assignments : public testing::Test {
protected:
    Assignments() { forget(); }
    ~Assignments() override { forget(); }

    static void forget() {
        Progress::forgetAll();
        QSettings().remove("assignments");
        QSettings().remove("student");
        QSettings().remove("marking");
        QSettings().remove("own-lessons");
    }

    static void sign(Lab& lab, const Student& student) {
        lab.the<QLineEdit>("Your name").setText(QString::fromStdString(student.name));
        lab.the<QLineEdit>("Your student id").setText(QString::fromStdString(student.id));
    }

    static void openAs(Lab& lab, const QString& path, const Student& student) {
        lab.drop(path);
        sign(lab, student);
        lab.click("Begin");
        lab.window.activateWindow();
        lab.frame();
    }

    /// Writes the students' copy, and gives the lecturer's.
    Lesson assign(const QByteArray& lab) {
        writeTextFile(copy, studentsCopyOf(lessonWith(lab)).toStdString());
        return readLesson(lessonWith(lab), "");
    }

    Marks handIn(Lab& lab, const Lesson& lesson) {
        lab.pick({"Teach", "Hand in"});
        lab.click("Save…");
        lab.nameFile(folder.filePath("mine"));
        const HandIn saved = readHandIn(fileBytes(folder.filePath("mine.handin"), mostHandInBytes));
        return marksFor(lesson, saved, seedFor(lesson, saved.student));
    }

    static std::string report(Lab& lab) { return lab.the<QTextEdit>().toPlainText().toStdString(); }

    QTemporaryDir folder;
    QString copy = folder.filePath("copy.lesson");
    Student ada{"Ada Lovelace", "1001"};
};

TEST_F(Assignments, OneIsMadeForAClassDoneHandedInAndMarked) {
    Lab lab;
    writeTextFile(folder.filePath("list.csv"), "name,id\nAda Lovelace,1001\nAlan Turing,1002\n");
    lab.pick({"Teach", "Make an assignment"});
    lab.click("Choose a list…");
    lab.nameFile(folder.filePath("list.csv"));
    lab.click("Choose a folder…");
    lab.nameFile(folder.path());
    EXPECT_THAT(lab.dialogText(), HasSubstr("The numbers of 2 students were checked. No two"));
    lab.click("Close");

    const QString kept = folder.filePath("Backpropagation by hand for marking.lesson");
    openAs(lab, folder.filePath("Backpropagation by hand for students.lesson"), ada);
    EXPECT_FALSE(lab.shows("Show me") || lab.shows("Open as an experiment"));
    EXPECT_FALSE(lab.the("Export").isEnabled() || lab.the("Present").isEnabled());
    lab.the<QLineEdit>().setFocus();
    for (const std::vector<double>& numbers : keyOf(*pageFor(openLesson(kept), ada))) {
        for (const double number : numbers) {
            QTest::keyClicks(QApplication::focusWidget(), QString::number(number, 'g', 4));
            lab.press(Qt::Key_Return);
            EXPECT_FALSE(lab.frame().shows(Phase::Sum));
        }
    }
    lab.click("Hand in…");
    EXPECT_THAT(report(lab), HasSubstr("loss = 0."));
    lab.click("Save…");
    QDir(folder.path()).mkdir("in");
    lab.nameFile(folder.filePath("in/ada"));
    lab.click("Close");

    lab.pick({"Teach", "Mark a folder"});

    lab.click("Folder…");
    lab.nameFile(folder.filePath("in"));
    lab.click("Mark");
    EXPECT_THAT(report(lab), AllOf(HasSubstr("The changes"), HasSubstr("Alan Turing (1002)")));
    lab.click("Save the marks…");
    lab.nameFile(folder.filePath("marks"));
    EXPECT_THAT(fileBytes(folder.filePath("marks.csv"), 10'000).toStdString(),
                HasSubstr("1001,Ada Lovelace,10,10,100,"));
}

TEST_F(Assignments, WorkSurvivesARestartAndIsEachStudentsOwn) {
    const Lesson lesson =
        assign("data: and\nweights: 0, 0\nthreshold: 1.5\ncontrols: weights\n"
               "goal: Six sevens\nnumber: 42\ngoal: Pick.\nchoices: Yes | No\nanswer: No\n"
               "goal: Build it.\nwhen: wrong = 0\nsolution: weights 1, 1\n");
    {
        Lab first;
        openAs(first, copy, ada);
        first.type("weight1", "1");
        first.type("weight2", "9");
        first.click("Undo");
        first.click("Yes");
        first.click("No");
        QTest::keyClicks(&first.the<QLineEdit>("Six sevens"), "42"); // With no Enter.
    }
    Lab lab;
    openAs(lab, copy, {"Alan", "1002"});
    EXPECT_THAT(lab.parameters(), ElementsAre(0, 0, 1.5));
    openAs(lab, copy, ada);
    EXPECT_THAT(lab.parameters(), ElementsAre(1, 0, 1.5));
    EXPECT_EQ(lab.the<QLineEdit>("Six sevens").text(), "42");
    lab.click("Experiment");
    lab.click("Lessons");
    lab.click("This is my answer"); // Too soon.
    lab.type("weight2", "1");
    const Marks marks = handIn(lab, lesson);
    EXPECT_EQ(marks.points(), 3);
    EXPECT_EQ(marks.goals[1].tries, 2);
}

TEST_F(Assignments, ACopyWithOtherNumbersSaysSoAndLeavesTheEarlierAnswers) {
    const auto issue = [this](const QByteArray& range, const QByteArray& hint = "Look.") {
        return assign("views: none\ndraw: w = " + range +
                      "\ngoal: Double\nnumber: {2 * w}\nhint: " + hint + "\n");
    };
    Lab lab;
    const auto reopen = [&] {
        openAs(lab, copy, ada);
        return lab.the<QLineEdit>("Double").text();
    };
    issue("1 to 9");
    reopen();
    QTest::keyClicks(&lab.the<QLineEdit>("Double"), "12");
    issue("11 to 19");
    EXPECT_EQ(reopen(), "");
    EXPECT_TRUE(lab.shows("reissued"));
    QTest::keyClicks(&lab.the<QLineEdit>("Double"), "34");
    const Lesson first = issue("1 to 9", "Look again.");
    EXPECT_EQ(reopen(), "12");
    EXPECT_FALSE(lab.shows("reissued"));
    EXPECT_EQ(handIn(lab, first).goals[0].given, "12");
    lab.click("Close");
    issue("11 to 19");
    EXPECT_EQ(reopen(), "34");
}

TEST_F(Assignments, ACopyWithFewerControlsKeepsWhatWasTypedAndLeavesTheEarlierWork) {
    Lab lab;
    const auto issue = [&](const QByteArray& controls) {
        assign("data: and\nweights: 0, 0\nthreshold: 1.5\ncontrols: " + controls +
               "\ngoal: Six sevens\nnumber: 42\ngoal: Build it.\nwhen: wrong = 0\n");
        openAs(lab, copy, ada);
    };
    issue("weights");
    lab.type("weight1", "1");
    QTest::keyClicks(&lab.the<QLineEdit>("Six sevens"), "4");
    issue("weights, step"); // All of it holds here.
    EXPECT_FALSE(lab.shows("reissued"));
    EXPECT_THAT(lab.parameters(), ElementsAre(1, 0, 1.5));
    issue("step");
    EXPECT_TRUE(lab.shows("reissued"));
    EXPECT_THAT(lab.parameters(), ElementsAre(0, 0, 1.5));
    EXPECT_EQ(lab.the<QLineEdit>("Six sevens").text(), "4");
    lab.pick({"Teach", "Hand in"});
    EXPECT_THAT(report(lab), HasSubstr("from before this page was changed"));
    lab.click("Cancel");
    QTest::keyClicks(&lab.the<QLineEdit>("Six sevens"), "2");
    issue("weights");
    EXPECT_THAT(lab.parameters(), ElementsAre(1, 0, 1.5));
}

TEST_F(Assignments, TheListOfLessonsCountsTheAnsweredGoals) {
    assign("views: none\ngoal: Pick.\nchoices: Yes | No\nanswer: No\n```\n## Q\n```lab\nviews: "
           "none\ngoal: Say.\nnumber: 1\n");
    Lab lab;
    openAs(lab, copy, ada);
    lab.click("Yes");
    lab.click("‹ All lessons");
    EXPECT_EQ(lab.the<QAbstractButton>("T").accessibleDescription(), "1 of 2 answered");
}

TEST_F(Assignments, TakingThePocketsWeightsIsWorkLikeAnyOther) {
    const Lesson lesson =
        assign("data: and\ncontrols: weights\ngoal: Build it.\nwhen: wrong = 0\n");
    Lab lab;
    openAs(lab, copy, ada);
    lab.session.act(Remedy{"Use the pocket weights", Parameters{0, {1, 1, 1.5}}});
    lab.frame();
    EXPECT_EQ(handIn(lab, lesson).points(), 1);
}

TEST_F(Assignments, NoActionOfTheWindowShowsWhatIsAskedFor) {
    assign("data: xor\nhidden: 2\nviews: network\ngoal: Forward\npredict: layer 1\n");
    Lab lab;
    openAs(lab, copy, ada);
    const std::vector<double> asked = lab.parameters();
    for (const QAction* action : lab.window.actions()) {
        EXPECT_FALSE(action->isEnabled() && action->text().contains("cene") &&
                     !action->text().contains("page or"))
            << action->text().toStdString();
    }
    for (QAction* action : lab.window.actions()) {
        if (action->text() == "&Quit") {
            continue;
        }
        action->trigger();
        lab.session.setPlaying(false);
        EXPECT_FALSE(lab.parameters() == asked && lab.frame().showsOutputsOf(0))
            << action->text().toStdString();
        for (QDialog* dialog : lab.window.findChildren<QDialog*>()) {
            dialog->reject();
        }
        lab.window.presenter().leave();
        if (action->isChecked()) {
            action->trigger(); // Or a theme would last into other tests.
        }
        if (!lab.window.tutor().isAssigned()) {
            lab.window.tutor().setOpen(false);
            openAs(lab, copy, ada);
        }
        ASSERT_EQ(lab.parameters(), asked);
    }
}

TEST_F(Assignments, APredictionIsFinalOnceTheControlsCanTestIt) {
    const Lesson lesson = assign("data: and\ncontrols: play\ngoal: Guess.\npredict: epochs\n");
    Lab lab;
    openAs(lab, copy, ada);
    EXPECT_FALSE(lab.the("Play").isEnabled());
    lab.the<QLineEdit>().setFocus();
    QTest::keyClicks(QApplication::focusWidget(), "999");
    lab.press(Qt::Key_Return);
    EXPECT_TRUE(lab.the("Play").isEnabled());
    lab.click("Reset");
    EXPECT_FALSE(lab.the<QLineEdit>().isEnabled());
    EXPECT_EQ(handIn(lab, lesson).goals[0].given, "epochs = 999");
}

class EveryLab : public Assignments, public testing::WithParamInterface<std::size_t> {};

TEST_P(EveryLab, ThatIsSolvedInTheWindowGetsAllItsPoints) {
    Lab lab;
    Tutor& tutor = lab.window.tutor();
    const LessonPtr lesson = course().at(GetParam() - 1);
    for (std::size_t number = 0; number < lesson->pages.size(); ++number) {
        tutor.begin(lesson, {}, number);
        lab.frame();
        const PagePtr page = tutor.sharedPage();
        for (std::size_t goal = 0; goal < page->goals.size(); ++goal) {
            if (const auto* asked = std::get_if<MultipleChoice>(&page->goals[goal].test)) {
                tutor.choose(goal, asked->right);
            } else if (const auto questions = page->goals[goal].questions(); !questions.empty()) {
                tutor.predict(goal, answersTo(questions));
            }
        }
        for (const PlannedMove& plan : page->solution) {
            const SolutionMove move = plan(lab.frame());
            if (std::holds_alternative<Practise>(move) &&
                lab.frame().unfolding.phase == Phase::Update) {
                lab.session.move(Move::StepOn);
                lab.frame();
            }
            perform(std::holds_alternative<PlayOn>(move) ? SeekTo{unlimited} : move, lab.session);
        }
        waitUntil([&] { return tutor.attempt().isDone(); });
    }
    KeptWork::remember(ada);
    for (const GoalMark& goal : handIn(lab, *lesson).goals) {
        EXPECT_EQ(goal.verdict, GoalMark::Verdict::Right)
            << goal.page + 1 << ": " << goal.text << goal.remark;
    }
}

INSTANTIATE_TEST_SUITE_P(Course, EveryLab, testing::Range<std::size_t>(1, 24));

} // namespace
} // namespace neuronlab
