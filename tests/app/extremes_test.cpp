#include "tests/app/program.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>

#include <gmock/gmock.h>

#ifdef Q_OS_LINUX
#include <linux/capability.h>
#include <sys/prctl.h>
#endif

namespace neuronlab {
namespace {

using testing::AllOf;
using testing::HasSubstr;
using testing::Not;

/// What a command that must succeed prints, with its lines joined.
std::string said(const std::string& line, const std::string& table = {}) {
    const Ran ran = run(line, table);
    EXPECT_EQ(ran.status, 0) << line << "\n" << ran.errors;
    return QString::fromStdString(ran.out).simplified().toStdString();
}

Ran runWith(const QMap<QString, QString>& variables, const std::string& line) {
    return run(line, {}, {}, [&](QProcess& process) {
        QProcessEnvironment environment = process.processEnvironment();
        for (const auto& [name, value] : variables.asKeyValueRange()) {
            environment.insert(name, value);
        }
        process.setProcessEnvironment(environment);
    });
}

std::string repeated(const char* rows, int times) {
    return "a,b,y\n" + QByteArray(rows).repeated(times).toStdString();
}

TEST(Extremes, TheLargestWeightsAreNamedAsTheCause) {
    const std::string start = " and --weights 1e308,1e308";
    EXPECT_THAT(said("train" + start), HasSubstr("rounding loses them"));
    EXPECT_THAT(said("train" + start + " --activation sigmoid"), HasSubstr("saturated"));
    EXPECT_THAT(said("train" + start + " --activation linear"), HasSubstr("too large to hold"));
    EXPECT_THAT(said("sweep" + start + " --activation linear --rates 0.1,1"),
                HasSubstr("The starting weights are too large"));
    EXPECT_THAT(said("sweep and --activation linear --rates 50,100"), HasSubstr("lower rates"));
}

TEST(Extremes, ARateOfZeroIsNamedAsTheCause) {
    for (const std::string model : {"and", "and --activation sigmoid", "xor --hidden 2"}) {
        EXPECT_THAT(said("train --rate 0 " + model),
                    AllOf(HasSubstr("At a rate of 0"), HasSubstr(" 0 updates")));
    }
}

TEST(Extremes, OneRowIsAnExerciseButItsCopiesAreNotClassified) {
    for (const int copies : {1, 40}) {
        const QJsonObject fitted = runJson("train TABLE", repeated("1,2,3.5\n", copies));
        EXPECT_EQ(fitted["stopped"], "converged");
    }
    EXPECT_EQ(runJson("train TABLE", "1,2,yes\n")["stopped"], "converged");
    const Ran ran = run("train TABLE", repeated("1,2,yes\n", 40));
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.errors, HasSubstr("only one class"));
}

TEST(Extremes, IdenticalRowsOfTwoClassesAreNamed) {
    const std::string table = repeated("1.5,2,yes\n1.5,2,no\n", 20);
    EXPECT_THAT(said("train TABLE", table), HasSubstr("same inputs but different classes"));
    EXPECT_EQ(runJson("inspect TABLE --separable", table)["separable"], false);
}

TEST(Extremes, FiftyClassesAreLearned) {
    std::string table = "a,y\n";
    for (int row = 0; row < 200; ++row) {
        table += QString("word%1,kind%1\n").arg(row % 50).toStdString();
    }
    const QJsonObject result = runJson("train TABLE", table);
    EXPECT_EQ(result["data"]["classes"].toArray().size(), 50);
    EXPECT_EQ(result["test"]["wrong"], 0);
}

TEST(Extremes, ALongNameIsWholeInAResultAndCutInARefusal) {
    const std::string name(1000, 'w');
    const std::string table = name + ",y\n0,no\n1,yes\n";
    EXPECT_THAT(said("train TABLE", table), HasSubstr(name));
    const Ran ran = run("train TABLE --target other", table);
    EXPECT_THAT(ran.errors, HasSubstr("ww…”"));
    EXPECT_LT(ran.errors.size(), 200U);
}

TEST(Extremes, AGermanLocaleChangesNoNumber) {
    const QTemporaryDir locales;
    if (QProcess::execute("localedef",
                          {"-i", "de_DE", "-f", "UTF-8", locales.filePath("de_DE.UTF-8")}) != 0) {
        GTEST_SKIP() << "The locale de_DE cannot be made here.";
    }
    const QMap<QString, QString> german{{"LOCPATH", locales.path()}, {"LC_ALL", "de_DE.UTF-8"}};
    for (const char* line : {"train iris --hidden 2 --rate 0.25 --epochs 3 --json",
                             "train and --weights 0.5,-1.5 --trace"}) {
        EXPECT_EQ(runWith(german, line).out, run(line).out);
    }
    const Ran ran = runWith(german, "train and --rate 0,5");
    EXPECT_EQ(ran.status, 2);
    EXPECT_THAT(ran.errors, HasSubstr("--rate: expected a number"));
}

#ifdef Q_OS_LINUX
TEST(Extremes, AReadOnlyFolderIsNamedAndCostsNoTraining) {
    const QTemporaryDir folder;
    ASSERT_TRUE(QFile::setPermissions(folder.path(), QFile::ReadOwner | QFile::ExeOwner));
    const auto bindRootToo = [](QProcess& process) {
        process.setChildProcessModifier([] { prctl(PR_CAPBSET_DROP, CAP_DAC_OVERRIDE, 0, 0, 0); });
    };
    for (const QString line :
         {"train and --save %1/a.neuronlab", "render and --out %1/a.png",
          "export and --what steps --out %1/a.csv", "worksheet and --count 1 --out %1"}) {
        const Ran ran = run(line.arg(folder.path()).toStdString(), {}, {}, bindRootToo);
        EXPECT_EQ(ran.status, 1);
        EXPECT_EQ(ran.out, "");
        EXPECT_THAT(ran.errors,
                    AllOf(HasSubstr(folder.path().toStdString()), HasSubstr("cannot be written")));
    }
    EXPECT_TRUE(QDir(folder.path()).isEmpty());
}

TEST(Extremes, WithoutADisplayTheWindowPointsToTheCommands) {
    // Without a colon the name is of no server, so nothing is contacted.
    for (const char* display : {"", "nowhere"}) {
        const Ran ran = runWith({{"DISPLAY", display}}, "and");
        EXPECT_EQ(ran.status, 2);
        EXPECT_THAT(ran.errors,
                    AllOf(HasSubstr("train and render need none"), Not(HasSubstr("Reinstalling"))));
    }
}
#endif

} // namespace
} // namespace neuronlab
