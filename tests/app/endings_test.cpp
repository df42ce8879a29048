// What is kept when the program's reader goes away, or the program is told to end.
#include "tests/app/program.h"

#include <QDir>
#include <QProcess>
#include <QTemporaryDir>

#include <gmock/gmock.h>

#ifdef Q_OS_UNIX
#include <unistd.h>

#include <array>
#include <csignal>

namespace neuronlab {
namespace {

class Endings : public testing::Test {
protected:
    std::string path(const QString& name) const { return folder.filePath(name).toStdString(); }

    QByteArray contents(const QString& name) const {
        QFile file(folder.filePath(name));
        EXPECT_TRUE(file.open(QIODevice::ReadOnly)) << name.toStdString();
        return file.readAll();
    }

    QTemporaryDir folder;
};

/// As after `2>&1 | head -1`.
void printToNobody(QProcess& process) {
    process.setChildProcessModifier([] {
        std::array<int, 2> ends{};
        if (pipe(ends.data()) == 0) {
            close(ends[0]);
            dup2(ends[1], STDOUT_FILENO);
            dup2(ends[1], STDERR_FILENO);
        }
    });
}

TEST_F(Endings, TheWholeRunIsSavedThoughNobodyReadsTheOutput) {
    const std::string train = "train penguins --epochs 3 --save ";
    ASSERT_EQ(run(train + path("whole.neuronlab")).status, 0);
    for (const char* options : {"", " --trace", " --trace --json"}) {
        EXPECT_EQ(run(train + path("a.neuronlab") + options, {}, {}, printToNobody).status, 0);
        EXPECT_EQ(contents("a.neuronlab"), contents("whole.neuronlab")) << options;
        QFile::remove(folder.filePath("a.neuronlab"));
    }
}

TEST_F(Endings, ANoteThatNobodyReadsStopsNoExport) {
    const std::string table = "a,b,y\n1,2,no\n,5,no\n6,1,yes\n7,3,yes\n";
    const std::string line = "export TABLE --what curves --out " + path("a.csv");
    ASSERT_THAT(run(line, table).errors, testing::HasSubstr("Note:"));
    QFile::remove(folder.filePath("a.csv"));
    EXPECT_EQ(run(line, table, {}, printToNobody).status, 0);
    EXPECT_TRUE(contents("a.csv").contains("epoch"));
}

TEST_F(Endings, AFullOutputIsReportedAfterTheSave) {
    if (!QFile::exists("/dev/full")) {
        GTEST_SKIP() << "This system has no device that is always full.";
    }
    const Ran ran =
        run("train iris --epochs 2 --trace --save " + path("a.neuronlab"), {}, "/dev/full");
    EXPECT_EQ(ran.status, 1);
    EXPECT_THAT(ran.errors, testing::HasSubstr("Cannot write to standard output"));
    EXPECT_FALSE(contents("a.neuronlab").isEmpty());
}

#ifdef Q_OS_LINUX
bool catches(const QProcess& process, int number) {
    QFile status(QString("/proc/%1/status").arg(process.processId()));
    const QString mask = status.open(QIODevice::ReadOnly)
                             ? QString(status.readAll()).section("SigCgt:", 1).section('\n', 0, 0)
                             : QString();
    return ((mask.trimmed().toULongLong(nullptr, 16) >> (number - 1)) & 1U) != 0;
}

// The window's settings are written by the same last act as the copy of unsaved work.
TEST_F(Endings, TheWindowDoesItsLastActAndThenEndsByTheSignal) {
    for (const int number : {SIGTERM, SIGHUP, SIGINT}) {
        const QString home = QString::number(number);
        QProcessEnvironment environment = QProcessEnvironment::systemEnvironment();
        environment.insert("QT_QPA_PLATFORM", "offscreen");
        environment.insert("XDG_CONFIG_HOME", folder.filePath(home));
        environment.insert("XDG_DATA_HOME", folder.filePath(home));
        QProcess window;
        window.setProcessEnvironment(environment);
        window.setChildProcessModifier([number] { std::signal(number, SIG_DFL); });
        window.start(programPath, {});
        ASSERT_TRUE(window.waitForStarted(-1));
        while (!catches(window, number)) {
            ASSERT_FALSE(window.waitForFinished(20));
        }
        kill(static_cast<pid_t>(window.processId()), number);
        ASSERT_TRUE(window.waitForFinished(-1));
        EXPECT_EQ(window.exitStatus(), QProcess::CrashExit);
        EXPECT_TRUE(contents(home + "/neuronlab/neuronlab.conf").contains("maximised=true"));
    }
}
#endif

} // namespace
} // namespace neuronlab
#endif
