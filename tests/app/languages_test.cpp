// The commands' prose follows the language. What programs read never does.
#include "tests/app/program.h"

#include <QFile>
#include <QProcess>
#include <QRegularExpression>
#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace neuronlab {
namespace {

using testing::HasSubstr;
using testing::Not;

Ran runIn(const char* locale, const std::string& line) {
    return run(line, {}, {}, [locale](QProcess& process) {
        QProcessEnvironment environment = process.processEnvironment();
        environment.insert("LC_ALL", locale);
        process.setProcessEnvironment(environment);
    });
}

std::string fileFrom(const std::string& line, const QString& name, const std::string& language) {
    const QTemporaryDir folder;
    const Ran ran = run(QString::fromStdString(line).replace("OUT", folder.path()).toStdString() +
                        " --language " + language);
    EXPECT_EQ(ran.status, 0) << line << ran.errors;
    QFile file(folder.filePath(name));
    EXPECT_TRUE(file.open(QIODevice::ReadOnly)) << line;
    return file.readAll().toStdString();
}

TEST(Languages, ProseHasTheReadersWordsAndNumbers) {
    EXPECT_THAT(run("train and --rate 0.25 --language es").out,
                testing::AllOf(HasSubstr("Puerta AND"), HasSubstr("0,25")));
    EXPECT_THAT(run("train and --rate 0.25 --language zh").out,
                testing::AllOf(HasSubstr("学习率"), HasSubstr("0.25")));
    EXPECT_THAT(run("train iris --hidden 3 --epochs 5 --language zh").out,
                testing::AllOf(HasSubstr("4-3-3："), HasSubstr("5 轮，555 步"),
                               HasSubstr("setosa、versicolor")));
    EXPECT_THAT(run("train and --rate --language=es").errors, HasSubstr("número"));
    EXPECT_THAT(run("train and --rate 0,1 --language es").errors, HasSubstr("punto: 0.1"));
    EXPECT_THAT(run("train --help --language es").out,
                testing::AllOf(HasSubstr("Opciones"), HasSubstr("0.9")));
}

TEST(Languages, TheSystemsIsTheDefault) {
    if (QSysInfo::kernelType() != "linux") {
        GTEST_SKIP() << "Only there does a variable name the language.";
    }
    const std::string line = "train and --rate 0.25";
    EXPECT_EQ(runIn("es_ES.UTF-8", line).out, run(line + " --language es").out);
    EXPECT_THAT(runIn("es_MX.UTF-8", line).out,
                testing::AllOf(HasSubstr("Puerta AND"), HasSubstr("0.25")));
    EXPECT_EQ(runIn("de_DE.UTF-8", line).out, run(line).out);
    EXPECT_EQ(runIn("zh_CN.UTF-8", line + " --language en").out, run(line).out);
}

TEST(Languages, AnUnknownOneIsRefused) {
    const Ran ran = run("train and --language fr");
    EXPECT_EQ(ran.status, 2);
    EXPECT_THAT(ran.errors, HasSubstr("en, es, zh"));
    EXPECT_THAT(run("train and --language").errors, HasSubstr("--language needs a value"));
    EXPECT_THAT(run("train and --trace=1").errors, HasSubstr("--trace takes no value"));
}

TEST(Languages, HelpFitsATerminal) {
    for (const char* language : {"es", "zh"}) {
        for (const QString& line :
             QString::fromStdString(run(std::string("train --help --language ") + language).out)
                 .split('\n')) {
            const auto wide =
                std::ranges::count_if(line, [](QChar letter) { return letter >= u'\u3000'; });
            EXPECT_LE(line.size() + wide, 100) << line.toStdString();
        }
    }
}

TEST(Languages, WhatProgramsReadNeverChanges) {
    for (const std::string language : {"es", "zh"}) {
        const std::string option = " --language " + language;
        for (const std::string line :
             {"train xor --json", "train moons --hidden 2 --epochs 3 --json",
              "inspect penguins --separable --json", "sweep and --rates 0.1,0.5 --json",
              "lesson list --json"}) {
            EXPECT_EQ(run(line + option).out, run(line).out) << line;
        }
        for (const auto& [line, name] :
             {std::pair{"export xor --what steps --rate 0.25 --out OUT/a.csv", "a.csv"},
              {"export moons --hidden 2 --epochs 3 --what curves --out OUT/a.csv", "a.csv"},
              {"export penguins --epochs 2 --what script --out OUT/a.py", "a.py"},
              {"export xor --hidden 2 --epochs 2 --what torch --out OUT/a.py", "a.py"},
              {"worksheet and --count 2 --out OUT", "answer-key.csv"},
              {"train xor --rate 0.25 --save OUT/a.neuronlab", "a.neuronlab"}}) {
            EXPECT_EQ(fileFrom(line, name, language), fileFrom(line, name, "en")) << line;
        }
    }
}

TEST(Languages, WorksheetsAreWrittenInThem) {
    const std::string line =
        "worksheet xor --hidden 2 --hidden-activation sigmoid --rate 0.5 --count 1 --out OUT";
    const std::string spanish = fileFrom(line, "answer-key.tex", "es");
    const std::string chinese = fileFrom(line, "answer-key.tex", "zh");
    EXPECT_THAT(spanish,
                testing::AllOf(HasSubstr("0{,}5"), Not(HasSubstr("U+")), Not(HasSubstr("ctex"))));
    EXPECT_THAT(chinese,
                testing::AllOf(HasSubstr("{ctex}"), HasSubstr("权重"), Not(HasSubstr("U+"))));

    const auto keysOf = [&](const char* language) {
        QStringList keys;
        const QString quiz = QString::fromStdString(fileFrom(line, "moodle.xml", language));
        for (const auto& match : QRegularExpression("NUMERICAL:=[^~]*").globalMatch(quiz)) {
            keys << match.captured();
        }
        return keys;
    };
    EXPECT_FALSE(keysOf("en").isEmpty());
    EXPECT_EQ(keysOf("es"), keysOf("en"));
}

TEST(Languages, AReportsLinesShareOneColumn) {
    const QStringList lines = QString::fromStdString(run("train iris --epochs 2 --language es").out)
                                  .section("\n\n", 0, 0)
                                  .split('\n');
    const auto column =
        static_cast<qsizetype>(lines.front().indexOf(QRegularExpression("(?<=  )\\S")));
    ASSERT_GT(lines.size(), 5);
    for (const QString& line : lines) {
        EXPECT_TRUE(line.at(column - 1) == ' ' && line.at(column) != ' ') << line.toStdString();
    }
}

TEST(Languages, LatexSetsWordsThatNoFormulaCanHoldAsText) {
    const std::string line = "worksheet and --count 1 --out OUT";
    EXPECT_THAT(fileFrom(line, "worksheets.tex", "es"),
                testing::AllOf(HasSubstr(R"(\mbox{\'{e}poca})"), HasSubstr(R"(\mathrm{fila})"),
                               Not(HasSubstr("{Result}"))));
    EXPECT_THAT(fileFrom(line, "worksheets.tex", "zh"), HasSubstr(R"(\mbox{目标值})"));
}

} // namespace
} // namespace neuronlab
