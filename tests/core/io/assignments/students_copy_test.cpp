// The students' copy asks what the lecturer's does, and holds none of its key.
#include "core/base/refusal.h"
#include "core/io/assignments/assignment_files.h"
#include "core/io/assignments/students_copy.h"
#include "tests/core/io/assignments/students.h"

#include <QDir>

#include <gmock/gmock.h>

namespace neuronlab {
namespace {

using testing::HasSubstr;
using testing::ThrowsMessage;

TEST(StudentsCopy, HoldsNothingOfTheKey) {
    const QByteArray copy = studentsCopyOf(lessonWith(
        "data: and\ncontrols: weights\ndraw: w = 2 to 9\nlet: shown = w + 1\nlet: secret = 77 * w\n"
        "goal: Take {shown}.\nnumber: sum = {secret}\nslip: 771 | secret\nwhy: secret\n"
        "working: secret\nwithin: 0.77\npoints: 3\n"
        "goal: Pick.\nchoices: A | B\nanswer: B\nwhy: A | secret\n"
        "goal: Set it.\nwhen: w1 = 77\nor: w2 = 77\nmiss: w1 > 77 | secret\nhint: Think.\nnote: "
        "secret\n"
        "solution: weights 77, 0\n",
        "It was secret.\n"));
    EXPECT_FALSE(copy.contains("77") || copy.contains("secret") || copy.contains("answer: B"));
    const PagePtr page = readLesson(copy, "").pages.at(0).made();
    EXPECT_TRUE(std::ranges::all_of(page->goals, &PageGoal::isKeyless));
    EXPECT_EQ(page->goals[0].points, 3);
    EXPECT_EQ(page->goals[0].questions().front().blanks.front().name, "sum");
    EXPECT_EQ(page->hints.size(), 1U);
}

TEST(StudentsCopy, IsRefusedIfItsDrawNeedsAnAnswer) {
    const QByteArray lesson = lessonWith("views: none\ndraw: w = 2 to 9\nlet: sum = 7 * "
                                         "w\nrequire: sum > 20\ngoal: G\nnumber: {sum}\n");
    EXPECT_THAT([&] { studentsCopyOf(lesson); }, ThrowsMessage<Refusal>(HasSubstr("line 11")));
}

TEST(StudentsCopy, IsTheOnlyOneToHandInThoughTheLessonStatesNoPoints) {
    const AssignmentFiles made =
        assignmentOf(lessonWith("views: none\r\ngoal: G\r\nnumber: 1\r\n"), "", {});
    EXPECT_TRUE(readLesson(QByteArray::fromStdString(made.files.at(1).bytes), "").hasPoints);
    EXPECT_THAT(made.report, HasSubstr("the same numbers"));
}

TEST(StudentsCopy, AloneMayLeaveAnAnswerOut) {
    EXPECT_THAT([] { readLesson(lessonWith("views: none\ngoal: G\nnumber: ?\n"), ""); },
                ThrowsMessage<Refusal>(HasSubstr("in place of its answer")));
}

TEST(StudentsCopy, OfEachLessonOfTheCourseHasTheSameNumbersAndQuestions) {
    int copied = 0;
    for (const QFileInfo& file : QDir(":/lessons").entryInfoList(QDir::Files)) {
        QFile source(file.filePath());
        ASSERT_TRUE(source.open(QIODevice::ReadOnly));
        const QByteArray bytes = source.readAll();
        QByteArray copy;
        try {
            copy = studentsCopyOf(bytes);
        } catch (const Refusal& refusal) {
            EXPECT_THAT(refusal.what(), HasSubstr("is worked out"));
            continue;
        }
        ++copied;
        const Lesson own = readLesson(bytes, "");
        const Lesson theirs = readLesson(copy, "");
        for (std::size_t number = 0; number < own.pages.size(); ++number) {
            const PagePtr a = own.pages[number].made({}, 5);
            const PagePtr b = theirs.pages.at(number).made({}, 5);
            EXPECT_EQ(digestOf(*a), digestOf(*b));
            EXPECT_EQ(a->text, b->text);
            EXPECT_TRUE(
                std::ranges::equal(a->goals, b->goals, {}, &PageGoal::text, &PageGoal::text));
        }
    }
    EXPECT_GE(copied, 12);
}

} // namespace
} // namespace neuronlab
