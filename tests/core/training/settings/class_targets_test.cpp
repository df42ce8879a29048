#include "core/training/settings/class_targets.h"
#include "tests/support/experiments.h"

#include <gmock/gmock.h>

namespace neuronlab {
namespace {

using namespace testing;

DatasetPtr classesWritten(double rests, double fires) {
    return datasetOf({{1, fires}, {-1, rests}, {2, fires}, {-2, rests}});
}

State startOn(const DatasetPtr& data, const std::string& settings) {
    return Timeline(experimentWith(data, settings)).state();
}

std::vector<double> targetsOf(double rests, double fires, const std::string& chosen) {
    const Settings settings = startOn(classesWritten(rests, fires), chosen).settings;
    return {settings.targetFor(false), settings.targetFor(true)};
}

TEST(ClassTargets, StayAsWrittenWhereTheActivationCanReachThem) {
    for (const char* activation : {"activation=step", "activation=linear", "activation=tanh"}) {
        EXPECT_THAT(targetsOf(-1, 1, activation), ElementsAre(-1, 1)) << activation;
    }
    for (const char* activation : {"activation=sigmoid", "activation=linear", "activation=tanh",
                                   "activation=relu", "activation=leaky-relu", "hidden=2"}) {
        EXPECT_THAT(targetsOf(0.1, 0.9, activation), ElementsAre(0.1, 0.9)) << activation;
    }
    EXPECT_THAT(targetsOf(-0.8, 0.8, "activation=tanh"), ElementsAre(-0.8, 0.8));
}

TEST(ClassTargets, AreOtherwiseCodedAndSaidToBe) {
    EXPECT_THAT(targetsOf(-1, 1, "activation=sigmoid"), ElementsAre(0, 1));
    EXPECT_THAT(targetsOf(-1, 1, "outputs=binary"), ElementsAre(0, 1));
    EXPECT_THAT(targetsOf(0.1, 0.9, "activation=step"), ElementsAre(0, 1));
    EXPECT_THAT(targetsOf(0.1, 0.9, "activation=softmax"), ElementsAre(0, 1));
    EXPECT_THAT(targetsOf(0.1, 0.9, "activation=sigmoid outputs=binary"), ElementsAre(0, 1));

    const auto noteOn = [](const DatasetPtr& data) {
        return recodingNote(*data, startOn(data, "activation=linear").settings);
    };
    EXPECT_EQ(noteOn(classesWritten(2, 4)),
              "The classes 2 and 4 are trained as the targets 0 and 1.");
    EXPECT_EQ(noteOn(classesWritten(-1, 1)), std::nullopt);
}

TEST(ClassTargets, SoftOnesTrainAndScoreAsTheSameNumbersToFit) {
    const NumberRows rows{{1, 0.9}, {-1, 0.1}, {2, 0.9}, {-2, 0.1}};
    for (const std::string& settings : combinations(
             {{"activation=sigmoid", "activation=sigmoid loss=cross-entropy", "activation=tanh"},
              {"hidden=none", "hidden=3"},
              {"batch=1", "batch=all"}})) {
        const std::string run = settings + " rate=0.5 epochs=5 stop=never";
        const State classes = endOf(experimentWith(datasetOf(rows), run));
        const State numbers = endOf(experimentWith(datasetOf(rows, Task::Regress), run));
        EXPECT_EQ(classes.network.parameters, numbers.network.parameters) << settings;
        EXPECT_EQ(classes.history.records().back().training.loss,
                  numbers.history.records().back().training.loss);
    }
}

TEST(ClassTargets, TheDefaultGoalForSoftOnesCanBeMet) {
    const DatasetPtr data = datasetOf({{1, 0.9}, {-1, 0.1}});
    for (const char* loss : {"activation=sigmoid", "activation=sigmoid loss=cross-entropy"}) {
        EXPECT_EQ(endOf(experimentWith(data, loss)).stop->reason, Reason::Converged) << loss;
    }
}

} // namespace
} // namespace neuronlab
