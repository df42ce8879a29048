// Lessons whose few lines stand for much work, and lists of scenes that another window changes.
#include "core/base/refusal.h"
#include "core/io/exports/exports.h"
#include "core/io/lessons/lesson_file.h"
#include "core/io/lessons/scene_list.h"

#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace neuronlab {
namespace {

using testing::HasSubstr;

const QByteArray largePage = "## P\n```lab\ndata: spiral\nrows: 100000\n"
                             "hidden: 256,256,256,256,256,256,256,256\n```\n";

std::string refusalOf(const QByteArray& bytes) {
    try {
        readLesson(bytes, "test");
    } catch (const Refusal& refusal) {
        return refusal.what();
    }
    return "";
}

/// The text begins on line 3.
std::string refusalOfText(const QByteArray& text) {
    return refusalOf("# T\n## P\n" + text + "\n```lab\ndata: and\n```\n");
}

TEST(LargeLesson, KeepsFewOfItsPagesAndMakesTheOthersAlike) {
    const Lesson lesson = readLesson("# T\n" + largePage.repeated(8), "test");
    ASSERT_EQ(lesson.pages.size(), 8U);
    EXPECT_EQ(std::ranges::count(lesson.pages, nullptr, &LessonPage::kept), 5);
    PagePtr last = lesson.pages.back().made();
    const auto& first = lesson.pages.front().made()->scene.experiment.setup;
    EXPECT_EQ(last->scene.experiment.setup.network, first.network);
    EXPECT_EQ(last->scene.experiment.setup.examples->inputs, first.examples->inputs);

    const std::weak_ptr rows = last->scene.experiment.setup.examples;
    last.reset();
    EXPECT_TRUE(rows.expired());
}

TEST(LargeLesson, AFaultOnItsLastPageIsRefusedWithItsLine) {
    EXPECT_THAT(refusalOf("# T\n" + largePage.repeated(5) + "## Q\n```lab\ndata: and\nrat: 1\n```"),
                HasSubstr("line 35: “rat” has no meaning"));
}

TEST(LargeLesson, ReadingReportsItsProgressAndEndsOnAStop) {
    std::stop_source stop;
    std::vector<double> shares;
    const auto halfWay = [&](double share) {
        shares.push_back(share);
        if (share >= 0.5) {
            stop.request_stop();
        }
    };
    EXPECT_THROW(readLesson("# T\n" + largePage.repeated(4), "test", {halfWay, stop.get_token()}),
                 ReadCancelled);
    EXPECT_THAT(shares, testing::ElementsAre(testing::Lt(0.2), testing::Lt(0.5), testing::Lt(0.6)));
}

TEST(LargeLesson, ThePredictedRunCanBeEndedOnTheWay) {
    const PagePtr page = readFirstPage("# T\n## P\n```lab\ndata: xor\nhidden: 4\nstop: never\n"
                                       "epochs: 100000000\n```\n",
                                       "test");
    int checks = 0;
    const auto thirdTime = [&] {
        if (++checks == 3) {
            throw ReadCancelled();
        }
    };
    EXPECT_THROW(predictGoalFrom("epochs", page->scene, thirdTime), ReadCancelled);
}

TEST(LessonText, IsRefusedPastEachLimitAndNotBefore) {
    const auto table = [](int rows) {
        return QByteArray("|a").repeated(20) + "|\n" + QByteArray("|---").repeated(20) + "|\n" +
               QByteArray("x\n").repeated(rows);
    };
    const QByteArray accent = "\u0301";
    const std::vector<std::tuple<QByteArray, QByteArray, std::string>> cases{
        {QByteArray("- ").repeated(50) + "x", QByteArray("- ").repeated(9000) + "x",
         "line 3: this list or quotation is nested too deep"},
        {QByteArray("> 1. ").repeated(20), QByteArray("> 1. ").repeated(21), "100 columns"},
        {QByteArray("\t").repeated(24) + "* x", QByteArray("\t").repeated(25) + "* x",
         "100 columns"},
        {QByteArray("- x\n").repeated(2000), QByteArray("- x\n").repeated(2001),
         "line 2003: a page's text can have up to 2000 lines"},
        {table(98) + "\n" + QByteArray("x\n").repeated(19), table(99), "table cells"},
        {"a" + accent.repeated(30), "a" + accent.repeated(31), "up to 30 accents"},
        {QByteArray("-").repeated(19'998), QByteArray("-").repeated(20'000), "20000 bytes"}};
    for (const auto& [within, past, cause] : cases) {
        EXPECT_EQ(refusalOfText(within), "") << cause;
        EXPECT_THAT(refusalOfText(past), HasSubstr(cause));
    }
}

TEST(LessonText, LongRunsOfSpacesAreReadInOnePass) {
    const QByteArray spaces(5'000'000, ' ');
    EXPECT_THAT(refusalOfText("## a" + spaces + "b"), HasSubstr("line 3: expected a title"));
    EXPECT_THAT(refusalOfText("```" + spaces + "!"), HasSubstr("line 3: a page's text"));
}

TEST(SceneTwins, AreToldApartOnlyWhileNoneHasGone) {
    const QTemporaryDir folder;
    const std::string twin = "\n## Twin\n```lab\ndata: or\n```\n";
    writeTextFile(folder.filePath("s"), "# S\n\n## Other\n" + twin + twin);
    const SceneList seen(folder.filePath("s"));
    SceneList now = seen;
    now.remove(0);
    EXPECT_EQ(now.placeOf(seen, 2), 1U);
    now.remove(0);
    EXPECT_EQ(now.placeOf(seen, 1), std::nullopt);
    EXPECT_EQ(now.placeOf(seen, 2), std::nullopt);
}

} // namespace
} // namespace neuronlab
