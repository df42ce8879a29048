// Words find their room, whatever their length and their script.
#include "core/teaching/lab/typed_exercise.h"
#include "tests/ui/lab.h"
#include "tests/ui/style/speaking.h"
#include "ui/plots/curve_chart.h"
#include "ui/plots/label_place.h"
#include "ui/style/line_breaks.h"
#include "ui/style/theme.h"
#include "ui/views/network/network_view.h"
#include "ui/widgets/toast.h"

#include <QApplication>

#include <gmock/gmock.h>

namespace neuronlab {
namespace {

TEST(Fitting, ChineseBreaksBetweenLettersButNotBeforeItsPunctuation) {
    EXPECT_EQ(unspacedPieces("先求和，再取 0.25 倍"),
              QStringList({"先", "求", "和，", "再", "取 0.25 ", "倍"}));
    EXPECT_EQ(unspacedPieces("each neuron's sum"), QStringList{"each neuron's sum"});
    EXPECT_TRUE(breaksWithoutSpace("求", "和"));
    EXPECT_FALSE(breaksWithoutSpace("和", "。"));
    EXPECT_FALSE(breaksWithoutSpace("0.2", "5"));
}

TEST(Fitting, ALabelKeepsOffTheLinesAndInsideThePlot) {
    const QRectF plot(0, 0, 200, 200);
    const QRectF star(95, 95, 10, 10);
    EXPECT_EQ(clearestPlace(star, {60, 20}, {}, plot), QRectF(70, 75, 60, 20));
    const QList<QLineF> upright{{100, 0, 100, 200}};
    EXPECT_EQ(clearestPlace(star, {60, 20}, upright, plot), QRectF(105, 90, 60, 20));
    EXPECT_EQ(clearestPlace(star, {60, 20}, upright, {0, 0, 140, 200}), QRectF(35, 90, 60, 20));
}

TEST(Fitting, ALongNameLeavesTheCurvesHalfOfTheChart) {
    setTheme(ColourScheme::Light, 1, {});
    CurveChart chart;
    chart.resize(340, 160);
    chart.setContent(
        {.curves = {{"pinned: momentum 0.9, all rows a step", Qt::red, {{0, 1}, {9, 0}}}}});
    EXPECT_GE(chart.plot().area.width(), 170);
}

TEST(Fitting, PresentingShowsAllTenOutputsAndNoToastOverAView) {
    Lab lab("digits", "hidden=16");
    lab.press(Qt::Key_F5);
    lab.window.setWindowState(Qt::WindowNoState);
    lab.window.resize(1280, 720);
    lab.frame();
    QCoreApplication::processEvents();
    const auto& network = lab.the<NetworkView>();
    EXPECT_EQ(network.diagram().columns.back().tiles.size(), 10U);
    Toast::say(lab.window, "Kept as scene 1.");
    EXPECT_GT(lab.the<Toast>().y(), network.mapTo(&lab.window, network.rect().bottomLeft()).y());
    lab.press(Qt::Key_Escape);
    setTheme(ColourScheme::Light, 1, {});
}

TEST(Fitting, AMatrixIsShownAndTypedAsTheReaderWrites) {
    EXPECT_EQ(matrixIn("0.5，-2；3，4", ""), (Matrix{{0.5, -2}, {3, 4}}));
    const Speaking speaking("es");
    const Matrix column{{0.5}, {-1.25}};
    EXPECT_EQ(textOf(column), "0,5\n-1,25");
    EXPECT_EQ(matrixIn(textOf(column), ""), column);
}

} // namespace
} // namespace neuronlab
