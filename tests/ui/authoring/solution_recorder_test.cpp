// What an author does on a page becomes a solution that passes the check.
#include "core/io/lessons/lesson_file.h"
#include "core/teaching/lessons/lesson_syntax.h"
#include "tests/ui/authoring/author.h"
#include "ui/session/solution_moves.h"

#include <QDir>

#include <set>

namespace neuronlab {
namespace {

using testing::HasSubstr;

class Recording : public Author {
protected:
    void record(const std::string& lines) {
        edit("# T\n```lab\nformat: 2\n```\n## P\n```lab\n" + lines + "\n```\n");
        click("Record a solution");
    }

    /// The moves, once they are seen to pass the check.
    std::string kept() {
        click("Keep it");
        EXPECT_THAT(verdict(), HasSubstr("passes")) << text();
        return pane()
            .text()
            .split('\n')
            .filter("solution: ")
            .join("; ")
            .remove("solution: ")
            .toStdString();
    }

    void play() {
        lab->session.setSpeed(Playback::fullSpeed);
        lab->session.setPlaying(true);
        waitUntil([this] { return !lab->session.isPlaying(); });
        lab->frame();
    }
};

TEST_F(Recording, LeavesOutWhatWasOverwrittenOrUndone) {
    record("data: and\nweights: 0, 0\ncontrols: weights, rate\ngoal: G\nwhen: wrong = 0\nsolution: "
           "rate 1");
    lab->type("weight1", "5");
    lab->type("threshold", "2");
    lab->session.edit(Rate{3}, {});
    lab->frame();
    lab->session.undo();
    lab->frame();
    lab->type("weight1", "1");
    lab->type("weight2", "1");
    lab->session.undo();
    lab->session.redo();
    lab->frame();
    EXPECT_EQ(shown("recorded"), "Every goal is met.");
    EXPECT_EQ(kept(), "weights 1, 1; threshold 2");
}

TEST_F(Recording, KeepsWhatMetAGoalOnTheWay) {
    record("data: and\nweights: 0, 0\ncontrols: weights\ngoal: A\nwhen: w1 = 3\ngoal: B\nwhen: w1 "
           "= 4");
    lab->type("weight1", "3");
    lab->type("weight1", "4");
    EXPECT_EQ(kept(), "weights 3, 0; weights 4, 0");
}

TEST_F(Recording, ClosingTheWindowAsksAboutTheMoves) {
    record("data: and\nweights: 0, 0\ncontrols: weights\ngoal: A\nwhen: w1 = 3");
    lab->type("weight1", "3");
    EXPECT_FALSE(lab->shows("Finish"));
    lab->window.close();
    lab->the<Dialog>().reject();
    settle();
    EXPECT_TRUE(editor().isTaking());
    lab->window.close();
    lab->the<Dialog>().accept();
    settle();
    EXPECT_THAT(lab->dialogText(), HasSubstr("in no file"));
    EXPECT_THAT(text(), HasSubstr("solution: weights 3, 0"));
    EXPECT_THAT(verdict(), HasSubstr("passes"));
}

TEST_F(Recording, OutlastsResetOnAPageWithFreshNumbersAndIsAskedAboutOnLeaving) {
    record("data: and\nweights: 0, 0\ncontrols: weights\ndraw: x = 1 to 9\ngoal: A\nwhen: w1 = 3");
    click("Reset");
    lab->type("weight1", "2");
    click("Experiment");
    lab->the<Dialog>().accept();
    settle();
    EXPECT_THAT(text(), HasSubstr("solution: weights 2, 0"));
}

TEST_F(Recording, FollowsTheRunThroughStepsPhasesRestartsAndPlay) {
    record("data: and\ncontrols: step, play, new-start, inputs\ngoal: P\npredict: epochs\n"
           "goal: A\nwhen: unfolded\ngoal: B\nwhen: starts = 2");
    lab->press(Qt::Key_Right, {}, 2);
    lab->press(Qt::Key_PageDown, {}, 5);
    play();
    lab->press(Qt::Key_N);
    play();
    lab->press(Qt::Key_Home);
    lab->session.setProbe(Probe{.row = 2});
    lab->frame();
    EXPECT_EQ(kept(), "step 2; phase 5; play; new-start; play; restart; try 1, 0");
}

TEST_F(Recording, SaysWhatNoMoveStandsForAndResetBeginsAgain) {
    record("data: xor\ncontrols: rows\ngoal: A\nwhen: training rows = 3");
    lab->session.edit(RowEdit{RowEdit::Kind::Change, {0}, {{{0.5, 0}, {0}}}}, {});
    lab->frame();
    EXPECT_THAT(shown("recorded"), HasSubstr("no move"));
    click("Reset");
    lab->session.edit(RowEdit{RowEdit::Kind::Erase, {3}}, {});
    lab->frame();
    EXPECT_EQ(kept(), "erase 4");
}

TEST_F(Recording, EachKindOfSolutionInTheCourseCanBeRecordedAnew) {
    lab->session.setSpeed(Playback::fullSpeed);
    std::set<std::set<std::string>> kinds;
    for (const QFileInfo& source : QDir(":/lessons").entryInfoList(QDir::Files, QDir::Name)) {
        const LessonText lesson(QString::fromUtf8(fileBytes(source.filePath(), mostLessonBytes)));
        for (std::size_t number = 0; number < lesson.pages().size(); ++number) {
            const QString alone = lesson.head() + lesson.textOf(number);
            const PagePtr page = readFirstPage(alone.toUtf8(), "");
            std::set<std::string> moves;
            for (const LabLine& line : lesson.labOf(number)) {
                if (line.key == "solution") {
                    moves.insert(firstWordOf(line.value).first);
                }
            }
            if (moves.empty() || page->scene.experiment.setup.network.parameters.size() > 60 ||
                !kinds.insert(moves).second) {
                continue;
            }
            SCOPED_TRACE(page->title);
            path = folder.filePath(QString::number(kinds.size()) + ".lesson");
            edit(alone.toStdString());
            click("Record a solution");
            lab->session.setSpeed(Playback::fullSpeed);
            for (const PlannedMove& plan : page->solution) {
                const SolutionMove move = plan(lab->frame());
                if (std::holds_alternative<Practise>(move) &&
                    lab->frame().unfolding.phase == Phase::Update) {
                    lab->session.move(Move::StepOn);
                    lab->frame();
                }
                perform(move, lab->session);
                waitUntil([this] { return lab->session.isAnswered(); });
            }
            EXPECT_NE(kept(), "");
            click("Save the lesson");
        }
    }
    EXPECT_GT(kinds.size(), 15U);
}

} // namespace
} // namespace neuronlab
