#include "ui/platform/storage.h"
#include "ui/style/theme.h"
#include "ui/window/guarded_application.h"

#include <QApplication>
#include <QTemporaryDir>

#include <gtest/gtest.h>

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString& message) {
        // The offscreen platform remarks on all that it lacks, Windows on a lock in a folder that
        // is not there, and Qt on a damaged link and on letters of a script that our font cannot
        // shape, as a damaged file has. Any other warning is a fault.
        if (!message.startsWith("This plugin does not support") &&
            !message.contains("XDG_RUNTIME_DIR") && message != "Got unexpected locking error 3" &&
            !message.contains("Cannot find font directory") && !message.startsWith("qUncompress") &&
            !message.contains("OpenType support missing")) {
            ADD_FAILURE() << message.toStdString();
        }
    });
    testing::InitGoogleTest(&argc, argv);
    const QTemporaryDir settings;
    if (!settings.isValid()) {
        return 1;
    }
    // Qt's file chooser has settings of its own.
    for (const char* place : {"XDG_CONFIG_HOME", "XDG_DATA_HOME", "XDG_CACHE_HOME"}) {
        qputenv(place, settings.path().toLocal8Bit());
    }
    const neuronlab::GuardedApplication application(
        argc, argv, neuronlab::GuardedApplication::OnShortage::Tell);
    neuronlab::keepEverythingIn(settings.path());
    QApplication::setOrganizationName("tests");
    neuronlab::setTheme(neuronlab::ColourScheme::Light, 1);
    return RUN_ALL_TESTS();
}
