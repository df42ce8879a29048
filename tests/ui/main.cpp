#include "ui/widgets/theme.h"

#include <QApplication>
#include <QSettings>
#include <QTemporaryDir>

#include <gtest/gtest.h>

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    qInstallMessageHandler([](QtMsgType, const QMessageLogContext&, const QString& message) {
        // The offscreen platform remarks on all that it lacks. Any other warning is a fault.
        if (!message.startsWith("This plugin does not support") &&
            !message.contains("XDG_RUNTIME_DIR")) {
            ADD_FAILURE() << message.toStdString();
        }
    });
    testing::InitGoogleTest(&argc, argv);
    const QApplication application(argc, argv);
    const QTemporaryDir settings;
    QSettings::setDefaultFormat(QSettings::IniFormat);
    QSettings::setPath(QSettings::IniFormat, QSettings::UserScope, settings.path());
    QApplication::setOrganizationName("tests");
    neuronlab::setTheme(neuronlab::Shade::Light, 1);
    return RUN_ALL_TESTS();
}
