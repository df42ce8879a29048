#include "tests/app/program.h"

#include <QProcess>
#include <QTemporaryDir>

#include <gmock/gmock.h>
#ifdef Q_OS_UNIX
#include <sys/resource.h>

namespace neuronlab {
namespace {

TEST(OutOfMemory, ACommandSaysSoAndEndsWithStatusOne) {
#if defined(__SANITIZE_ADDRESS__) || defined(__SANITIZE_THREAD__)
    GTEST_SKIP() << "A sanitizer takes terabytes of address space.";
#endif
    const auto limit = [](QProcess& process) {
        process.setChildProcessModifier([] {
            const rlimit little{200'000'000, 200'000'000};
            setrlimit(RLIMIT_AS, &little);
        });
    };
    std::string table = "a,b,class\n";
    for (int row = 0; row < 1'000'000; ++row) {
        table += row % 2 == 0 ? "1,2,0\n" : "2,1,1\n";
    }
    const QTemporaryDir folder;
    const std::string wide = " --hidden 256,256,256,256,256,256,256,256 --optimizer adam --rows 20";
    for (const std::string& line :
         {std::string("train TABLE --derived x1^2,x2^2,x1x2,sinx1,sinx2 --epochs 1"),
          std::string("sweep TABLE --derived x1^2,x2^2,x1x2,sinx1,sinx2 --rates 0.1,1 --epochs 1"),
          "render spiral --view rates --out " + folder.filePath("a.png").toStdString() + wide}) {
        const Ran ran = run(line, table, {}, limit);
        EXPECT_EQ(ran.status, 1) << line;
        EXPECT_THAT(ran.errors, testing::HasSubstr("not enough memory")) << line;
    }
}

} // namespace
} // namespace neuronlab

#endif
