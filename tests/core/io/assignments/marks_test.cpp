// Marks are worked out again: from answers, with slips carried through, and from work.
#include "core/data/selection.h"
#include "core/io/assignments/ready_made.h"
#include "core/io/source.h"
#include "core/teaching/lessons/lesson_check.h"
#include "core/teaching/marking/marks.h"
#include "tests/core/io/assignments/students.h"

#include <gmock/gmock.h>

#include <cmath>

namespace neuronlab {
namespace {

using testing::Each;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;
using enum GoalMark::Verdict;

const Student ada{"Ada", "1001"};

/// By way of its file.
Marks marksOf(const Lesson& lesson, const HandIn& handIn) {
    return marksFor(lesson, readHandIn(handInBytes(handIn)), seedFor(lesson, handIn.student));
}

std::vector<GoalMark::Verdict> verdictsOf(const Marks& marks) {
    std::vector<GoalMark::Verdict> verdicts;
    std::ranges::transform(marks.goals, std::back_inserter(verdicts), &GoalMark::verdict);
    return verdicts;
}

Lesson readyMade(ReadyMade kind, std::initializer_list<Edit> edits) {
    Experiment like = experimentOn(select(openSource("xor"), {}));
    for (const Edit& edit : edits) {
        like = edited(like, 0, edit);
    }
    return readLesson(QByteArray::fromStdString(readyMadeLesson(kind, "Week 3", like)), "");
}

enum class Slip { None, NoBias, NoSlope };

/// A step of a 2-2-1 network as on paper, with every number rounded to four digits.
Answers byHand(const Page& page, Slip slip) {
    const auto rounded = [](double x) { return QString::number(x, 'g', 4).toDouble(); };
    const auto sigmoid = [&](double z) { return rounded(1 / (1 + std::exp(-z))); };
    const std::vector<double>& p = page.scene.experiment.setup.network.parameters;
    const auto x = page.scene.experiment.setup.examples->row(0);
    const double t = page.drawn.back();
    const double h1 = sigmoid(p[0] * x[0] + p[1] * x[1] - (slip == Slip::NoBias ? 0 : p[2]));
    const double h2 = sigmoid(p[3] * x[0] + p[4] * x[1] - (slip == Slip::NoBias ? 0 : p[5]));
    const double y = sigmoid(p[6] * h1 + p[7] * h2 - p[8]);
    const double d = rounded((t - y) * (slip == Slip::NoSlope ? 1 : y * (1 - y)));
    const double d1 = rounded(p[6] * d * h1 * (1 - h1));
    const double d2 = rounded(p[7] * d * h2 * (1 - h2));
    return {
        {h1, h2}, {y},      {rounded((t - y) * (t - y) / 2)},
        {d},      {d1, d2}, {rounded(0.5 * d * h1), rounded(0.5 * d1 * x[0]), rounded(0.5 * d)}};
}

TEST(Marks, AStepWorkedOnPaperIsRightAndACarriedSlipCostsOnce) {
    const Lesson lesson = readyMade(ReadyMade::Backpropagation, {Notation::Bias});
    for (int id = 1; id <= 60; ++id) {
        const Student student{"S", std::to_string(id)};
        const PagePtr page = pageFor(lesson, student);
        const auto marksWith = [&](Slip slip) {
            return marksOf(lesson, handInOf(lesson, student, byHand(*page, slip)));
        };
        EXPECT_THAT(verdictsOf(marksWith(Slip::None)), Each(Right));
        EXPECT_THAT(keyOf(*page).front(), Each(testing::Ne(0.5)));

        const Marks noSlope = marksWith(Slip::NoSlope);
        EXPECT_THAT(verdictsOf(noSlope), ElementsAre(Right, Right, Right, Wrong, Carried, Carried));
        EXPECT_EQ(noSlope.points(), 9);
        EXPECT_THAT(noSlope.goals[3].slips.at(0).remark, HasSubstr("left out the slope"));

        const Marks noBias = marksWith(Slip::NoBias);
        EXPECT_EQ(noBias.points(), 8);
        EXPECT_THAT(noBias.goals[0].remark, HasSubstr("left out the bias"));
    }
}

TEST(Marks, ZerosAllTheWayEarnNothingForTheirWayBack) {
    const Lesson lesson = readyMade(ReadyMade::Backpropagation, {});
    const Marks marks =
        marksOf(lesson, handInOf(lesson, ada, {{0, 0}, {0}, {0}, {0}, {0, 0}, {0, 0, 0}}));
    EXPECT_EQ(marks.points(), 0);
}

TEST(Marks, ReadyMadeOnesAreSoundInEveryTextbook) {
    for (const Textbook book : everyValue<Textbook>) {
        for (const ReadyMade kind : {ReadyMade::Backpropagation, ReadyMade::Perceptron}) {
            for (const LessonPage& page : readyMade(kind, {book, Hidden{{3, 2}}}).pages) {
                EXPECT_THAT(faultsOf(page), IsEmpty()) << nameOf(book);
            }
        }
    }
}

TEST(Marks, ThePerceptronsSecondPageDoesNotShowTheFirstOnesAnswers) {
    const Lesson lesson = readyMade(ReadyMade::Perceptron, {});
    int alike = 0;
    for (std::uint64_t seed = 1; seed <= 20; ++seed) {
        const auto networkOn = [&](std::size_t page) {
            return lesson.pages[page].made({}, seed)->scene.experiment.setup.network;
        };
        alike += networkOn(0) == networkOn(1) ? 1 : 0;
    }
    EXPECT_EQ(alike, 0);
}

TEST(Marks, ASlipCarriesThroughNamedNumbers) {
    const Lesson lesson =
        readLesson(lessonWith("views: none\ndraw: w = 3\nlet: sum = w * 2\nlet: net = sum - 1\n"
                              "goal: Sum\nnumber: {sum}\nslip: {w + 2} | Multiply.\npoints: 2\n"
                              "goal: Net\nnumber: net = {net}\nslip: {sum + 1} | Subtract.\n"
                              "goal: Twice\nnumber: {2 * net}\n"),
                   "");
    EXPECT_THAT(verdictsOf(marksOf(lesson, handInOf(lesson, ada, {{5}, {4}, {8}}))),
                ElementsAre(Wrong, Carried, Carried));
    const Marks twoSlips = marksOf(lesson, handInOf(lesson, ada, {{5}, {6}, {10}}));
    EXPECT_THAT(verdictsOf(twoSlips), ElementsAre(Wrong, Wrong, Right));
    EXPECT_EQ(twoSlips.goals[1].remark, "Subtract.");
    EXPECT_EQ(twoSlips.most(), 4);
}

TEST(Marks, AnOutputFollowsItsWrongSumAndAnEmptyBlankIsWrong) {
    const Lesson lesson = readLesson(
        lessonWith("data: and\nweights: 1, 1\nthreshold: 1.5\ngoal: Row 4\npredict: output 4\n"),
        "");
    const auto pointsFor = [&](double sum, double y) {
        return marksOf(lesson, handInOf(lesson, ada, {{sum, y}})).points();
    };
    EXPECT_EQ(pointsFor(2, 1), 1);
    EXPECT_EQ(pointsFor(1, 0), 0.5);
    EXPECT_EQ(pointsFor(3, 0), 0);
    EXPECT_EQ(pointsFor(2, std::nan("")), 0.5);
}

class Work : public testing::Test {
protected:
    HandIn handInWith(Moment moment) {
        HandIn handIn = handInOf(lesson, ada, {});
        handIn.pages[0].goals[0].moment = std::move(moment);
        return handIn;
    }

    GoalMark markOf(Moment moment) {
        return marksOf(lesson, handInWith(std::move(moment))).goals.at(0);
    }

    Lesson lesson = readLesson(
        lessonWith(
            "data: and\nweights: 0, 0\nthreshold: 0\nrate: 0\nstop: never\nepochs: 1000000000\n"
            "controls: rate, play\ngoal: Learn it.\nwhen: wrong = 0\n"),
        "");
};

TEST_F(Work, IsDoneAgainAndJudged) {
    EXPECT_EQ(markOf({{{0, Edit(Rate{1})}}, {100}}).verdict, Right);
    EXPECT_EQ(markOf({{{0, Edit(Rate{1})}}, {1}}).verdict, Wrong);
    EXPECT_EQ(markOf({{}, {100}}).verdict, Wrong);
}

TEST_F(Work, EarnsNothingWithAControlThatThePageLacks) {
    EXPECT_THAT(markOf({{{0, Edit(Parameters{0, {1, 1, 1.5}})}}}).remark,
                HasSubstr("does not allow"));
    const Remedy smuggled{.edit = Rate{1}, .more = {Rule::Pocket}};
    EXPECT_THAT(markOf({{{0, smuggled}}, {100}}).remark, HasSubstr("does not allow"));
}

TEST_F(Work, ThatNeverEndsIsCutOff) {
    const Marks marks =
        marksFor(lesson, handInWith({{}, {4'000'000'000}}), 0, {}, std::chrono::seconds(0));
    EXPECT_EQ(marks.goals[0].verdict, Unchecked);
    EXPECT_THAT(marks.notes, ElementsAre(HasSubstr("too long")));
}

TEST(Marks, ANeighboursFileUnderAnotherIdIsNoticed) {
    const Lesson lesson = readyMade(ReadyMade::Backpropagation, {});
    HandIn copied = handInOf(lesson, ada, keyOf(*pageFor(lesson, ada)));
    copied.student.id = " 001001";
    EXPECT_EQ(marksOf(lesson, copied).points(), 10);
    copied.student.id = "1002";
    EXPECT_THAT(verdictsOf(marksOf(lesson, copied)), testing::Not(testing::Contains(Carried)));
    EXPECT_THAT(marksOf(lesson, copied).notes, ElementsAre(HasSubstr("other numbers")));
}

} // namespace
} // namespace neuronlab
