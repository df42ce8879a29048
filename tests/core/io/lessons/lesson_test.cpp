// Lesson files: reading them as people write them, proving them sound, and writing them.
#include "core/base/number_text.h"
#include "core/base/refusal.h"
#include "core/data/selection.h"
#include "core/io/lessons/lesson_file.h"
#include "core/io/lessons/lesson_writer.h"
#include "core/io/lessons/scene_list.h"
#include "core/io/source.h"
#include "core/teaching/lessons/attempt.h"
#include "core/teaching/lessons/lesson_check.h"
#include "tests/support/experiments.h"

#include <QStringEncoder>
#include <QTemporaryDir>

#include <gmock/gmock.h>

#include <set>

namespace neuronlab {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::IsEmpty;

QString pageWith(const QString& lab) {
    return "# Title\n\nAbout it.\n\n## Page\n\nText.\n\n```lab\n" + lab + "\n```\n\nAfter.\n";
}

Page pageOf(const QString& lab) {
    return *readLesson(pageWith(lab).toUtf8(), "test").pages.at(0).made();
}

std::string refusalOf(const QByteArray& bytes) {
    try {
        readLesson(bytes, "test");
    } catch (const Refusal& refusal) {
        return refusal.what();
    }
    return "no refusal";
}

constexpr auto byHand = "data: and\nweights: 0, 0\nthreshold: 0\ncontrols: weights\n"
                        "goal: Build AND.\nwhen: wrong = 0\n";
constexpr auto solved = "solution: weights 1, 1\nsolution: threshold 1.5";

TEST(LessonCheck, FindsEachKindOfFault) {
    EXPECT_THAT(faultsOf(pageOf(QString(byHand) + solved)), IsEmpty());
    EXPECT_THAT(faultsOf(pageOf(byHand)),
                ElementsAre(HasSubstr("no solution yet. Press “Record a solution”")));
    EXPECT_THAT(faultsOf(pageOf(QString(byHand) + "solution: weights 1, 1")),
                ElementsAre(HasSubstr("not met by the solution")));
    EXPECT_THAT(faultsOf(pageOf("data: and\ngoal: Idle.\nwhen: wrong <= 4")),
                ElementsAre(HasSubstr("met before the student does anything")));
    EXPECT_THAT(faultsOf(pageOf(QString(byHand) + "solution: play")),
                ElementsAre(HasSubstr("needs a control")));
    EXPECT_THAT(faultsOf(pageOf(QString(byHand) + "solution: weights 1")),
                ElementsAre(HasSubstr("expected 2 weights")));
    EXPECT_THAT(faultsOf(pageOf(QString(byHand) + "solution: practise")),
                ElementsAre(HasSubstr("no practice view")));
}

TEST(LessonCheck, AGoalsConditionsMustHoldTogether) {
    const QString lab = "data: and\nweights: 0, 0\ncontrols: weights\ngoal: Both.\n"
                        "when: w1 = 1, w2 = 1\nsolution: weights 1, 0\nsolution: weights 0, 1\n";
    EXPECT_THAT(faultsOf(pageOf(lab)), testing::SizeIs(1));
    EXPECT_THAT(faultsOf(pageOf(lab + "solution: weights 1, 1")), IsEmpty());
}

TEST(LessonCheck, TheSameStartCountsOnce) {
    const QString lab = "data: and\ncontrols: play, new-start\ngoal: Two.\nwhen: starts >= 2\n"
                        "solution: play\nsolution: %1\nsolution: play";
    EXPECT_THAT(faultsOf(pageOf(lab.arg("restart"))), testing::SizeIs(1));
    EXPECT_THAT(faultsOf(pageOf(lab.arg("new-start"))), IsEmpty());
}

TEST(LessonCheck, FollowsRowsThatAreAddedAndErased) {
    EXPECT_THAT(faultsOf(pageOf("data: xor\ncontrols: rows, zero-start, play\ngoal: Cheat.\n"
                                "when: converged, training rows = 4\nsolution: erase 4\n"
                                "solution: add 2, 2, 1\nsolution: zero-start\nsolution: play")),
                IsEmpty());
}

TEST(LessonFile, ReadsTheSameHoweverItWasSavedOrTyped) {
    const QString clean = pageWith(QString(byHand) + solved);
    const auto with = [&](const QString& from, const QString& to) {
        return QString(clean).replace(from, to).toUtf8();
    };
    const std::vector<QByteArray> forms{
        "\xef\xbb\xbf" + clean.toUtf8(),
        QStringEncoder(QStringEncoder::Utf16LE, QStringEncoder::Flag::WriteBom)(clean),
        with("\n", "\r\n"),
        with("\n", "\r"),
        with("\n", "  \n"),
        with(": ", " :\t"),
        with(": ", ":\u00a0"),
        with("## ", "##"),
        with("```", "~~~"),
        with("```lab", "``` Lab"),
        with("data: and", "  Data: AND"),
        with("wrong = 0", "Wrong=0"),
        with("wrong = 0", "right ≥ 100 %"),
        "\n\n" + clean.trimmed().toUtf8()};
    for (const QByteArray& form : forms) {
        const Lesson lesson = readLesson(form, "test");
        EXPECT_EQ(lesson.title + lesson.summary, "TitleAbout it.") << form.toStdString();
        const Page page = *lesson.pages.at(0).made();
        EXPECT_THAT(page.text + page.afterword, testing::ContainsRegex("^Text.\\s+After."));
        EXPECT_EQ(page.goals.size(), 1U);
        EXPECT_THAT(faultsOf(page), IsEmpty()) << form.toStdString();
    }
}

TEST(LessonFile, ARefusalNamesTheLineAndTheCause) {
    const std::vector<std::pair<QString, std::string>> labs{
        {"data: and\nrat: 1", "line 11: “rat” has no meaning"},
        {"data: and\nrate: fast", "line 11: expected a number"},
        {"data: and\nrate: 0,5", "line 11: expected a number"},
        {"data: and\nrate: 1\nrate: 2", "line 12: “rate” stands on line 11"},
        {"data: and\nrate 1", "line 11: expected a name, a colon"},
        {"data: /etc/hosts", "A lesson loads no file"},
        {"rate: 1", "line 5: this page has no data"},
        {"data: and\nviews: pad", "nothing to show"},
        {"data: and\ncontrols: all", "expected one of inputs"},
        {"data: and\ngoal: Win.", "needs a line after it"},
        {"data: and\nwhen: converged", "before this one"},
        {"data: and\ngoal: Win.\nwhen: happy", "line 12: “happy” is no condition"},
        {"data: and\ngoal: Win.\nwhen: joy > 1", "cannot be measured"},
        {"data: and\ngoal: Pick.\nchoices: a | b\nanswer: c", "not among the choices"},
        {"data: and\ngoal: Say.\npredict: output 5", "from 1 to 4"},
        {"data: xor\nhidden: 2\ngoal: Say.\npredict: weights", "single neuron"},
        {"data: and\nsolution: rm -rf", "nothing that a solution can do"},
        {"data: and\nrows: 50", "only for generated data"},
        {"data: and\nstep: 1e12", "from 0 to"},
        {"data: and\ndraw: 2 = 1 to 3", "line 11: expected a name"},
        {"data: and\ndraw: a = 3 to 1", "a range that rises"},
        {"data: and\ndraw: a = 1 to 3\nrequire: a > 3", "line 12: no numbers were found"},
        {"data: and\nlet: a = 0\nrate: {1 / a}", "line 12: “1 / a” gives no number"},
        {"data: and\nlet: a = 0\nrate: {b}", "“b” has no"},
        {"data: and\nslip: 1 | No.", "belongs after"},
        {"data: and\ngoal: Say.\nnumber: 1\nslip: 2", "a remark after it"},
        {"data: and\npass: 2\ngoal: Say.\nnumber: 1", "more right answers"},
        {"data: and\npass: all\ngoal: Win.\nwhen: converged", "only questions"},
        {"data: and\ngoal: Say.\npredict: deltas 1", "gradient descent"},
        {"data: and\nsolution: draw 0 0, 1 1", "images"}};
    for (const auto& [lab, cause] : labs) {
        EXPECT_THAT(refusalOf(pageWith(lab).toUtf8()), HasSubstr(cause));
    }
    EXPECT_THAT(refusalOf(""), HasSubstr("begins with “# ”"));
    EXPECT_THAT(refusalOf("# Alone\n"), HasSubstr("there is no page"));
    EXPECT_THAT(refusalOf("# T\n## P\n```lab\ndata: and\n"),
                HasSubstr("line 3: this block is never"));
    EXPECT_THAT(refusalOf("# T\n## P\nGr\xfc\xdf"
                          "e\n"),
                HasSubstr("line 3: this is not UTF-8"));
    EXPECT_THAT(refusalOf("# T\n## P\n![](secret.png)\n"), HasSubstr("loads nothing from outside"));
    EXPECT_THAT(refusalOf("# T\n```lab\nformat: 3\n```\n## P\n"), HasSubstr("Update Neuron Lab"));
    EXPECT_THAT(refusalOf("# T\n" + QByteArray("## P\n").repeated(201)), HasSubstr("200 pages"));
}

TEST(LessonFile, DrawnNumbersFillThePageAndFollowTheSeed) {
    const LessonPage listed =
        readLesson(
            pageWith("data: and\ndraw: a = -90 to -10 by 0.5\nlet: b = a / 3\nweights: {a}, {b}\n"
                     "goal: 2 × {(a)}\nnumber: {2 * a}\nslip: {-2 * a} | Mind the sign of {a}.")
                .toUtf8(),
            "test")
            .pages.at(0);
    std::set<std::string> asked;
    for (std::uint64_t seed = 0; seed < 20; ++seed) {
        const PagePtr page = listed.made({}, seed);
        const std::vector<double>& weights = page->scene.experiment.setup.network.parameters;
        EXPECT_NEAR(weights[1], weights[0] / 3, 1e-9);
        EXPECT_EQ(page->goals[0].text, "2 × (" + numberText(weights[0]) + ")");
        EXPECT_EQ(page->goals[0].text, listed.made({}, seed)->goals[0].text);
        Attempt attempt(*page);
        EXPECT_THAT(attempt.predict(0, std::array{-2 * weights[0]}).remark,
                    HasSubstr("Mind the sign of −"));
        EXPECT_TRUE(attempt.predict(0, std::array{2 * weights[0]}).isRight() && attempt.isDone());
        asked.insert(page->goals[0].text);
    }
    EXPECT_GT(asked.size(), 15U);
}

TEST(LessonFile, BracesAreTextWhereNothingIsDrawn) {
    EXPECT_EQ(pageOf("data: and\ngoal: Is it in {0, 1}?\nnumber: 1").goals[0].text,
              "Is it in {0, 1}?");
}

TEST(LessonFile, ACheckTakesOneAnswerForEachGoal) {
    const Page page = pageOf(
        "views: none\npass: 2\ngoal: A\nnumber: 1\ngoal: B\nnumber: 2\ngoal: C\nnumber: 0.33333");
    Attempt attempt(page);
    attempt.predict(0, std::array{5.0});
    attempt.predict(0, std::array{1.0});
    attempt.predict(1, std::array{2.0});
    EXPECT_FALSE(attempt.isMet(0) || attempt.isOver());
    Attempt failed = attempt;
    failed.predict(2, std::array{0.3});
    EXPECT_TRUE(failed.isOver() && !failed.isDone());
    attempt.predict(2, std::array{0.333});
    EXPECT_TRUE(attempt.isDone());
}

TEST(LessonCheck, FindsAFaultThatOnlySomeDrawsHave) {
    const Lesson lesson = readLesson(
        pageWith("data: and\ndraw: a = 1 to 9\ngoal: Say.\nnumber: {1 / (a - 5)}").toUtf8(),
        "test");
    EXPECT_THAT(faultsOf(lesson.pages.at(0)), ElementsAre(HasSubstr("drawn numbers")));
}

State startOf(const Page& page) {
    return Trainer(page.scene.experiment.setup).state();
}

TEST(LessonDraft, StartsFromTheWeightsOnScreenAndIsSound) {
    const std::vector<std::tuple<QString, std::string, bool>> cases{
        {"and", "", true},
        {"xor", "combine=min bias=-1", true},
        {"nand", "fixed-threshold tie=rest logic=bipolar outputs=bipolar update=sign epochs=9",
         true},
        {"iris", "hidden=3,2 hidden-activation=relu optimizer=adam batch=all l2=0.01 test=0.4",
         true},
        {"sine", "hidden=4 momentum=0.5 decay=0.1 goal=0.001 stop=never derived=x1^2 seed=5", true},
        {"digits", "batch=8", false}};
    for (const auto& [source, settings, plain] : cases) {
        Timeline timeline(experimentWith(select(openSource(source), {}), settings));
        timeline.seek(5);
        const State& now = timeline.state();
        const std::string text = lessonDraft("A # title", handoutOf(timeline.experiment(), now));
        const Page page = *readFirstPage(QByteArray::fromStdString(text), "draft");
        const State start = startOf(page);
        EXPECT_EQ(text.find("```experiment") == std::string::npos, plain) << settings;
        EXPECT_EQ(start.network, now.network) << settings;
        EXPECT_EQ(start.choices, now.choices) << settings;
        EXPECT_EQ(start.examples->inputs, now.examples->inputs) << settings;
        EXPECT_EQ(start.examples->heldOut, now.examples->heldOut) << settings;
        EXPECT_THAT(faultsOf(page), IsEmpty()) << settings;
    }
}

TEST(SceneList, KeepsEachSceneOnItsStepThroughReordering) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("scenes.lesson");
    Timeline timeline(edited(experimentWith(gate(xorGate), "hidden=3"), 4, Rate{0.7}));
    timeline.seek(30);
    const Experiment racer = experimentWith(gate(andGate));

    const Comparison race{Topic::Batches, lanesIn({"rate=0.1", "batch=2 seed=7"})};
    SceneList scenes(path);
    scenes.add("First\n## not a page", {timeline.experiment(), 30, {}, {ViewKind::HiddenRows}},
               {timeline.experiment(), timeline.state()});
    scenes.add("Gone", {racer, 0, {}, {ViewKind::Neuron}}, {racer, Trainer(racer.setup).state()});
    scenes.add("Race", {racer, 8, race, {ViewKind::Race}}, {racer, Trainer(racer.setup).state()});
    scenes.save(path, "Lecture");
    SceneList again(path);
    again.remove(1);
    again.move(0, 1);
    again.rename(0, "<b>Rates</b>");
    again.save(path, "Lecture");

    const Lesson lesson = openLesson(path);
    ASSERT_EQ(lesson.pages.size(), 2U);
    EXPECT_EQ(lesson.pages[0].title, "<b>Rates</b>");
    EXPECT_EQ(lesson.pages[0].made()->scene.race, race);
    EXPECT_EQ(lesson.pages[0].made()->scene.step, 8);
    EXPECT_EQ(lesson.pages[1].title, "First ## not a page");
    const Scene first = lesson.pages[1].made()->scene;
    EXPECT_THAT(first.viewKinds, ElementsAre(ViewKind::HiddenRows));
    Timeline opened(first.experiment);
    opened.seek(first.step);
    EXPECT_EQ(opened.state().network, timeline.state().network);
    EXPECT_EQ(opened.state().settings.rate, 0.7);
}

} // namespace
} // namespace neuronlab
