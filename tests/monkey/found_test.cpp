// Faults that the monkey found, each in the few actions that it takes.
#include "tests/monkey/hands.h"
#include "tests/ui/lab.h"
#include "ui/shell/dialog.h"
#include "ui/widgets/slider.h"

#include <gtest/gtest.h>

namespace neuronlab {
namespace {

void interrupt(Lab& lab, Hands& hands) {
    Dialog::tell(&lab.window, "Meanwhile", "A dialog opens.");
    hands.release();
    lab.click("Close");
}

TEST(ADialogDuringADrag, LetsTrainingGoOn) {
    Lab lab("and", "weights=0,0");
    Hands hands(lab.window);
    for (const QWidget* widget : {&lab.the("weight1"), &lab.the("Decision boundary")}) {
        hands.moveTo(*widget, widget->rect().center());
        hands.press();
        ASSERT_TRUE(lab.session.isHeld());
        interrupt(lab, hands);
        EXPECT_FALSE(lab.session.isHeld());
    }
}

TEST(ADialogDuringADrag, LetsTheTimelineFollowTheRun) {
    Lab lab;
    Hands hands(lab.window);
    const auto& timeline = lab.the<Slider>("Timeline");
    hands.moveTo(timeline, timeline.rect().center());
    hands.press();
    interrupt(lab, hands);
    lab.click("Step");
    EXPECT_EQ(timeline.value(), 1);
}

} // namespace
} // namespace neuronlab
