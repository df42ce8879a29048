#include "core/io/exports/exports.h"
#include "core/io/files/file_bytes.h"
#include "core/io/files/file_content.h"

#include <QTemporaryDir>

#include <gtest/gtest.h>

namespace neuronlab {
namespace {

TEST(FileContent, ComesBeforeTheEnding) {
    const QTemporaryDir folder;
    const auto contentAs = [&](const char* name, const QByteArray& bytes) {
        writeTextFile(folder.filePath(name), bytes.toStdString());
        return contentOf(folder.filePath(name));
    };
    const QByteArray experiment = fileBytes(":/fixtures/perceptron-1.neuronlab", 1 << 20);
    const QByteArray lesson =
        "\xef\xbb\xbf# Week 1\r\n\r\n```lab\r\nformat: 1\r\n```\r\n\r\n## One\r\n"
        "```experiment\r\n" +
        experiment + "```\r\n";
    for (const char* name : {"Week 1.2", "a.csv", "a.lesson", "a.neuronlab"}) {
        EXPECT_EQ(contentAs(name, experiment), Content::Experiment) << name;
        EXPECT_EQ(contentAs(name, lesson), Content::Lesson) << name;
    }
    EXPECT_EQ(contentAs("Week 1.2", "# made by hand\na,y\n1,2\n"), Content::Table);
    EXPECT_EQ(contentAs("a.neuronlab", experiment.left(9)), Content::Experiment);
    EXPECT_EQ(contentAs("a.lesson", "# Only a title"), Content::Lesson);
}

} // namespace
} // namespace neuronlab
