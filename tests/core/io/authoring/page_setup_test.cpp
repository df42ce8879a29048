// A scene written as a page's setup gives the same numbers, in few lines.
#include "core/data/selection.h"
#include "core/io/authoring/page_parts.h"
#include "core/io/authoring/page_setup.h"
#include "core/io/lessons/lesson_file.h"
#include "core/io/lessons/lesson_writer.h"
#include "core/io/source.h"
#include "core/io/tables/table_reader.h"
#include "core/training/restarts.h"
#include "core/training/timeline.h"
#include "tests/support/experiments.h"

#include <gmock/gmock.h>

namespace neuronlab {
namespace {

using testing::HasSubstr;
using testing::Not;

Experiment on(const QString& source, std::string_view settings = {}) {
    return experimentWith(select(openSource(source), {}), settings);
}

/// Gives its lines and its block, once the page is seen to train as the scene does.
std::string written(const Scene& scene, const std::string& head = lessonHead("T")) {
    LessonText text(QString::fromStdString(head) + "## P\nText.\n");
    const PageSetup setup = setupOf(scene, text.head());
    putSetup(text, 0, setup);
    const Scene read = readFirstPage(text.text().toUtf8(), "")->scene;
    EXPECT_EQ(read.step, scene.step);
    EXPECT_EQ(read.race, scene.race);
    EXPECT_EQ(stateAt(read.experiment, read.step + 7).network,
              stateAt(scene.experiment, scene.step + 7).network);
    return (setup.lines.join("; ") + setup.block).toStdString();
}

TEST(PageSetup, NamesOnlyWhatDiffersFromTheDefaults) {
    for (const BuiltIn& builtIn : builtIns()) {
        const std::string name(builtIn.name);
        EXPECT_EQ(written({on(QString::fromStdString(name))}), "data: " + name);
    }
    EXPECT_EQ(written({on("digits", "hidden=16 seed=4"), 3}),
              "data: digits; hidden: 16; seed: 4; step: 3");
    EXPECT_EQ(written({on("or", "weights=1,-0.5 threshold=0.2 rate=0.3")}),
              "data: or; rate: 0.3; weights: 1, -0.5; threshold: 0.2");
}

TEST(PageSetup, HasLinesForEveryKindOfSetting) {
    for (const char* settings :
         {"hidden=3,2 hidden-activation=relu,tanh optimizer=adam l2=0.01 batch=all",
          "activation=linear goal=0.2 scale=minmax test=0.4 derived=x1^2,x1x2",
          "textbook=mitchell tie=fire digits=6", "weights=1,2 bias=3 notation=bias",
          "rule=pocket order=given epochs=5 stop=never"}) {
        EXPECT_THAT(written({on("moons", settings)}), Not(HasSubstr("```"))) << settings;
    }
    EXPECT_EQ(written({trainedOnRows(on("xor"), 0, std::array{0U, 2U})}),
              "data: xor; training: 1, 3");
    EXPECT_EQ(
        written({.experiment = on("and"), .step = 4, .race = comparisonOf(std::array{0.1, 1.0})}),
        "data: and; compare: rate; lane: rate=0.1; lane: rate=1; step: 4");
}

TEST(PageSetup, StatesItsFormatInALessonOfAnother) {
    EXPECT_EQ(written({on("sine")}, "# T\n"), "format: 2; data: sine");
}

TEST(PageSetup, OwnRowsAreATableWithoutTheColumnsThatAreNotUsed) {
    const auto table = std::make_shared<const Table>(
        readTable("who,hours,sleep,passed\nAda,1,0.5,no\nBo,0,1,no\nCy,2,1,yes\n", "t.csv"));
    EXPECT_EQ(written({experimentOn(select(table, {.inputs = {"hours", "sleep"}}))}),
              "```table\nhours,sleep,passed\n1,0.5,no\n0,1,no\n2,1,yes\n```\n");
}

TEST(PageSetup, ARunThatWasEditedOnItsWayIsKeptWhole) {
    EXPECT_THAT(written({edited(on("xor"), 3, Rate{0.7}), 5}), HasSubstr("```experiment"));
}

TEST(PageSetup, ReplacesTheOldSetupAndLeavesTheRest) {
    LessonText text(
        QString::fromStdString(lessonHead("T")) +
        "## P\n```lab\nid: p\nrate: 9\ndraw: w = 1 to 3\nseed: {w}\nviews: gates, rows\n"
        "step: 2\ngoal: G\nwhen: converged\n```\n\n```table\na,b\n0,1\n1,0\n```\n\nEnd.\n");
    putSetup(text, 0, setupOf({on("moons", "seed=5")}, text.head()));
    EXPECT_EQ(text.textOf(0).trimmed().toStdString(),
              "## P\n```lab\nid: p\ndata: moons\ndraw: w = 1 to 3\nseed: {w}\nviews: rows\n"
              "goal: G\nwhen: converged\n```\n\nEnd.");
}

TEST(PageSetup, AStarterOnTheDigitsIsShort) {
    const Experiment digits = on("digits", "hidden=8");
    const QString text = starterLesson("T", {digits, stateAt(digits, 0)});
    EXPECT_LT(text.size(), 600);
    EXPECT_EQ(readFirstPage(text.toUtf8(), "")->scene.experiment.setup.network,
              digits.setup.network);
}

} // namespace
} // namespace neuronlab
