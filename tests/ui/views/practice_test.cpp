// Working a step out in the Practice view.
#include "tests/ui/lessons/pupil.h"
#include "ui/views/boundary/boundary_view.h"

#include <QTableView>

#include <gmock/gmock.h>

namespace neuronlab {
namespace {

using testing::HasSubstr;

class Practice : public Pupil {};

TEST_F(Practice, HidesTheStepThenRevealsItAnswerByAnswer) {
    lab.click("Practise"); // w = (0.3, −0.3) and θ = −0.1, on the row (0, 0) with target 0.
    EXPECT_EQ(lab.frame().unfolding.phase, Phase::Pick);
    EXPECT_EQ(lab.the<QTableView>().model()->index(0, 5).data().toString(), "?");
    EXPECT_EQ(lab.the<BoundaryView>().notice(), "Hidden until you have given y.");
    EXPECT_EQ(lab.the("score").accessibleName(), "");
    enter({"0", "1"});
    EXPECT_EQ(lab.frame().unfolding.phase, Phase::Compare);
    enter({"0,3", "-0.3", "-0.2"});
    EXPECT_THAT(text("remark"), HasSubstr("moved the threshold the wrong way"));
    EXPECT_FALSE(lab.frame().shows(Phase::Update));
    enter({"0"});
    EXPECT_EQ(lab.frame().cursor(), (Cursor{0, {Phase::Update}}));
    lab.press(Qt::Key_Return);
    EXPECT_EQ(lab.frame().cursor(), (Cursor{1, {Phase::Pick}}));
    enter({"-0.3"});
    EXPECT_THAT(text("remark"), HasSubstr("Right."));
    lab.click("Reveal");
    EXPECT_EQ(lab.frame().unfolding.phase, Phase::Compare);
    lab.press(Qt::Key_PageUp);
    EXPECT_THAT(text("remark"), HasSubstr("what is the output"));
}

TEST_F(Practice, ANeuronThatCannotLearnIsAskedRowByRow) {
    lab.choose("Joins its inputs by", "Max");
    lab.click("Practise");
    EXPECT_FALSE(lab.frame().shows(Phase::Sum));
    lab.click("max");
    enter({"0", "1"});
    lab.click("Next row");
    EXPECT_EQ(lab.frame().shownRow.row, 1U);
    lab.click("Arithmetic");
    EXPECT_TRUE(lab.frame().shows(Phase::Compare));
}

} // namespace
} // namespace neuronlab
