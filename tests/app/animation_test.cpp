// `render` for animations, and `export` for PyTorch.
#include "tests/app/program.h"

#include <QDir>
#include <QTemporaryDir>

#include <gmock/gmock.h>

namespace neuronlab {
namespace {

using testing::HasSubstr;

class Exported : public testing::Test {
protected:
    std::string path(const QString& name) const { return folder.filePath(name).toStdString(); }
    std::string textOf(const QString& name) const {
        QFile file(folder.filePath(name));
        return file.open(QIODevice::ReadOnly) ? file.readAll().toStdString() : "";
    }

    QTemporaryDir folder;
};

TEST_F(Exported, AnAnimationIsAGifOrFramesWhichNeverMix) {
    const std::string line = "render and --at 3 --size 320x200 --frames " + path("frames");
    ASSERT_EQ(run(line + " --out " + path("a.GIF")).status, 0);
    EXPECT_THAT(textOf("a.GIF"), testing::StartsWith("GIF89a"));
    EXPECT_EQ(QDir(folder.filePath("frames")).entryList(QDir::Files).size(), 4);
    EXPECT_THAT(run(line).errors, HasSubstr("already holds frames"));

    ASSERT_EQ(
        run("render valley --compare optimizer --seconds 2 --size 320x200 --frames " + path("race"))
            .status,
        0);
    EXPECT_EQ(QDir(folder.filePath("race")).entryList(QDir::Files).size(), 11);
}

TEST_F(Exported, AnAnimationThatCannotBeIsRefused) {
    for (const auto& [options, cause] : {std::pair{"--seconds 61", "--seconds"},
                                         {"--seconds 2.5", "--seconds"},
                                         {"--size 8000x8000", "3840"},
                                         {"--view sweep", "no animation"},
                                         {"--at 0", "takes no step"}}) {
        const Ran ran = run(std::string("render and --out ") + path("a.gif") + " " + options);
        EXPECT_EQ(ran.status, 2) << options;
        EXPECT_THAT(ran.errors, HasSubstr(cause));
    }
    EXPECT_THAT(run("render and --seconds 3 --out " + path("a.png")).errors, HasSubstr(".gif"));
    EXPECT_TRUE(QDir(folder.path()).isEmpty());
}

TEST_F(Exported, ATorchScriptNeedsAGradient) {
    const Ran refused = run("export and --what torch --out " + path("a.py"));
    EXPECT_EQ(refused.status, 2);
    EXPECT_THAT(refused.errors, HasSubstr("follows none"));
    EXPECT_TRUE(QDir(folder.path()).isEmpty());
    ASSERT_EQ(run("export xor --hidden 2 --epochs 3 --what torch --out " + path("a.py")).status, 0);
    EXPECT_THAT(textOf("a.py"), HasSubstr("STEPS = 12\n"));
}

} // namespace
} // namespace neuronlab
