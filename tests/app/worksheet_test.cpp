#include "tests/app/program.h"

#include <QDir>
#include <QProcess>
#include <QRegularExpression>
#include <QStandardPaths>
#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace neuronlab {
namespace {

using testing::HasSubstr;
using testing::Not;

class WorksheetCommand : public testing::Test {
protected:
    std::string path(const QString& name) const { return folder.filePath(name).toStdString(); }

    Ran make(const std::string& line, const QString& out, const std::string& table = {}) const {
        return run("worksheet " + line + " --out \"" + path(out) + "\"", table);
    }

    std::string contents(const QString& name) const {
        QFile file(folder.filePath(name));
        EXPECT_TRUE(file.open(QIODevice::ReadOnly)) << name.toStdString();
        return file.readAll().toStdString();
    }

    qsizetype pagesIn(const QString& name) const {
        return QByteArray::fromStdString(contents(name)).count("/Type /Page\n");
    }

    QStringList entries(const QString& name) const {
        return QDir(folder.filePath(name))
            .entryList(QDir::AllEntries | QDir::Hidden | QDir::NoDotAndDotDot);
    }

    void write(const QString& name, const char* text) const {
        QFile file(folder.filePath(name));
        ASSERT_TRUE(file.open(QIODevice::WriteOnly));
        file.write(text);
    }

    void expectLatexPages(const QString& out, int exercises, int key) const {
        const QString latex = QStandardPaths::findExecutable("pdflatex");
        if (latex.isEmpty()) {
            GTEST_SKIP() << "pdflatex is not installed.";
        }
        for (const auto& [name, pages] :
             {std::pair{"worksheets.tex", exercises}, {"answer-key.tex", key}}) {
            QProcess process;
            process.setWorkingDirectory(folder.filePath(out));
            process.start(latex, {"-interaction=nonstopmode", "-halt-on-error", name});
            ASSERT_TRUE(process.waitForFinished(-1));
            const std::string log = process.readAllStandardOutput().toStdString();
            EXPECT_THAT(log, HasSubstr("(" + std::to_string(pages) + " page"));
            EXPECT_THAT(log, Not(HasSubstr("Overfull")));
        }
    }

    QTemporaryDir folder;
};

TEST_F(WorksheetCommand, WritesAPageForEachExerciseAndRepeatsForASeed) {
    const Ran ran = make("and --count 4 --seed 3", "a/b");
    ASSERT_EQ(ran.status, 0) << ran.errors;
    EXPECT_THAT(ran.out, HasSubstr("Set 3: 4 exercises"));
    EXPECT_EQ(entries("a/b"), (QStringList{"answer-key.csv", "answer-key.pdf", "answer-key.tex",
                                           "moodle.xml", "worksheets.pdf", "worksheets.tex"}));
    EXPECT_EQ(pagesIn("a/b/worksheets.pdf"), 4);
    EXPECT_EQ(pagesIn("a/b/answer-key.pdf"), 5);
    make("and --count 4 --seed 3", "same");
    make("and --count 4 --seed 4", "other");
    EXPECT_EQ(contents("same/answer-key.tex"), contents("a/b/answer-key.tex"));
    EXPECT_NE(contents("other/answer-key.tex"), contents("a/b/answer-key.tex"));
}

TEST_F(WorksheetCommand, ASavedExperimentKeepsItsConventionsUnderAnySeed) {
    const std::string settings = " --bias -0.7 --fixed-threshold --tie rest --rate 0.2";
    const std::string saved = " \"" + path("run.neuronlab") + "\"";
    ASSERT_EQ(run("train and" + settings + " --save" + saved).status, 0);
    const Ran ran = make(saved + " --count 2 --seed 9", "saved");
    EXPECT_EQ(ran.errors, "");
    make("and" + settings + " --count 2 --seed 9", "typed");
    EXPECT_THAT(contents("saved/worksheets.tex"), HasSubstr("$b = - 0.7$ throughout"));
    EXPECT_EQ(contents("saved/answer-key.tex"), contents("typed/answer-key.tex"));
}

TEST_F(WorksheetCommand, ReplacesFilesOnlyWhenToldAndThenAllOrNone) {
    make("and --count 1", "a");
    const std::string older = contents("a/worksheets.tex");
    const Ran again = make("or --count 1", "a");
    EXPECT_EQ(again.status, 1);
    EXPECT_THAT(again.errors, HasSubstr("--replace"));
    EXPECT_EQ(contents("a/worksheets.tex"), older);

    QFile::remove(folder.filePath("a/answer-key.tex"));
    QDir(folder.path()).mkdir("a/answer-key.tex");
    EXPECT_EQ(make("or --count 1 --replace", "a").status, 1);
    EXPECT_EQ(contents("a/worksheets.tex"), older);

    QDir(folder.path()).rmdir("a/answer-key.tex");
    EXPECT_EQ(make("or --count 1 --replace", "a").status, 0);
    EXPECT_NE(contents("a/worksheets.tex"), older);
    EXPECT_EQ(entries("a").size(), 6);
    EXPECT_THAT(make("or --count 1", "a/worksheets.tex").errors, HasSubstr("a folder is needed"));
}

TEST_F(WorksheetCommand, ARefusalWritesNothing) {
    for (const char* line : {"xor", "iris", "and --count 0", "and --count 501", "and --count 2.5",
                             "and --seed -1", "and --tie maybe", "--count 3", "and --paper a5"}) {
        EXPECT_EQ(make(line, "a").status, 2) << line;
    }
    EXPECT_EQ(make("missing.csv", "a").status, 1);
    EXPECT_THAT(run("worksheet and").errors, HasSubstr("--out"));
    EXPECT_TRUE(entries(".").isEmpty());
}

TEST_F(WorksheetCommand, TheFullestPageCompilesToOnePageAndNamesStayText) {
    std::string table = "$a$ & 5%_\\input{x},中文中文中文中文中文中文中文中文中文,result\n";
    for (int row = 0; row < 10; ++row) {
        table += std::to_string(row) + (row < 5 ? ",1.5,no #1\n" : ",-0.5,yes }\n");
    }
    ASSERT_EQ(make("TABLE --count 2 --rule pocket --tie wrong", "a", table).status, 0);
    EXPECT_THAT(contents("a/worksheets.tex"), HasSubstr(R"(\$a\$ \& 5\%\_\textbackslash{}input)"));
    expectLatexPages("a", 2, 3);
}

TEST_F(WorksheetCommand, ANetworkInABooksNotationCompilesOnLetter) {
    write("class.txt", "Zoë_O'Neil #1\n");
    const Ran ran = make("xor --hidden 3 --textbook hagan --rate 0.5 --steps 2 --paper letter "
                         "--class \"" +
                             path("class.txt") + "\"",
                         "a");
    ASSERT_EQ(ran.status, 0) << ran.errors;
    EXPECT_THAT(ran.out, HasSubstr("1 exercise, of 2 steps"));
    EXPECT_THAT(contents("a/worksheets.pdf"), HasSubstr("/MediaBox [0 0 612"));
    EXPECT_THAT(contents("a/worksheets.tex"), HasSubstr("letterpaper"));
    expectLatexPages("a", 1, 4);
}

TEST_F(WorksheetCommand, AFullPageKeepsItsListsAndItsFooterApart) {
    ASSERT_EQ(make("xor --hidden 4 --steps 2 --paper letter --count 1", "a").status, 0);
    const QString reader = QStandardPaths::findExecutable("pdftotext");
    if (reader.isEmpty()) {
        GTEST_SKIP() << "pdftotext is not installed.";
    }
    QProcess process;
    process.start(reader, {"-bbox", folder.filePath("a/worksheets.pdf"), "-"});
    ASSERT_TRUE(process.waitForFinished(-1));
    const QString words = process.readAllStandardOutput();
    // In millimetres, from left to right.
    const auto middlesOf = [&](const QString& word, const QString& axis) {
        const QRegularExpression box(
            QString(R"re(%1Min="([\d.]+)"[^>]*%1Max="([\d.]+)"[^>]*>%2<)re").arg(axis, word));
        std::vector<double> middles;
        for (const QRegularExpressionMatch& match : box.globalMatch(words)) {
            middles.push_back((match.captured(1).toDouble() + match.captured(2).toDouble()) / 2 *
                              25.4 / 72);
        }
        std::ranges::sort(middles);
        return middles;
    };
    const std::vector<double> afters = middlesOf("after", "x");
    ASSERT_EQ(afters.size(), 4);
    const double column = (afters[1] - afters[0]) / 2;
    EXPECT_GT(afters[2] - afters[1] - 4 * column, 4);
    EXPECT_GT(middlesOf("set", "y").at(0) - middlesOf("Result", "y").at(0), 8);
    expectLatexPages("a", 1, 3);
}

TEST_F(WorksheetCommand, TheNoteOnMissingLettersSaysWhoseTheyAre) {
    write("class.txt", "Ada Lovelace\nLi \U00030000\n");
    const std::string errors = make("and --class \"" + path("class.txt") + "\"", "a").errors;
    EXPECT_THAT(errors, HasSubstr("“Li \U00030000” (exercise 2)"));
    EXPECT_THAT(errors, Not(HasSubstr("Ada")));
}

TEST_F(WorksheetCommand, EachStudentGetsAFileAndTheKeySaysWhich) {
    write("class.csv", "First name,Last name,ID number\nAda,Lovelace,17\n=1+1,../Two,18\n");
    const std::string line = "xor --hidden 2 --class \"" + path("class.csv") + "\"";
    EXPECT_EQ(make(line + " --count 1", "a").status, 2);
    const Ran ran = make(line + " --count 3", "a");
    ASSERT_EQ(ran.status, 0) << ran.errors;
    const QStringList sheets = entries("a/students");
    ASSERT_EQ(sheets.size(), 2);
    const std::string key = contents("a/answer-key.csv");
    for (const QString& sheet : sheets) {
        EXPECT_EQ(pagesIn("a/students/" + sheet), 1);
        EXPECT_THAT(key, HasSubstr("students/" + sheet.toStdString()));
    }
    EXPECT_THAT(key, HasSubstr("exercise,name,id,file,start w(x₁→h₁),"));
    EXPECT_THAT(key, HasSubstr("\n1,Ada Lovelace,17,students/"));
    EXPECT_THAT(key, HasSubstr("\n2,'=1+1 ../Two,18,"));
    EXPECT_THAT(key, HasSubstr("\n3,,,,"));
    EXPECT_EQ(pagesIn("a/worksheets.pdf"), 3);
    EXPECT_THAT(contents("a/moodle.xml"), Not(HasSubstr("Lovelace")));

    write("class.csv", "First name,Last name,ID number\nAda,Lovelace,17\n");
    EXPECT_EQ(make(line, "a").status, 1);
    const QString older = sheets.filter("Two").value(0);
    EXPECT_THAT(
        make(line + " --replace", "a").errors,
        HasSubstr("1 older PDF file, which this key does not cover: “" + older.toStdString()));
    EXPECT_EQ(entries("a/students"), sheets);
}

TEST_F(WorksheetCommand, TheKeysTableAgreesWithTraining) {
    ASSERT_EQ(make("or --count 1 --notation bias", "a").status, 0);
    const QStringList lines = QString::fromStdString(contents("a/answer-key.csv")).split('\n');
    EXPECT_TRUE(lines[0].endsWith(
        "exercise,start w₁,start w₂,start b,final w₁,final w₂,final b,updates,epochs"));
    const QStringList cells = lines[1].split(',');
    const QJsonObject trained = runJson(QString("train or --weights=%1,%2 --bias=%3")
                                            .arg(cells[1], cells[2], cells[3])
                                            .toStdString());
    EXPECT_THAT(
        parametersIn(trained["layers"]),
        testing::Pointwise(testing::DoubleNear(1e-9),
                           {cells[4].toDouble(), cells[5].toDouble(), -cells[6].toDouble()}));
    EXPECT_EQ(trained["updates"].toInt(), cells[7].toInt());
}

} // namespace
} // namespace neuronlab
