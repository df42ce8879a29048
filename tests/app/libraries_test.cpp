// Each library is credited, and fmt is included in the way that all its versions accept.
#include "tests/app/program.h"

#include <QDirIterator>
#include <QRegularExpression>

#include <gtest/gtest.h>

namespace neuronlab {
namespace {

QString textOf(const QString& path) {
    QFile file(QDir(sourcePath).filePath(path));
    EXPECT_TRUE(file.open(QIODevice::ReadOnly)) << path.toStdString();
    return file.readAll();
}

TEST(Libraries, AllThatTheBuildFindsAreNamedInAboutAndInTheCopyright) {
    const QRegularExpression finding(
        R"((?:find_package\(|find_library\(\w+ (?:NAMES )?|pkg_check_modules\([A-Z_ ]+ )([A-Za-z]+(?:\d[a-z]+)?))");
    const QStringList partsOfTheSystem{"Threads", "PkgConfig"};
    int checked = 0;
    for (const QRegularExpressionMatch& found : finding.globalMatch(textOf("CMakeLists.txt"))) {
        const QString name = found.captured(1).replace("hwy", "Highway").replace("gif", "giflib");
        if (!partsOfTheSystem.contains(name)) {
            for (const char* credits :
                 {"ui/window/help.cpp", "resources/desktop/debian/copyright"}) {
                EXPECT_TRUE(textOf(credits).contains(name + " ", Qt::CaseInsensitive))
                    << credits << " omits " << name.toStdString();
            }
            ++checked;
        }
    }
    EXPECT_GE(checked, 6);
}

// From fmt 11 on, fmt::join is in ranges.h alone, and in 12.2 core.h has no fmt::format.
TEST(Libraries, EachFileIncludesThePartsOfFmtThatItUses) {
    int checked = 0;
    for (const char* top : {"app", "core", "ui", "tests", "docs"}) {
        QDirIterator files(QDir(sourcePath).filePath(top), {"*.h", "*.cpp"}, QDir::Files,
                           QDirIterator::Subdirectories);
        while (files.hasNext()) {
            const QString path = files.next();
            const QString text = path.endsWith("/libraries_test.cpp") ? "" : textOf(path);
            SCOPED_TRACE(path.toStdString());
            EXPECT_FALSE(text.contains("<fmt/core.h>")) << "Include <fmt/format.h> instead.";
            EXPECT_TRUE(!text.contains("fmt::") || text.contains("#include <fmt/format.h>"));
            EXPECT_TRUE(!text.contains("fmt::join") || text.contains("#include <fmt/ranges.h>"));
            checked += text.contains("fmt::") ? 1 : 0;
        }
    }
    EXPECT_GT(checked, 50);
}

} // namespace
} // namespace neuronlab
