#include "core/analysis/diagnosis/verdict.h"
#include "core/analysis/separability/data_facts.h"
#include "core/data/generated/generators.h"
#include "core/data/selection.h"
#include "tests/support/experiments.h"

#include <gmock/gmock.h>

namespace neuronlab {
namespace {

using testing::ElementsAre;
using testing::HasSubstr;
using testing::Not;

/// An experiment run to its end, and judged with the facts known.
struct Ended {
    explicit Ended(Experiment recipe) : experiment(std::move(recipe)), state(endOf(experiment)) {
        const Examples& examples = *experiment.setup.examples;
        const auto facts = wantsFacts(state, examples)
                               ? std::make_shared<const DataFacts>(factsAbout(examples))
                               : nullptr;
        verdict = verdictOn(state, examples, contextOf(experiment.setup, facts)).value();
    }
    Ended(const DatasetPtr& data, std::string_view settings)
        : Ended(experimentWith(data, settings)) {}

    Ended after(std::size_t remedy) const {
        return Ended(remedied(experiment, state.step, verdict.remedies.at(remedy)));
    }
    bool converged() const { return state.stop->reason == Reason::Converged; }
    const EpochRecord& last() const { return state.history.records().back(); }

    std::vector<std::string> labels() const {
        std::vector<std::string> all(verdict.remedies.size());
        std::ranges::transform(verdict.remedies, all.begin(), &Remedy::label);
        return all;
    }

    Experiment experiment;
    State state;
    Verdict verdict;
};

DatasetPtr drawn(Shape shape) {
    return select(std::make_shared<const Table>(sampledTable(shape, defaultSampling(shape))), {});
}

/// The verdict names the cause, and each of its remedies leads to convergence.
void expectCured(const DatasetPtr& data, const std::string& settings, const std::string& cause,
                 std::size_t remedies = 1) {
    SCOPED_TRACE(settings);
    const Ended run(data, settings);
    EXPECT_THAT(run.verdict.reason, HasSubstr(cause));
    ASSERT_EQ(run.verdict.remedies.size(), remedies) << run.verdict.reason;
    for (std::size_t i = 0; i < remedies; ++i) {
        const Ended next = run.after(i);
        EXPECT_TRUE(next.converged()) << run.labels()[i] << ": " << next.verdict.reason;
    }
}

std::size_t letters(const std::string& text) {
    return std::ranges::count_if(text, [](unsigned char byte) { return (byte & 0xc0) != 0x80; });
}

TEST(Diagnosis, XorIsCuredByAProductOrAHiddenLayer) {
    for (const auto* settings : {"", "order=shuffled", "rate=0.01 outputs=bipolar",
                                 "fixed-threshold", "hidden-activation=step", "logic=bipolar"}) {
        SCOPED_TRACE(settings);
        const Ended run(gate(xorGate), settings);
        EXPECT_THAT(run.verdict.reason, HasSubstr("no straight line separates"));
        ASSERT_THAT(run.labels(), ElementsAre("Keep the best: pocket", "Add the input x₁x₂",
                                              "Add a hidden layer"));
        EXPECT_LE(run.after(0).last().training.wrong, run.last().training.wrong);
        EXPECT_TRUE(run.after(1).converged());
        EXPECT_TRUE(run.after(2).converged());
    }
    expectCured(gate(xorGate), "activation=sigmoid", "no straight line separates", 2);
}

TEST(Diagnosis, OffersDerivedInputsOnlyWhereTheySeparate) {
    const Ended circles(drawn(Shape::Circles), "");
    EXPECT_EQ(circles.labels().at(1), "Add x₁² and x₂²");
    EXPECT_TRUE(circles.after(1).converged());
    EXPECT_THAT(Ended(gate("01101001"), "").labels(),
                ElementsAre("Keep the best: pocket", "Add a hidden layer"));
    EXPECT_TRUE(Ended(gate("01101001"), "").after(1).converged());
}

TEST(Diagnosis, NoModelHelpsARowWithBothClasses) {
    const Ended run(datasetOf({{0, 0, 0}, {1, 2, 0}, {1, 2, 1}, {3, 1, 1}}), "");
    EXPECT_THAT(run.verdict.reason, HasSubstr("rows 2 and 3 have the same inputs"));
    EXPECT_THAT(run.labels(), ElementsAre("Keep the best: pocket"));
}

TEST(Diagnosis, SpeaksOfEachClassWhereThereAreMany) {
    const Ended run(datasetOf({{0, 0}, {1, 1}, {2, 2}}), "rule=perceptron");
    EXPECT_THAT(run.verdict.reason, HasSubstr("for some class, no single cut"));
    EXPECT_TRUE(run.after(1).converged());
    EXPECT_THAT(Ended(classesInARing(30, 3), "epochs=1").verdict.reason, Not(HasSubstr("outside")));
}

TEST(Diagnosis, TellsAnImpossibleThresholdFromStepsThatJumpOver) {
    const std::string start = "weights=0,0 fixed-threshold ";
    expectCured(gate(andGate), start + "threshold=-1", "not with the threshold fixed at −1");
    expectCured(gate(andGate), start + "order=shuffled epochs=50", "threshold fixed at 0");
    expectCured(gate(andGate), start + "activation=sigmoid", "not with the threshold fixed");
    expectCured(gate(andGate), start + "threshold=0.5 rate=1", "jump over them", 2);
}

TEST(Diagnosis, DivergenceIsCuredByALowerRateOrByScaling) {
    const DatasetPtr large = datasetOf({{-100, -1}, {200, 2}, {50, 0.5}}, Task::Regress);
    const Ended run(large, "rate=0.1");
    EXPECT_THAT(run.verdict.reason, HasSubstr("Large inputs"));
    EXPECT_LT(run.after(0).last().training.loss, 0.1);
    EXPECT_TRUE(run.after(1).converged());
    const DatasetPtr small = datasetOf({{-1, -1, 2}, {2, 2, -1}}, Task::Regress, 2);
    expectCured(small, "rate=5", "overshoot");
    expectCured(small, "rate=5 momentum=0.9", "with momentum");
    expectCured(small, "rate=5 hidden=3", "overshoot");
    EXPECT_NE(Ended(small, "rate=0.1 l2=100").after(0).state.stop->reason, Reason::Diverged);
}

TEST(Diagnosis, OffersScalingWhereLargeInputsSlowARun) {
    const DatasetPtr large = datasetOf({{9000, 0}, {9010, 0}, {9020, 1}, {9030, 1}});
    for (const auto* settings : {"", "activation=softmax epochs=500"}) {
        const Ended run(large, settings);
        EXPECT_THAT(run.verdict.reason, HasSubstr("unscaled inputs"));
        EXPECT_TRUE(run.after(0).converged());
    }
}

TEST(Diagnosis, NamesEqualHiddenNeurons) {
    for (const std::string way : {"", "optimizer=adam", "momentum=0.5"}) {
        expectCured(gate(xorGate), "hidden=4 weights=0,0,0,0,0,0,0,0,0,0,0,0 " + way, "act as one");
    }
    expectCured(gate(xorGate), "hidden=3 weights=1,1,1,1,1,1,1,1,1", "All 3 neurons");
}

TEST(Diagnosis, NamesDeadAndSaturatedNeurons) {
    const std::string start = "weights=1,2,2,1,1,3,3,1,1,-1,1,-1 ";
    expectCured(gate(andGate), "hidden-activation=relu hidden=4 " + start + "threshold=9,9,9,9,0",
                "are dead", 2);
    expectCured(gate(xorGate), "hidden=4 " + start + "threshold=30,30,30,30,0", "are saturated");
    expectCured(gate(andGate), "activation=sigmoid weights=-20,-20 threshold=20",
                "output is saturated", 2);
    const DatasetPtr large = datasetOf({{900, 0}, {1000, 0}, {1100, 1}, {1200, 1}});
    expectCured(large, "hidden=3", "are saturated");
}

TEST(Diagnosis, NamesALocalMinimumOnlyWhereTheRunIsStuck) {
    int named = 0;
    for (int seed = 1; seed <= 12; ++seed) {
        const std::string settings = "hidden=2 seed=" + std::to_string(seed);
        EXPECT_THAT(Ended(gate(xorGate), settings + " epochs=30").verdict.reason,
                    HasSubstr("With the present weights"));
        const Ended run(gate(xorGate), settings);
        if (run.verdict.reason.find("local minimum") != std::string::npos) {
            ++named;
            EXPECT_NE(run.after(0).state.network, run.state.network);
            EXPECT_TRUE(run.after(1).converged()) << seed;
        } else {
            EXPECT_TRUE(run.converged()) << seed << run.verdict.reason;
        }
    }
    EXPECT_GT(named, 0);
}

TEST(Diagnosis, NamesWhatElseHoldsANetworkBack) {
    expectCured(gate(xorGate), "hidden-activation=linear hidden=4", "sum of sums");
    expectCured(gate(xorGate), "hidden=4 l2=0.1", "penalty");
    expectCured(gate(andGate), "activation=sigmoid l2=0.01", "penalty");
    expectCured(gate(xorGate), "hidden=4 rate=1e-9", "steps this small");
    expectCured(gate(xorGate), "hidden=4 decay=1000", "has decayed");
}

TEST(Diagnosis, NamesMemorising) {
    const Ended run(drawn(Shape::Noisy), "hidden=32 loss=cross-entropy optimizer=adam rate=0.01");
    EXPECT_THAT(run.verdict.reason, HasSubstr("memorising"));
    EXPECT_EQ(run.after(0).last().heldOut.loss, run.state.best->loss);
    EXPECT_LT(run.after(1).last().heldOut.loss, run.last().heldOut.loss);
    EXPECT_THAT(Ended(drawn(Shape::Moons), "hidden=8").verdict.reason,
                Not(HasSubstr("memorising")));
}

TEST(Diagnosis, OneRemedyLiftsBothLimitsAndLeavesAnEnd) {
    expectCured(gate(andGate), "weights=0,0 epochs=1 steps=4", "will get there");
    const Ended run(gate(xorGate), "activation=sigmoid hidden=1 steps=3");
    EXPECT_NE(run.after(0).state.settings.epochs, unlimited);
}

TEST(Diagnosis, EveryVerdictFitsAndEveryRemedyCanBeTaken) {
    const auto settings = combinations(
        {{"", "rule=pocket", "rule=hebb", "activation=linear", "activation=relu",
          "activation=softmax", "hidden=2", "hidden-activation=relu hidden=2,2"},
         {"", "rate=0", "rate=1e-12", "rate=1e6", "fixed-threshold", "optimizer=adam l1=0.1"},
         {"epochs=1200", "steps=7"}});
    for (const DatasetPtr& data :
         {gate(xorGate), gate(andGate), clouds(24, 3, 0.5), classesInARing(12, 3), waves(12, 2)}) {
        for (const std::string& setting : settings) {
            const Ended run(data, setting);
            EXPECT_LE(letters(run.verdict.headline + run.verdict.reason), 210)
                << run.verdict.reason;
            for (const Remedy& remedy : run.verdict.remedies) {
                EXPECT_LE(letters(remedy.label), 24) << remedy.label;
                const Experiment next = remedied(run.experiment, run.state.step, remedy);
                EXPECT_NE(next, run.experiment) << setting << ": " << remedy.label;
            }
        }
    }
}

} // namespace
} // namespace neuronlab
