// The window and its dialogs fit the screen, and the window's size is remembered.
#include "tests/ui/lab.h"
#include "ui/dialogs/dialog.h"
#include "ui/dialogs/placement.h"
#include "ui/window/transport_bar.h"

#include <QLabel>
#include <QScreen>
#include <QScrollArea>
#include <QScrollBar>
#include <QSettings>

#include <gtest/gtest.h>

namespace neuronlab {
namespace {

class Placing : public testing::Test {
protected:
    ~Placing() override { QSettings().remove("window"); }
};

TEST_F(Placing, AtFirstTheWindowIsMaximisedUnlessTheScreenIsVeryLarge) {
    for (const QSize room : {QSize(911, 512), QSize(1366, 768), QSize(1920, 1080)}) {
        const Placement placement = rememberedPlacement(room);
        EXPECT_TRUE(placement.isMaximised);
        EXPECT_LE(placement.size.height(), room.height() - 40);
    }
    EXPECT_FALSE(rememberedPlacement({2560, 1440}).isMaximised);
    EXPECT_EQ(rememberedPlacement({2560, 1440}).size, QSize(1920, 1080));
}

TEST_F(Placing, SizeAndStateComeBackAsFarAsTheScreenAllows) {
    QWidget window;
    window.resize(700, 500);
    window.show();
    rememberPlacement(window);
    EXPECT_EQ(rememberedPlacement({1366, 768}).size, QSize(700, 500));
    EXPECT_FALSE(rememberedPlacement({1366, 768}).isMaximised);
    EXPECT_LT(rememberedPlacement({683, 384}).size.height(), 384);

    window.showMaximized();
    rememberPlacement(window);
    EXPECT_EQ(rememberedPlacement({1366, 768}).size, QSize(700, 500));
    EXPECT_TRUE(rememberedPlacement({1366, 768}).isMaximised);

    QSettings().setValue("window/size", "rubbish");
    EXPECT_FALSE(rememberedPlacement({1366, 768}).size.isEmpty());
}

TEST_F(Placing, AFrameIsMovedAndShrunkOnlyAsFarAsIsNeeded) {
    const QRect room(1366, 30, 1280, 690);
    EXPECT_EQ(fittedInto({1400, 50, 800, 600}, room), QRect(1400, 50, 800, 600));
    EXPECT_EQ(fittedInto({0, 400, 800, 600}, room), QRect(1366, 120, 800, 600));
    EXPECT_EQ(fittedInto({1400, 0, 1300, 720}, room), room);
}

TEST_F(Placing, PlayIsInTheWindowOnASmallScreenAtALargeScale) {
    for (const QSize size : {QSize(911, 460), QSize(683, 340)}) {
        Lab lab(experimentOf("and"), size);
        ASSERT_EQ(lab.window.size(), size);
        for (const auto* button : lab.the<TransportBar>().findChildren<QAbstractButton*>()) {
            EXPECT_TRUE(button->isHidden() ||
                        lab.window.rect().contains(
                            QRect(button->mapTo(&lab.window, QPoint()), button->size())));
        }
    }
}

TEST_F(Placing, ALongMessageScrollsAndItsButtonStaysOnScreen) {
    MessageDialog dialog("Long", QString("A line.\n").repeated(200), nullptr);
    dialog.show();
    const QRect room = dialog.screen()->availableGeometry();
    waitUntil([&] { return room.contains(dialog.frameGeometry()); });
    const auto* button = dialog.findChild<QAbstractButton*>();
    EXPECT_TRUE(dialog.rect().contains(button->geometry()));
    const auto* scroller = dialog.findChild<QScrollArea*>();
    ASSERT_NE(scroller, nullptr);
    EXPECT_GT(scroller->verticalScrollBar()->maximum(), 0);
    EXPECT_TRUE(scroller->findChild<QLabel*>()->isVisible());
}

TEST_F(Placing, ADialogThatOutgrowsTheScreenBeginsToScroll) {
    Dialog dialog("Growing", nullptr);
    QLabel* text = dialog.addText("Short.");
    dialog.show();
    EXPECT_EQ(dialog.findChild<QScrollArea*>(), nullptr);
    text->setMinimumHeight(5000);
    waitUntil([&] { return dialog.findChild<QScrollArea*>() != nullptr && text->isVisible(); });
    EXPECT_LT(dialog.height(), dialog.screen()->availableSize().height());
}

} // namespace
} // namespace neuronlab
