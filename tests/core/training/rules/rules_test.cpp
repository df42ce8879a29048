#include "core/training/training_blocker.h"
#include "tests/support/experiments.h"

#include <gtest/gtest.h>

#include <cmath>

namespace neuronlab {
namespace {

double lossOf(const State& state, const Examples& examples) {
    return scoreOf(state.network, state.settings, examples, examples.training).loss;
}

TEST(DeltaRule, StepsDownTheGradientThatFiniteDifferencesGive) {
    for (const std::string& settings :
         combinations({{"activation=sigmoid", "activation=sigmoid loss=cross-entropy",
                        "activation=tanh", "activation=tanh outputs=binary", "activation=linear",
                        "activation=relu", "activation=leaky-relu"},
                       {"gradient=mean", "gradient=sum"}})) {
        const Experiment experiment = experimentWith(
            clouds(12, 3, 1),
            settings + " weights=0.2,-0.1,0.05 threshold=0.1 rate=0.01 batch=all steps=1");
        const Examples& examples = *experiment.setup.examples;
        const State start = Trainer(experiment.setup).state();
        const State end = endOf(experiment);
        const double rows = start.settings.gradient == BatchReduction::Sum ? 12 : 1;
        for (std::size_t i = 0; i < 4; ++i) {
            const auto lossAt = [&](double shift) {
                State moved = start;
                moved.network.parameters[i] += shift;
                return lossOf(moved, examples);
            };
            const double slope = rows * (lossAt(1e-6) - lossAt(-1e-6)) / 2e-6;
            EXPECT_GT(std::abs(slope), 1e-4) << settings;
            EXPECT_NEAR((start.network.parameters[i] - end.network.parameters[i]) / 0.01, slope,
                        1e-7)
                << settings;
        }
    }
}

TEST(DeltaRule, TheDefaultRateLowersTheLoss) {
    for (const DatasetPtr& data : {gate(andGate), clouds(80, 2, 2), clouds(80, 60, 1)}) {
        for (const std::string& settings : combinations(
                 {{"activation=sigmoid", "activation=sigmoid loss=cross-entropy", "activation=tanh",
                   "activation=linear", "activation=relu", "activation=leaky-relu"},
                  {"", "scale=none"},
                  {"", "batch=all", "batch=all gradient=sum"}})) {
            const State end = endOf(experimentWith(data, settings + " epochs=100"));
            const auto& records = end.history.records();
            EXPECT_NE(end.stop->reason, Reason::Diverged) << settings;
            EXPECT_LT(records.back().training.loss, records.front().training.loss)
                << data->inputs.size() << settings;
        }
    }
}

TEST(DeltaRule, FitsALine) {
    const State end =
        endOf(experimentWith(datasetOf({{0, 1}, {1, 3}, {2, 5}, {3, 7}}, Task::Regress)));
    EXPECT_EQ(end.stop->reason, Reason::Converged);
    EXPECT_NEAR(end.network.parameters[0], 2, 0.01);
    EXPECT_NEAR(end.network.parameters[1], -1, 0.01);
}

TEST(DeltaRule, AFitThatIsExactOnPaperChangesNothing) {
    const State end = endOf(
        experimentWith(datasetOf({{1, 1, 0, 0.3}}, Task::Regress), "weights=0.1,0.2,0 rate=1"));
    EXPECT_EQ(end.updates, 0);
    EXPECT_EQ(end.history.records().back().training.loss, 0);
}

TEST(DeltaRule, AWeightThatCancelsIsZero) {
    const State end = endOf(
        experimentWith(datasetOf({{1, -2.7}}, Task::Regress), "weights=0.3 rate=0.1 steps=1"));
    EXPECT_EQ(end.network.parameters[0], 0);
}

TEST(Perceptron, AMeanOfThreeRowsLeavesShortDecimalsShort) {
    const State end =
        endOf(experimentWith(datasetOf({{1, 0}, {2, 0}, {0, 1}}), "weights=0.3 batch=3 steps=1"));
    EXPECT_EQ(end.network.parameters[0], 0.2);
}

TEST(Pocket, HoldsTheBestWeightsThatTheRunMet) {
    const Experiment experiment =
        experimentWith(clouds(200, 4, 1.5), "rule=pocket test=0 epochs=20");
    const Examples& examples = *experiment.setup.examples;
    Trainer trainer(experiment.setup);
    const auto wrongWith = [&](const Network& network) {
        return scoreOf(network, trainer.state().settings, examples, examples.training).wrong;
    };
    std::int64_t fewest = wrongWith(trainer.state().network);
    while (trainer.canStep()) {
        trainer.step();
        fewest = std::min(fewest, wrongWith(trainer.state().network));
    }
    EXPECT_EQ(wrongWith(trainer.state().result()), fewest);
    EXPECT_LT(fewest, wrongWith(trainer.state().network));
}

TEST(Defaults, AndOpensWithItsFirstRowWrong) {
    EXPECT_TRUE(Trainer(experimentWith(gate(andGate)).setup).facesMistake());
}

TEST(TrainingBlocker, EachRemedyClearsTheWay) {
    const DatasetPtr numbers = datasetOf({{0, 1}, {1, 3}}, Task::Regress);
    for (Experiment experiment :
         {experimentWith(gate(andGate), "combine=max"),
          experimentWith(gate(andGate), "rule=gradient"),
          experimentWith(gate(andGate), "activation=tanh rule=pocket"),
          experimentWith(gate(andGate), "activation=tanh loss=cross-entropy"),
          experimentWith(numbers, "activation=step"), experimentWith(numbers, "rule=hebb"),
          experimentWith(numbers, "activation=sigmoid loss=cross-entropy")}) {
        const Trainer blocked(experiment.setup);
        EXPECT_FALSE(blocked.canStep());
        const TrainingBlocker blocker =
            trainingBlockerOf(blocked.state(), *experiment.setup.examples).value();
        experiment = edited(experiment, 0, blocker.remedy.edit);
        EXPECT_TRUE(Trainer(experiment.setup).canStep()) << blocker.why;
    }
}

} // namespace
} // namespace neuronlab
