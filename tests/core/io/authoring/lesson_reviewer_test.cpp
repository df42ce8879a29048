// A lesson in writing: its faults at their lines, the pages that stay, and the edits of its text.
#include "core/io/authoring/lesson_reviewer.h"
#include "core/io/authoring/page_parts.h"
#include "core/io/files/file_bytes.h"
#include "core/io/lessons/lesson_file.h"

#include <QDir>

#include <gmock/gmock.h>

namespace neuronlab {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::Field;
using testing::HasSubstr;
using testing::IsEmpty;

constexpr auto twoPages = R"(# T

## One
```lab
data: and
weights: 0, 0
controls: weights, step
goal: Right.
when: wrong = 0
solution: step 2
solution: weights 1, 1
solution: threshold 2
```
After.

## Two
```lab
data: or
```
)";

auto faultAt(qsizetype line, const char* words) {
    return AllOf(Field(&LineFault::line, line), Field(&LineFault::why, HasSubstr(words)));
}

class Reviewing : public testing::Test {
protected:
    LessonReading read() { return reviewer.read(LessonText(text), {}); }
    std::vector<LineFault> check() { return reviewer.check(LessonText(text), {}); }

    QString text = twoPages;
    LessonReviewer reviewer;
};

TEST_F(Reviewing, EachPageHasItsOwnFaultAndStaysAsItLastWas) {
    const LessonPtr sound = read().lesson;
    text.replace("data: and", "data: nd").replace("data: or", "data: or\ndata: xor");
    const LessonReading reading = read();
    EXPECT_THAT(reading.faults, ElementsAre(faultAt(5, "not built in"), faultAt(19, "line 18")));
    EXPECT_EQ(reading.lesson, sound);
    EXPECT_THAT(reading.isRead, ElementsAre(false, false));
}

TEST_F(Reviewing, AMistypedNameIsAnsweredWithTheNearest) {
    for (const auto& [typed, answer] : std::initializer_list<std::pair<const char*, const char*>>{
             {"data: orr", "Perhaps you meant “or”. The names are and, or, "},
             {"data: mine.csv", "not built in. The names are and, or, "},
             {"dtaa: or", "Perhaps you meant “data”."},
             {"learning rate: 0.5\ndata: or", "Perhaps you meant “rate”."},
             {"contorls: step\ndata: or", "Perhaps you meant “controls”."},
             {"loss goal: 0.1\ndata: or", "Perhaps you meant “loss-goal”."},
             {"hints: Look.\ndata: or", "Perhaps you meant “hint”."},
             {"colour: red\ndata: or", "lists the names"}}) {
        text = QString(twoPages).replace("data: or", typed);
        EXPECT_THAT(check(), ElementsAre(faultAt(18, answer))) << check().at(0).why;
        EXPECT_EQ(reviewer.refusedLine(), 18);
    }
}

TEST_F(Reviewing, TheChecksFaultsStandAtTheirGoalAndMoveAndFollowThem) {
    EXPECT_THAT(check(), IsEmpty());
    text.replace("threshold 2", "threshold 9");
    EXPECT_THAT(check(), ElementsAre(faultAt(8, "not met by the solution")));
    text.replace("weights 1, 1", "rate 1");
    EXPECT_THAT(check(), ElementsAre(faultAt(11, "Move 3")));
    text.prepend("\n\n");
    EXPECT_THAT(check(), ElementsAre(faultAt(13, "Move 3")));
}

TEST_F(Reviewing, FaultsOfTheHeadBetweenPagesAndOfOneDrawHaveTheirLines) {
    text.replace("# T\n", "# T\n```lab\nformat: 99\n```\n");
    EXPECT_THAT(check(), ElementsAre(faultAt(3, "format 99")));
    text = QString(twoPages)
               .replace("## Two", "## One")
               .replace("data: or", "data: or\ngoal: N.\nnumber: 1");
    EXPECT_THAT(check(), ElementsAre(faultAt(16, "another page is called")));
    text = QString(twoPages).replace("data: or", "data: or\ndraw: x = 0 to 5\nrate: {1 / x}");
    EXPECT_THAT(check(), ElementsAre(Field(&LineFault::line, 20)));
}

TEST_F(Reviewing, OnlyThePageThatChangedIsMadeAgain) {
    check();
    const LessonPtr before = read().lesson;
    text.replace("After.", "After\nall.");
    const LessonPtr after = read().lesson;
    EXPECT_NE(after->pages[0].kept, before->pages[0].kept);
    EXPECT_EQ(after->pages[1].kept, before->pages[1].kept);
}

TEST_F(Reviewing, EveryBeginningOfALessonHasAPageToShowAndAgreesWithTheReader) {
    for (qsizetype typed = 0; typed <= QString(twoPages).size(); ++typed) {
        text = QString(twoPages).first(typed);
        const LessonReading reading = read();
        ASSERT_NE(reading.lesson->pages.at(0).made(), nullptr);
        bool isRefused = false;
        try {
            readLesson(text.toUtf8(), "");
        } catch (const Refusal&) {
            isRefused = true;
        }
        EXPECT_EQ(!reading.faults.empty(), isRefused) << text.toStdString();
    }
}

TEST_F(Reviewing, ANewPageShowsItsTextBeforeItHasData) {
    read();
    text += "## Three\nSo far.\n";
    EXPECT_THAT(read().lesson->pages.at(2).made()->text, HasSubstr("So far."));
    EXPECT_THAT(read().faults, ElementsAre(faultAt(20, "no data")));
}

TEST_F(Reviewing, TheCourseIsCutIntoTheReadersPages) {
    for (const QFileInfo& file : QDir(":/lessons").entryInfoList(QDir::Files)) {
        const QByteArray bytes = fileBytes(file.filePath(), mostLessonBytes);
        const std::vector<Section> sections = outlineOf(bytes, {});
        const LessonText cut(QString::fromUtf8(bytes));
        ASSERT_EQ(cut.pages().size() + 1, sections.size());
        for (std::size_t page = 0; page < cut.pages().size(); ++page) {
            EXPECT_EQ(cut.pages()[page].whole.first, sections[page + 1].line);
            EXPECT_EQ(cut.labOf(page).size(), sections[page + 1].lab.size());
        }
    }
}

TEST_F(Reviewing, EveryPartThatCanBeAddedIsRead) {
    LessonText lesson(text);
    for (const PagePart part : {PagePart::Hint, PagePart::Choice, PagePart::Number,
                                PagePart::Prediction, PagePart::DrawnNumbers, PagePart::Task}) {
        addPart(lesson, 0, part);
    }
    putList(lesson, 1, "views", {"rows"});
    putList(lesson, 0, "controls", {"weights", "step", "play"});
    EXPECT_EQ(addPage(lesson, 5, {{"data: xor"}}), 32);
    text = lesson.text();
    EXPECT_THAT(check(), IsEmpty());
    const LessonPtr made = read().lesson;
    EXPECT_EQ(made->pages.at(0).goals, 6U);
    EXPECT_EQ(made->pages.at(1).title, "Page 3");
    EXPECT_THAT(made->pages.at(2).made()->scene.viewKinds, ElementsAre(ViewKind::Rows));
}

} // namespace
} // namespace neuronlab
