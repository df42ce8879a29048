#include "core/io/exports/exports.h"
#include "core/io/files/same_file.h"

#include <QTemporaryDir>

#include <gtest/gtest.h>

namespace neuronlab {
namespace {

TEST(SameFile, IsToldByItsPlaceWhetherItExistsOrNot) {
    const QTemporaryDir folder;
    const QString file = folder.filePath("a.csv");
    for (const bool exists : {false, true}) {
        SCOPED_TRACE(exists);
        if (exists) {
            writeTextFile(file, "1");
        }
        EXPECT_TRUE(isSameFile(file, folder.filePath("./a.csv")));
        EXPECT_FALSE(isSameFile(file, folder.filePath("b.csv")));
        EXPECT_FALSE(isSameFile(folder.filePath("b.csv"), file));
    }
}

} // namespace
} // namespace neuronlab
