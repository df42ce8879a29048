#include "ui/widgets/theme.h"

#include <QApplication>

#include <gtest/gtest.h>

int main(int argc, char** argv) {
    qputenv("QT_QPA_PLATFORM", "offscreen");
    testing::InitGoogleTest(&argc, argv);
    const QApplication application(argc, argv);
    neuronlab::setTheme(neuronlab::Shade::Light, 1);
    return RUN_ALL_TESTS();
}
