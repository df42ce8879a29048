// A folder of hand-ins, as a course's own system gives it, with all that can be wrong in one.
#include "core/io/assignments/mark_reports.h"
#include "core/io/exports/exports.h"
#include "core/io/files/file_bytes.h"
#include "core/io/files/zip_archive.h"
#include "tests/core/io/assignments/students.h"

#include <QDir>
#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace neuronlab {
namespace {

using testing::AllOf;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

class Folder : public testing::Test {
protected:
    void put(const QString& path, const QByteArray& bytes) {
        QDir(folder.path()).mkpath(QFileInfo(path).path());
        writeTextFile(folder.filePath(path), bytes.toStdString());
        files.push_back({path, bytes.toStdString()});
    }

    QByteArray fileOf(const Student& student, double answer, const char* day = "01") {
        HandIn handIn = handInOf(lesson, student, {{answer}});
        handIn.time.replace(8, 2, day);
        return handInBytes(handIn);
    }

    ClassMarks marked(const std::vector<Student>& listed = {}) {
        return markFolder(lesson, folder.path(), listed);
    }

    Lesson lesson = readLesson(lessonWith("views: none\ngoal: Six sevens\nnumber: 42\nslip: 13 | "
                                          "They are added. Try again.\npoints: 5\n"),
                               "");
    QTemporaryDir folder;
    std::vector<NamedFile> files;
};

TEST_F(Folder, IsMarkedWhateverElseItHoldsAndSoIsItsArchive) {
    put("Ada Lovelace_81_assignsubmission_file_/T 1.handin", fileOf({"ada", "01"}, 42));
    put("turingalan_LATE_82_900_T-2.handin", fileOf({"Alan Turing", "2"}, 42, "03"));
    put("turingalan_82_901_T-2-1.handin.txt",
        fileOf({"Alan Turing", "2"}, 13, "02").replace("\n", "\r\n").prepend("\xEF\xBB\xBF"));
    put("a/b/cut.handin", fileOf({"Emmy Noether", "3"}, 42).left(200));
    put("other.handin", fileOf({"Emmy Noether", "3"}, 42).replace("\"T\"", "\"U\""));
    put("keyed.handin", fileOf({"Emmy Noether", "3"}, 42)
                            .replace("\"students_copy\": true", "\"students_copy\": false"));
    put("huge.handin", fileOf({"Emmy Noether", "3"}, 42) + QByteArray(mostHandInBytes, ' '));
    put("essay.pdf", "%PDF");
    put("__MACOSX/._x.handin", "x");
    put("stranger.handin",
        fileOf({"Kurt", "9"}, 13).replace("\"name\"", "\"points\": 5, \"name\""));
    const std::vector<Student> listed{
        {"Ada Lovelace", "1"}, {"Turing, Alan", "2"}, {"Emmy Noether", "3"}};

    const ClassMarks all = marked(listed);
    const std::string csv = marksCsv(all);
    EXPECT_THAT(csv, AllOf(HasSubstr("\n1,Ada Lovelace,5,5,100,5,1,2027-03-01T09:30:00Z,"),
                           HasSubstr("\n2,\"Turing, Alan\",5,5,"),
                           HasSubstr("\n3,Emmy Noether,,,,,"), HasSubstr("\n9,Kurt,0,5,")));
    EXPECT_EQ(all.leftOut.size(), 6U);
    EXPECT_THAT(classText(all),
                AllOf(HasSubstr("cut.handin: The hand-in is damaged"),
                      HasSubstr("another assignment, “U”"), HasSubstr("one that has the key"),
                      HasSubstr("more than once"), HasSubstr("essay.pdf: It is not a hand-in."),
                      HasSubstr("Emmy Noether (3)"),
                      HasSubstr("Kurt (9): This hand-in has no place"),
                      HasSubstr("1 × They are added.\n")));

    const QTemporaryDir other;
    writeTextFile(other.filePath("all.zip"), zipped(files).toStdString());
    EXPECT_EQ(marksCsv(markFolder(lesson, other.filePath("all.zip"), listed)), csv);
}

TEST_F(Folder, AMistypedIdIsMarkedByItsOwnNumbers) {
    put("a.handin", fileOf({"Ada Lovelace", "11"}, 42));
    const ClassMarks all = marked({{"Ada Lovelace", "1"}, {"Alan Turing", "2"}});
    ASSERT_EQ(all.students.size(), 2U);
    EXPECT_EQ(all.students[0].marks.points(), 5);
    EXPECT_THAT(all.students[0].marks.notes, ElementsAre("The id was typed as “11”."));
}

TEST_F(Folder, AFriendsFileUnderAnotherNameIsLeftToTheLecturer) {
    put("a.handin", fileOf({"Ada Lovelace", "1"}, 42));
    put("b.handin", fileOf({"Alan Turing", "1"}, 42));
    put("c.handin", fileOf({"A. Stranger", "1"}, 13));
    const ClassMarks all = marked({{"Ada Lovelace", "1"}, {"Alan Turing", "2"}});
    ASSERT_EQ(all.students.size(), 2U);
    EXPECT_EQ(all.students[0].marks.points(), 5);
    EXPECT_THAT(marksCsv(all), HasSubstr("\n2,Alan Turing,,,"));
    EXPECT_THAT(all.students[1].marks.notes,
                ElementsAre(AllOf(HasSubstr("the id of “Ada Lovelace”"), HasSubstr("5 of 5"))));
}

TEST_F(Folder, ItsPathMayBeRelativeAndABadFileIsTracedToItsStudent) {
    put("a.handin", fileOf({"Ada Lovelace", "1"}, 42));
    put("turingalan_82_900_essay.pdf", "%PDF");
    const ClassMarks all =
        markFolder(lesson, QDir().relativeFilePath(folder.path()),
                   std::array{Student{"Ada Lovelace", "1"}, Student{"Alan Turing", "2"}});
    EXPECT_EQ(all.students[0].marks.points(), 5);
    EXPECT_THAT(all.students[1].marks.notes, ElementsAre(HasSubstr("essay.pdf")));
}

TEST_F(Folder, NamesStayText) {
    put("a.handin", fileOf({"=SUM(1)\x1b[2J", "../../x"}, 42));
    const ClassMarks all = marked();
    EXPECT_THAT(marksCsv(all), AllOf(HasSubstr(",'=SUM(1) [2J,"), Not(HasSubstr("\x1b"))));
    const QTemporaryDir out;
    const QStringList paths = writeMarks(all, out.filePath("marks.csv"));
    EXPECT_EQ(QDir(paths[2]).entryList(QDir::Files), QStringList{"SUM 1 2J x.txt"});
}

TEST_F(Folder, MarksReplaceEarlierMarksButNoOtherFile) {
    put("a.handin", fileOf({"Ada", "1"}, 42));
    const QTemporaryDir out;
    const QString table = out.filePath("marks.csv");
    writeMarks(marked(), table);
    for (const char* name : {"Zoë", "Alan"}) { // With the first, the file gains a byte-order mark.
        put("b.handin", fileOf({name, "2"}, 42));
        writeMarks(marked(), table);
        EXPECT_THAT(fileBytes(table, 10'000).toStdString(), HasSubstr(name));
    }

    const QString list = out.filePath("class.csv");
    writeTextFile(list, "id,name,mail\n1,Ada,ada@example.org\n");
    EXPECT_THROW(writeMarks(marked(), list), Refusal);
    EXPECT_EQ(fileBytes(list, 10'000), "id,name,mail\n1,Ada,ada@example.org\n");
    EXPECT_FALSE(QFileInfo::exists(out.filePath("class-feedback")));
}

TEST_F(Folder, AnEditedFileIsRefusedOrMarkedOnWhatItHolds) {
    const QByteArray sound = fileOf({"Ada", "1"}, 42);
    put("1.handin", QByteArray(sound).replace("[42]", "[42, 42]"));
    put("2.handin", QByteArray(sound).replace("\"format\": 1", "\"format\": 2"));
    put("3.handin",
        QByteArray(sound).replace(
            "\"work\": null",
            R"("work": {"actions": [{"step": 0, "do": "set", "to": "hidden 99999"}]})"));
    const ClassMarks all = marked();
    EXPECT_EQ(all.students.at(0).marks.points(), 0);
    EXPECT_THAT(classText(all),
                AllOf(HasSubstr("later version"), HasSubstr("3.handin: The hand-in is damaged")));
}

} // namespace
} // namespace neuronlab
