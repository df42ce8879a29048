// The commands that make an assignment and mark it.
#include "tests/app/program.h"

#include <QDir>
#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace neuronlab {
namespace {

using testing::HasSubstr;

TEST(Assign, WritesBothCopiesAndReplacesNeitherUnasked) {
    const QTemporaryDir folder;
    const std::string line =
        "assign perceptron --title W3 --class TABLE --out " + folder.path().toStdString();
    EXPECT_THAT(run(line, "Ada 1\nAlan 2\n").out, HasSubstr("2 students were checked"));
    EXPECT_EQ(QDir(folder.path()).entryList(QDir::Files),
              (QStringList{"W3 for marking.class.csv", "W3 for marking.lesson",
                           "W3 for students.lesson"}));
    EXPECT_THAT(run(line, "Ada 1\n").errors, HasSubstr("--replace"));
    EXPECT_EQ(run(line + " --replace", "Ada 1\n").status, 0);
}

TEST(Mark, TakesALessonOfTheCourseAndWritesARowForEachStudent) {
    const QTemporaryDir folder;
    QFile handIn(folder.filePath("a.handin"));
    ASSERT_TRUE(handIn.open(QIODevice::WriteOnly));
    handIn.write(
        R"({"kind": "Neuron Lab hand-in", "format": 1, "name": "Ada", "id": "1", "time": "",
        "lesson": "full-step", "title": "", "students_copy": false, "points": 99, "pages": [
        {"page": "forward", "seed": 0, "draw": "", "tries": 1, "counted": [], "goals": [
        {"goal": "1", "tries": 1, "work": null, "answers": [{"numbers": [0.5498, 0.6457], "choice": "", "place": 0}]}]}]})");
    handIn.close();
    const QTemporaryDir out;
    const Ran ran = run("mark 16 " + folder.path().toStdString() + " --class TABLE --out " +
                            out.filePath("m.csv").toStdString(),
                        "Ada 1\nAlan 2\n");
    EXPECT_THAT(ran.out, HasSubstr("The mean is 1 of 12."));
    EXPECT_THAT(ran.out, HasSubstr("Alan (2)"));
    EXPECT_TRUE(QFile::exists(out.filePath("m-feedback/Ada 1.txt")));
    EXPECT_EQ(run("mark 16").status, 2);
    EXPECT_EQ(run("mark 16 " + out.filePath("nowhere").toStdString()).status, 1);
}

TEST(Mark, SaysThatAMissingClassListCannotBeRead) {
    const QTemporaryDir folder;
    const std::string path = folder.path().toStdString();
    const Ran ran =
        run("mark 16 " + path + " --class " + path + "/missing.csv --out " + path + "/marks.csv");
    EXPECT_THAT(ran.errors, HasSubstr("cannot be read"));
}

} // namespace
} // namespace neuronlab
