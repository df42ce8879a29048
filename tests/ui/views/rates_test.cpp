#include "core/base/refusal.h"
#include "tests/ui/lab.h"
#include "ui/comparing/rates_field.h"
#include "ui/plots/curve_chart.h"
#include "ui/style/theme.h"
#include "ui/views/boundary/boundary_view.h"
#include "ui/views/proof_view.h"
#include "ui/views/sweep/sweep_view.h"
#include "ui/views/weights/weights_view.h"

#include <QTest>

#include <gmock/gmock.h>

#include <set>

namespace neuronlab {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

void typeRates(Lab& lab, const QString& text) {
    lab.click("Rates");
    lab.press(Qt::Key_A, Qt::ControlModifier);
    QTest::keyClicks(&lab.the("Rates"), text);
    lab.press(Qt::Key_Return);
}

TEST(RatesField, ReadsListsAsPeopleTypeThem) {
    for (const char* text :
         {"0.1, 0.5, 2", "0.1,0.5,2", "2; 0,5; 0,1", "0,1 0,5 2", "0,1, 0,5, 2,", " 2 .5 0.1 2"}) {
        EXPECT_THAT(ratesIn(text), ElementsAre(0.1, 0.5, 2)) << text;
    }
    for (const char* text : {"1,5", "-1", "fast", "1 2 3 4 5 6 7 8 9"}) {
        EXPECT_THROW(ratesIn(text), Refusal) << text;
    }
}

TEST(RateLab, ItsFirstScreenShowsARealDifference) {
    Lab lab;
    lab.click("Compare");
    std::set<LaneVerdict> paces;
    for (const Lane& lane : lab.frame().race->lanes) {
        paces.insert(lane.laneVerdict);
    }
    EXPECT_GE(paces.size(), 3U);
}

TEST(RateLab, EachPerceptronLaneHasTheSolutionsOfItsOwnThreshold) {
    Lab lab;
    lab.click("Compare");
    typeRates(lab, "0.3, 1, 1e6");
    const Frame& frame = lab.frame();
    for (const std::size_t lane : {0U, 1U}) {
        const double threshold = frame.race->lanes[lane].state.network.parameters.back();
        EXPECT_THAT(
            frame.weights->laneSolutions.at(lane),
            testing::Contains(testing::Field(&Point::x, testing::DoubleNear(threshold, 1e-9))));
    }
}

TEST(RateLab, TheTransportMovesTheRaceAndLeavesTheExperimentWhereItWas) {
    Lab lab;
    lab.press(Qt::Key_Right, {}, 3);
    lab.click("Compare");
    lab.press(Qt::Key_Home);
    lab.press(Qt::Key_E, {}, 2);
    lab.press(Qt::Key_Left);
    for (const Lane& lane : lab.frame().race->lanes) {
        EXPECT_EQ(lane.state.step, 7);
    }
    lab.click("Experiment");
    EXPECT_EQ(lab.frame().state.step, 3);
}

TEST(RateLab, OneClickOpensALaneOnTheSameNumbers) {
    Lab lab(twoIrises("activation=linear"));
    lab.click("Compare");
    typeRates(lab, "0.001, 0.02");
    const State lane = lab.frame().race->lanes.at(1).state;
    lab.click("Open rate 0.02");
    EXPECT_FALSE(lab.frame().race);
    EXPECT_EQ(lab.frame().state.network, lane.network);
    EXPECT_EQ(lab.frame().state.history, lane.history);
}

TEST(RateLab, ARateOfAMillionHarmsNeitherTheChartNorTheOthers) {
    Lab lab(twoIrises("activation=linear batch=all"));
    lab.click("Compare");
    typeRates(lab, "0.1");
    const Lane alone = lab.frame().race->lanes.front();
    const WeightWindow window = lab.frame().weights->window;
    typeRates(lab, "0.1, 1e6");
    EXPECT_EQ(lab.frame().race->lanes.front().state.network, alone.state.network);
    EXPECT_EQ(lab.frame().race->lanes.back().laneVerdict, LaneVerdict::Diverges);
    EXPECT_EQ(lab.frame().weights->window, window);
    EXPECT_LT(lab.the<CurveChart>().plot().up.span(), 6); // In powers of ten.
    EXPECT_THAT(lab.message().toStdString(), HasSubstr("2 ÷ λ"));
}

TEST(WeightSpace, TheSliceIsNamedWithoutRoundingNoise) {
    Lab lab("and", "activation=linear weights=0.3,0.3 threshold=9e-16");
    lab.click("Weight space");
    EXPECT_THAT(lab.the<WeightsView>().caption().toStdString(), HasSubstr("A slice at θ = 0. "));
}

TEST(RateLab, FromZeroItSaysThatTheRateOnlyRescalesAndOffersAnotherStart) {
    Lab lab("and", "weights=0,0");
    lab.click("Compare");
    EXPECT_THAT(lab.message().toStdString(), HasSubstr("rescale"));
    auto& view = lab.the<SweepView>();
    waitUntil([&] { return !view.sweeper().isRunning(); });
    EXPECT_THAT(view.conclusion().headline, HasSubstr("equally fast"));
    lab.click(QString::fromStdString(lab.frame().race->course->theory->remedy->label));
    EXPECT_THAT(lab.message().toStdString(), Not(HasSubstr("rescale")));
}

TEST(RateLab, ASweepFillsInAndAClickOpensARun) {
    Lab lab(twoIrises("activation=linear batch=all"));
    lab.click("Compare");
    auto& view = lab.the<SweepView>();
    for (const auto& [topic, headline] : {std::pair{"Momentum", "Fastest"},
                                          {"Success", "Every run reached the goal at"},
                                          {"Final error", "loss ends lowest"},
                                          {"Time to the goal", "Fastest"}}) {
        const auto tabs = view.findChildren<QAbstractButton*>(); // The race has a "Momentum" too.
        lab.click(**std::ranges::find(tabs, QString(topic), &QAbstractButton::text), {5, 5});
        waitUntil([&] { return !view.sweeper().isRunning(); });
        EXPECT_EQ(view.sweeper().progress().runs.size(), view.sweeper().plan()->runs());
        EXPECT_THAT(view.conclusion().headline, HasSubstr(headline));
        view.repaint();
    }
    const std::size_t best = *view.conclusion().best;
    const double rate = view.sweeper().summaries()[best].x;
    lab.click(view, view.places()[best].center());
    EXPECT_EQ(lab.frame().state.settings.rate, rate);
}

TEST(RateLab, AnEndlessSweepCanBeCancelledWhileTheWindowAnswers) {
    Lab lab("moons", "stop=never epochs=1e12");
    lab.click("Compare");
    QTest::qWait(300);
    lab.press(Qt::Key_Home);
    EXPECT_EQ(lab.frame().race->step, 0);
    lab.click("Cancel");
    waitUntil([&] { return !lab.the<SweepView>().sweeper().isRunning(); });
    EXPECT_TRUE(lab.shows("Run again"));
}

TEST(Ghost, APinnedRunStaysBesideTheNext) {
    Lab lab("and", "activation=sigmoid");
    lab.press(Qt::Key_E, {}, 5);
    const double loss = lab.frame().training.loss;
    lab.click("Pin");
    lab.type("Learning rate", "3");
    lab.press(Qt::Key_Home);
    lab.press(Qt::Key_E, {}, 2);
    const auto& curves = lab.the<CurveChart>().content().curves;
    const auto ghost = std::ranges::find(curves, QString("pinned: rate 1"), &Curve::label);
    ASSERT_NE(ghost, curves.end());
    EXPECT_EQ(ghost->points.back(), (Point{5, loss}));
    EXPECT_EQ(curves.back().points.back().x, 2);
}

TEST(WeightSpace, DraggingThePointMovesTheBoundaryAndTheReverse) {
    Lab lab("and", "weights=0.3,-0.3 threshold=0.2");
    lab.click("Weight space");
    auto& weights = lab.the<WeightsView>();
    EXPECT_THAT(weights.caption().toStdString(), HasSubstr("A slice at θ = 0.2"));
    lab.drag(weights, weights.plot().pixelOf({0.3, -0.3}), weights.plot().pixelOf({0.15, 0.12}));
    EXPECT_THAT(lab.parameters(), ElementsAre(0.15, 0.12, 0.2));
    EXPECT_EQ(lab.frame().training.wrong, 0);

    auto& boundary = lab.the<BoundaryView>();
    lab.drag(boundary, boundary.handles().front(), boundary.plot().pixelOf({1.2, 1.3}));
    EXPECT_EQ(lab.frame().weights->path.back().at,
              (Point{lab.parameters()[0], lab.parameters()[1]}));
    lab.choose("Parameter plotted up", "↑ θ");
    EXPECT_EQ(lab.frame().weights->pair, (ParameterPair{0, 2}));
}

TEST(Proof, XorHasItsContradictionAndAndItsLineAndBound) {
    Lab lab("and", "weights=0,0");
    lab.click("Separable?");
    lab.session.seek(unlimited);
    lab.frame();
    EXPECT_THAT(lab.the<ProofView>().text().toStdString(),
                HasSubstr("51 mistakes. This run has made 11"));
    lab.press(Qt::Key_N);
    EXPECT_THAT(lab.the<ProofView>().text().toStdString(), Not(HasSubstr("This run has made")));
    lab.click("Use these weights");
    EXPECT_EQ(lab.frame().training.wrong, 0);

    lab.click("All 16 gates");
    lab.click("XOR");
    lab.click("Separable?");
    EXPECT_THAT(lab.the<ProofView>().text().toStdString(),
                HasSubstr("Rows 2 + 3 give w₁ + w₂ ≥ 2θ"));
}

TEST(Remedies, EachOfferedForXorIsOneClick) {
    for (const char* remedy : {"Add the input x₁x₂", "Add a hidden layer"}) {
        Lab lab("xor");
        lab.click("Separable?");
        lab.session.seek(unlimited);
        waitUntil([&] { return lab.shows(remedy); });
        lab.click(remedy);
        lab.session.seek(unlimited);
        EXPECT_EQ(lab.frame().state.stop->reason, Reason::Converged) << remedy;
    }
}

TEST(RateLab, NoRateHasTheHueOfWrong) {
    const Lab lab;
    for (std::size_t count = 1; count <= 8; ++count) {
        for (std::size_t rank = 0; rank < count; ++rank) {
            const int apart = std::abs(theme().laneColour(rank, count).hue() - theme().wrong.hue());
            EXPECT_GT(std::min(apart, 360 - apart), 30) << rank << " of " << count;
        }
    }
}

} // namespace
} // namespace neuronlab
