#include "core/io/exports/exports.h"
#include "core/io/lessons/lesson_file.h"
#include "core/io/lessons/scene_list.h"
#include "core/training/trainer.h"

#include <QRegularExpression>
#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace neuronlab {
namespace {

using testing::ElementsAre;

constexpr const char* unstated = "";
constexpr const char* second = "```lab\nformat: 2\n```\n";

std::string lessonOn(const std::string& head, const std::string& table,
                     const std::string& lab = {}) {
    return "# T\n" + head + "\n## P\n\n```lab\n" + lab + "```\n\n```table\n" + table + "```\n";
}

State startOf(const std::string& lesson) {
    const Lesson read = readLesson(QByteArray::fromStdString(lesson), "lesson");
    return Trainer(read.pages.at(0).made()->scene.experiment.setup).state();
}

TEST(LessonFormat1, ATableKeepsTheDefaultsThatItWasWrittenFor) {
    const char* signs = "x,t\n1,1\n2,-1\n";
    EXPECT_EQ(startOf(lessonOn(unstated, signs)).settings.targetFor(false), 0);
    EXPECT_EQ(startOf(lessonOn(second, signs)).settings.targetFor(false), -1);

    const char* twoPoints = "x,y\n1,4\n2,7\n";
    EXPECT_TRUE(startOf(lessonOn(unstated, twoPoints)).examples->classifies());
    EXPECT_FALSE(startOf(lessonOn(second, twoPoints)).examples->classifies());
    EXPECT_FALSE(startOf(lessonOn(unstated, "x,y\n10,1\n")).examples->classifies());

    const char* doubtful =
        "id,passed,day,town\n7,0,2024-01-02,a\n8,1,2024-01-02,b\n9,1,2024-01-03,a\n";
    const DatasetPtr data = startOf(lessonOn(unstated, doubtful)).examples->data;
    EXPECT_THAT(data->targetColumns, ElementsAre(3));
    EXPECT_EQ(data->inputs.size(), 2);
    EXPECT_THROW(startOf(lessonOn(second, doubtful)), Refusal);
}

TEST(LessonFormat1, APageKeepsThemInAListOfScenes) {
    const QTemporaryDir folder;
    const QString path = folder.filePath("old.lesson");
    writeTextFile(path, lessonOn(unstated, "x,y\n1,4\n2,7\n"));
    for (int saves = 0; saves < 2; ++saves) {
        SceneList(path).save(path, "Scenes");
        EXPECT_TRUE(SceneList(path).page(0)->scene.experiment.setup.examples->classifies());
    }
}

TEST(LessonFormat2, GoalsHaveIdsOfTheirOwnOrTheirPositions) {
    const auto goalsOf = [](const std::string& id) {
        const std::string goals =
            "goal: A\nwhen: steps >= 1\ngoal: B\ngoal-id: " + id + "\nwhen: steps >= 2\n";
        const QByteArray text =
            QByteArray::fromStdString(lessonOn(second, "x,y\n0,0\n1,1\n", goals));
        return readLesson(text, "lesson").pages.at(0).made()->goals;
    };
    EXPECT_THAT(goalsOf("twice"), ElementsAre(testing::Field(&PageGoal::id, "1"),
                                              testing::Field(&PageGoal::id, "twice")));
    EXPECT_THROW(goalsOf("1"), Refusal);
}

TEST(LessonFormat2, TheCoursesIdsAreThoseThatProgressIsKeptBy) {
    static const QRegularExpression plain("^[a-z0-9]+(-[a-z0-9]+)*$");
    for (const LessonPtr& lesson : course()) {
        for (const LessonPage& page : lesson->pages) {
            EXPECT_TRUE(QString::fromStdString(page.id).contains(plain)) << page.id;
        }
    }
}

TEST(LessonFormat2, ATablesSeparatorCanBeNamed) {
    const State start =
        startOf(lessonOn(second, "a b;c;y\n1 2;3;0\n4 5;6;1\n", "separator: semicolon\n"));
    EXPECT_EQ(start.examples->data->table->columns.front().name, "a b");
}

} // namespace
} // namespace neuronlab
