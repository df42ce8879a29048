#include "core/analysis/comparison/theory.h"
#include "core/analysis/diagnosis/least_squares.h"
#include "tests/support/iris.h"

#include <gtest/gtest.h>

namespace neuronlab {
namespace {

TEST(Theory, TheLimitForUnscaledIris) {
    auto setup = irisAdaline("scale=none weights=0,0 gradient=sum epochs=5000 stop=never");
    EXPECT_NEAR(stableLimit(setup).value(), 0.000493887653, 1e-12);
    // The older UCI file has another petal length in row 38.
    Examples older = *setup.examples;
    older.inputs[37 * 2 + 1] = 1.5;
    setup.examples = std::make_shared<const Examples>(std::move(older));
    EXPECT_NEAR(stableLimit(setup).value(), 0.000493827893, 1e-12);
    EXPECT_EQ(endOf(edited({setup}, 0, Rate{0.0004})).stop->reason, Reason::Limit);
    EXPECT_EQ(endOf(edited({setup}, 0, Rate{0.0006})).stop->reason, Reason::Diverged);
}

TEST(Theory, TrainingDivergesJustAboveTheLimitAndNotJustBelow) {
    for (const std::string& settings : combinations({{"scale=none", "scale=standard"},
                                                     {"gradient=mean", "gradient=sum"},
                                                     {"", "fixed-threshold"},
                                                     {"", "l2=30"}})) {
        const auto setup = irisAdaline(settings + " epochs=8000 stop=never");
        const auto endAt = [&](double share) {
            return endOf(edited({setup}, 0, Rate{share * stableLimit(setup).value()})).stop->reason;
        };
        EXPECT_EQ(endAt(0.999), Reason::Limit) << settings;
        EXPECT_EQ(endAt(1.001), Reason::Diverged) << settings;
    }
}

TEST(Theory, ClaimsNoLimitOutsideItsConditions) {
    for (const char* other :
         {"batch=99", "momentum=0.1", "optimizer=adam momentum=0", "decay=0.1", "l1=0.1",
          "activation=tanh", "hidden=2", "combine=max", "rule=hebb", "loss=cross-entropy"}) {
        EXPECT_FALSE(rateTheoryOf(irisAdaline(other))) << other;
    }
    const auto flat = datasetOf({{0, 1}, {0, 2}}, Task::Regress);
    EXPECT_FALSE(stableLimit(experimentWith(flat, "batch=all fixed-threshold").setup));
}

TEST(Theory, TheOptimumHasTheLowestLoss) {
    for (const char* settings : {"scale=none", "threshold=2 fixed-threshold"}) {
        auto setup = irisAdaline(settings);
        setup.network.parameters = leastErrorParameters(setup).value();
        const State state = Trainer(setup).state();
        EXPECT_NEAR(state.history.records()[0].training.loss,
                    lowestPossibleLoss(state, *setup.examples).value(), 1e-12);
    }
}

TEST(Theory, FromZeroThePerceptronOnlyRescales) {
    const Experiment zero = experimentWith(gate(andGate), "weights=0,0");
    const Experiment moved = edited(zero, 0, rateTheoryOf(zero.setup).value().remedy->edit);
    EXPECT_FALSE(rateTheoryOf(moved.setup));
    EXPECT_NE(endOf(edited(moved, 0, Rate{0.01})).epoch, endOf(edited(moved, 0, Rate{1})).epoch);
    for (const double rate : {0.01, 0.1, 1.0}) {
        EXPECT_EQ(endOf(edited(zero, 0, Rate{rate})).updates, 11);
    }
    for (const std::string other :
         {"threshold=1 fixed-threshold", "arithmetic=float", "activation=sigmoid", "combine=min"}) {
        EXPECT_FALSE(rateOnlyRescales(experimentWith(gate(andGate), "weights=0,0 " + other).setup));
    }
}

} // namespace
} // namespace neuronlab
