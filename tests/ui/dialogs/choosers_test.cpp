// Qt's own chooser, as a person types into it.
#include "tests/ui/lab.h"
#include "ui/platform/files.h"

#include <QFileDialog>
#include <QLineEdit>
#include <QSettings>
#include <QTemporaryDir>
#include <QTest>

#include <gtest/gtest.h>

namespace neuronlab {
namespace {

TEST(Choosers, TakeTheFolderWhoseWholePathIsTyped) {
    const QTemporaryDir top;
    for (const char* name : {"week/in", "week/in2", "week/out", "weekend"}) {
        ASSERT_TRUE(QDir(top.path()).mkpath(name));
    }
    Lab lab;
    for (const char* name : {"week", "week/in2", "weekend"}) {
        QSettings().setValue("folder", top.filePath("week"));
        QString chosen;
        files().askForFolder(&lab.window, {}, {}, [&](const QString& path) { chosen = path; });
        auto* field = lab.the<QFileDialog>().findChild<QLineEdit*>("fileNameEdit");
        field->window()->activateWindow();
        waitUntil([&] { return field->hasFocus(); });
        QTest::keyClicks(field, top.filePath(name), {}, 5); // The folders are listed meanwhile.
        QTest::keyClick(field, Qt::Key_Return);
        lab.frame();
        EXPECT_EQ(chosen.toStdString(), top.filePath(name).toStdString());
    }
}

TEST(Choosers, OfferNoNameWhenTheLastFolderIsGone) {
    const QTemporaryDir top;
    Lab lab;
    QSettings().setValue("folder", top.filePath("gone"));
    files().askToOpen(&lab.window, {}, {}, [](const QString&) {});
    EXPECT_EQ(lab.the<QFileDialog>().findChild<QLineEdit*>("fileNameEdit")->text().toStdString(),
              "");
}

} // namespace
} // namespace neuronlab
