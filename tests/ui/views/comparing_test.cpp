#include "tests/ui/labels.h"
#include "tests/ui/style/speaking.h"
#include "ui/comparing/lanes_dialog.h"
#include "ui/plots/curve_chart.h"
#include "ui/status/run_words.h"

#include <QComboBox>
#include <QLineEdit>
#include <QListWidget>
#include <QTest>

#include <gmock/gmock.h>

namespace neuronlab {
namespace {

using testing::Contains;
using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;
using testing::StartsWith;

std::vector<std::string> curveNames(Lab& lab, const QString& chart) {
    lab.frame();
    std::vector<std::string> names;
    for (const Curve& curve : lab.the<CurveChart>(chart).content().curves) {
        if (!curve.label.isEmpty()) {
            names.push_back(curve.label.toStdString());
        }
    }
    return names;
}

TEST(Comparing, ThreeOptimisersRaceWithTheirPathsInThreeActions) {
    Lab lab;
    lab.choose("Data", "Narrow valley");
    lab.click("Compare");
    lab.click("Optimiser");
    EXPECT_THAT(
        curveNames(lab, "Curves of the race"),
        ElementsAre(StartsWith("Plain descent"), StartsWith("Momentum"), StartsWith("Adam")));
    for (const Lane& lane : lab.frame().race->lanes) {
        EXPECT_GT(lane.path.size(), 10U);
    }
    EXPECT_FALSE(lab.shows("Rates of the race"));
    lab.click("Schedule");
    EXPECT_TRUE(lab.shows("Rates of the race"));
    lab.press(Qt::Key_Z, Qt::ControlModifier);
    EXPECT_EQ(lab.frame().race->topic, Topic::Optimizers);
}

TEST(Comparing, ALaneIsEditedAndABadOneKeepsTheDialogOpen) {
    Lab lab("moons", "hidden=4");
    lab.click("Compare");
    lab.click("Batch size");
    lab.click("Edit lanes…");
    lab.click("Add a lane");
    auto& batch = lab.the<QLineEdit>("Rows in a batch of lane 4");
    batch.setText("many");
    lab.click("Race");
    EXPECT_THAT(lab.dialogText(), HasSubstr("Lane 4, batch:"));
    EXPECT_NE(batch.findChild<QFrame*>(), nullptr);
    EXPECT_EQ(batch.window()->focusWidget(), &batch);
    batch.setText("25");
    EXPECT_EQ(batch.findChild<QFrame*>(), nullptr);
    lab.click("Remove lane 1");
    lab.click("Race");
    ASSERT_EQ(lab.frame().race->lanes.size(), 3U);
    EXPECT_EQ(lab.frame().race->lanes.back().state.settings.batch, 25U);
}

TEST(Comparing, TheFindersRateIsOneClickAway) {
    Lab lab("moons", "hidden=8");
    lab.click("Compare");
    lab.click("Find a rate");
    const double rate = lab.frame().race->rateSearch->suggested.value();
    lab.click(QString("Use rate %1").arg(rate));
    EXPECT_FALSE(lab.session.isRacing());
    EXPECT_EQ(lab.frame().state.settings.rate, rate);
}

TEST(Comparing, ADefaultRateThatMovesSaysSo) {
    Lab lab("moons", "hidden=8");
    const double before = lab.frame().state.settings.rate;
    lab.session.edit(Optimizer::Adam, "optimiser");
    EXPECT_THAT(labelsIn(lab), Contains(QString("Rate (was %1)").arg(before).toStdString()));
}

TEST(Ghost, NamesWhatDiffersAndGoesWithItsLossOrItsData) {
    for (const bool byLoss : {true, false}) {
        Lab lab("moons", "hidden=4");
        lab.press(Qt::Key_E, {}, 2);
        lab.click("Pin");
        lab.session.edit(L2{0.01}, "penalty");
        EXPECT_THAT(curveNames(lab, "Error curve"), Contains("pinned: L2 0"));
        byLoss ? lab.session.edit(Loss::CrossEntropy, "loss") : lab.choose("Data", "Circles");
        EXPECT_THAT(curveNames(lab, "Error curve"), Not(Contains(StartsWith("pinned"))));
    }
}

TEST(Advice, ArrivesAfterTheFrameAndCuresTheRun) {
    Lab lab("xor", "hidden=4 rate=0.001");
    lab.session.seek(unlimited);
    waitUntil([&] { return lab.message().contains("too low"); });
    const Remedy remedy = lab.frame().verdict->remedies.at(0);
    EXPECT_EQ(lab.the(QString::fromStdString(remedy.label)).accessibleDescription().toStdString(),
              remedy.result);
    lab.click(QString::fromStdString(remedy.label));
    lab.session.seek(unlimited);
    EXPECT_EQ(lab.frame().state.stop->reason, Reason::Converged);
}

TEST(Scores, ALossJustBelowTheGoalDoesNotReadAsTheGoal) {
    EXPECT_EQ(lossText({.loss = 0.0049983}, 0.005).toStdString(), "loss 0.0049983");
    EXPECT_EQ(lossText({.loss = 0.0049183}, 0.005).toStdString(), "loss 0.00492");
}

TEST(Scores, TheBaselinesComeInTheOrderOfTheScores) {
    Lab lab("iris"); // Three classes, each with 37 training rows and 13 held out.
    Frame frame = lab.frame();
    EXPECT_EQ(scoreLines(frame, Controls::ofTheLab()).baseline.toStdString(),
              "baselines 37 and 13");
    frame.testRows = TestRows::Validation;
    EXPECT_THAT(scoreLines(frame, Controls::ofTheLab()).baseline.toStdString(),
                testing::EndsWith(" and 37"));
}

TEST(Scores, TheFinalTestShowsOnlyAfterAChoice) {
    Lab lab("noisy", "hidden=16 optimizer=adam epochs=300");
    lab.session.seek(unlimited);
    EXPECT_THAT(labelsIn(lab), Contains(StartsWith("baselines ")));
    EXPECT_THAT(labelsIn(lab), Not(Contains(HasSubstr("final test"))));
    lab.click("Go to best");
    EXPECT_THAT(labelsIn(lab), Contains(HasSubstr("final test")));
}

TEST(Scores, AccuracyAndGradientsArePlottedOnRequest) {
    Lab lab("moons", "hidden=4,4");
    lab.press(Qt::Key_E, {}, 3);
    lab.choose("What is plotted", "Accuracy");
    EXPECT_THAT(curveNames(lab, "Accuracy curves"),
                ElementsAre("baseline", "validation", "training"));
    lab.choose("What is plotted", "Gradients");
    EXPECT_THAT(curveNames(lab, "Curves of the gradients"),
                ElementsAre("layer 1", "layer 2", "output"));
}

TEST(Confusion, ACellListsItsRowsAsPictures) {
    Lab lab("digits");
    lab.press(Qt::Key_E);
    lab.click("Confusion");
    lab.the("Cells of the matrix").setFocus();
    lab.press(Qt::Key_Return);
    const Frame& frame = lab.frame();
    const auto& list = lab.the<QListWidget>("Rows of the cell");
    EXPECT_EQ(list.count(), std::ranges::count_if(frame.examples->heldOut, [&](std::uint32_t row) {
                  return frame.examples->classOf(row) == 0 && !frame.rows[row].wrong;
              }));
    EXPECT_FALSE(list.item(0)->icon().isNull());
}

TEST(Comparing, AFinderCurveThatLeavesByTheTopEndsAtOneOfItsRates) {
    Lab lab("valley");
    lab.click("Compare");
    lab.click("Find a rate");
    lab.frame();
    const std::vector<Point>& points =
        lab.the<CurveChart>("Loss at a rising rate").content().curves.at(0).points;
    EXPECT_TRUE(std::ranges::is_sorted(points, {}, &Point::x));
}

TEST(Comparing, ASettingThatEveryLaneHasItsOwnOfSaysSo) {
    Lab lab("moons", "hidden=4");
    lab.click("Compare");
    EXPECT_THAT(labelsIn(lab), Not(Contains("Set per lane")));
    lab.click("Batch size");
    EXPECT_THAT(labelsIn(lab), Contains("Set per lane"));
    EXPECT_THROW(lab.the<QComboBox>("Each step uses"), std::runtime_error);
    lab.click("Experiment");
    EXPECT_EQ(lab.the<QComboBox>("Each step uses").currentText(), "One row");
}

TEST(Comparing, LanesHaveTheReadersDecimalMark) {
    const Speaking speaking("es");
    Lab lab("moons", "hidden=4");
    lab.session.setRacing(true);
    lab.session.act(Compare{comparisonOf(std::array{0.25})});
    const LanesDialog dialog(*lab.frame().race, &lab.window);
    auto& cell = *dialog.findChild<QLineEdit*>();
    EXPECT_EQ(cell.text(), "0,25");
    cell.setText("1,5");
    EXPECT_EQ(textOf(dialog.lanes().front()), "rate=1.5");
}

TEST(Comparing, NoTwoLanesLookAlike) {
    for (const ColourScheme scheme : {ColourScheme::Light, ColourScheme::Dark}) {
        const ThemeScope scope(scheme);
        for (std::size_t lane = 0; lane < mostLanes; ++lane) {
            for (std::size_t other = 0; other < lane; ++other) {
                const QColor a = theme().laneColour(lane, mostLanes);
                const QColor b = theme().laneColour(other, mostLanes);
                EXPECT_GT(std::hypot(a.red() - b.red(), a.green() - b.green(), a.blue() - b.blue()),
                          60)
                    << lane << " and " << other;
            }
        }
    }
}

} // namespace
} // namespace neuronlab
