#include "tests/support/experiments.h"

#include <gtest/gtest.h>

#include <cmath>

namespace neuronlab {
namespace {

Reason reasonFor(const DatasetPtr& data, const std::string& settings) {
    return endOf(experimentWith(data, settings)).stop.value().reason;
}

DatasetPtr oneRow(double input) {
    return datasetOf({{input, 1}}, Task::Regress);
}

TEST(Stopping, XorNeverConverges) {
    for (const std::string& settings : combinations(
             {{"rule=perceptron", "rule=pocket", "rule=hebb", "activation=sigmoid",
               "activation=tanh", "activation=linear", "activation=relu", "activation=leaky-relu"},
              {"tie=fire", "tie=rest", "tie=wrong"},
              {"outputs=binary", "outputs=bipolar logic=bipolar", "outputs=bipolar update=sign"},
              {"", "weights=0,0", "weights=0,0 fixed-threshold"},
              {"", "rate=0", "rate=1e-20", "goal=100"},
              {"", "batch=2", "batch=all", "batch=all gradient=sum"},
              {"epochs=30", "epochs=30 arithmetic=float order=shuffled"}})) {
        ASSERT_NE(reasonFor(gate(xorGate), settings), Reason::Converged) << settings;
    }
}

TEST(Stopping, ACycleNamesAnEpochWithTheSameWeights) {
    for (const std::string& settings : combinations(
             {{"", "batch=3", "batch=all"}, {"", "rule=pocket"}, {"seed=1", "seed=2", "seed=3"}})) {
        const Experiment experiment = experimentWith(gate(xorGate), settings);
        const State end = endOf(experiment);
        ASSERT_EQ(end.stop->reason, Reason::Cycling) << settings;
        const State earlier = endOf(edited(experiment, 0, EpochLimit{end.stop->sameAsEpoch}));
        EXPECT_LT(earlier.epoch, end.epoch);
        EXPECT_EQ(earlier.network.parameters, end.network.parameters);
    }
}

TEST(Stopping, AShuffledRunNeverCycles) {
    EXPECT_EQ(reasonFor(gate(xorGate), "order=shuffled"), Reason::Limit);
    for (int seed = 0; seed < 100; ++seed) {
        EXPECT_EQ(reasonFor(gate(andGate), "order=shuffled seed=" + std::to_string(seed)),
                  Reason::Converged);
    }
}

TEST(Stopping, EverySeparableGateConvergesUnderEveryConvention) {
    for (const std::string& settings : combinations({{"tie=fire", "tie=rest", "tie=wrong"},
                                                     {"", "outputs=bipolar", "logic=bipolar"},
                                                     {"", "batch=3", "batch=all"},
                                                     {"", "rule=pocket", "weights=0,0"}})) {
        for (const auto* outputs :
             {"0001", "0111", "1110", "1000", "0010", "0011", "0000", "1111"}) {
            EXPECT_EQ(reasonFor(gate(outputs), settings), Reason::Converged) << outputs << settings;
        }
    }
}

TEST(Stopping, AtRateZeroWrongRowsAreNotConvergence) {
    EXPECT_EQ(reasonFor(gate(andGate), "rate=0"), Reason::Cycling);
    EXPECT_EQ(reasonFor(gate(andGate), "rate=0 activation=sigmoid"), Reason::Stalled);
    EXPECT_EQ(reasonFor(gate(andGate), "rate=0 weights=1,1 threshold=2"), Reason::Converged);
}

TEST(Stopping, SlowDivergenceIsNotAStall) {
    // Each step multiplies the error by −1.002.
    const State end = endOf(experimentWith(oneRow(1), "weights=0 fixed-threshold rate=2.002"));
    EXPECT_EQ(end.stop->reason, Reason::Diverged);
    EXPECT_GT(end.epoch, 1000);
    EXPECT_EQ(reasonFor(oneRow(1), "weights=0 fixed-threshold rate=2"), Reason::Stalled);
}

TEST(Stopping, DivergenceEndsEvenARunThatNeverStops) {
    EXPECT_EQ(reasonFor(oneRow(10), "rate=1 stop=never"), Reason::Diverged);
    EXPECT_EQ(reasonFor(gate(andGate), "stop=never"), Reason::Limit);
}

TEST(Stopping, OverflowKeepsTheLastFiniteState) {
    const std::vector<Experiment> experiments{
        experimentWith(oneRow(10), "rate=1e308"), experimentWith(oneRow(10), "rate=1e200"),
        experimentWith(oneRow(1e150), "rate=1e-280"),
        experimentWith(datasetOf({{-1e10, 1}, {1e10, 0}}), "weights=1 rate=1e308"),
        experimentWith(datasetOf({{-100, 1}, {100, 0}}),
                       "weights=1 activation=sigmoid loss=cross-entropy rate=1e308")};
    for (const Experiment& experiment : experiments) {
        const State end = endOf(experiment);
        const Examples& examples = *experiment.setup.examples;
        EXPECT_TRUE((end.stop == Stop{.reason = Reason::Diverged, .overflowed = true}));
        EXPECT_EQ(end.network.parameters, experiment.setup.network.parameters);
        EXPECT_TRUE(
            std::isfinite(scoreOf(end.network, end.settings, examples, examples.training).loss));
    }
}

TEST(Stopping, TheFirstLimitReachedEndsTheRun) {
    EXPECT_EQ(endOf(experimentWith(gate(xorGate), "epochs=2 steps=5")).step, 5);
    EXPECT_EQ(endOf(experimentWith(gate(xorGate), "epochs=1 steps=5")).step, 4);
    EXPECT_EQ(endOf(experimentWith(gate(xorGate), "epochs=0")).step, 0);
    EXPECT_EQ(endOf(experimentWith(gate(xorGate), "rule=hebb")).epoch, 1);
}

TEST(Stopping, AnEditLetsAStoppedRunGoOn) {
    const Experiment experiment = experimentWith(gate(andGate));
    const State first = endOf(experiment);
    const State second = endOf(edited(experiment, first.step, Parameters{0, {-1, -1}}));
    EXPECT_GT(second.epoch, first.epoch + 1);
    EXPECT_EQ(second.stop->reason, Reason::Converged);
}

} // namespace
} // namespace neuronlab
