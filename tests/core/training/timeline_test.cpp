#include "core/base/random.h"
#include "core/training/rules/stopping.h"
#include "tests/support/experiments.h"
#include "tests/support/renumbered.h"
#include "tests/support/replay.h"

#include <gtest/gtest.h>

#include <utility>

namespace neuronlab {
namespace {

Edit randomEdit(Random& random) {
    const auto among = [&]<class Choice>(Choice last) {
        return static_cast<Choice>(random.below(static_cast<std::uint32_t>(last) + 1));
    };
    const std::vector<Edit> edits{Parameters{random.below(3), {random.between(-1, 1)}},
                                  Parameters{0, {random.between(-1, 1), 0.5}},
                                  Rate{random.between(0, 0.3)},
                                  Rate{random.below(8) == 0 ? 1e6 : 0.1},
                                  among(Activation::Relu),
                                  among(Rule::Gradient),
                                  among(Tie::Wrong),
                                  among(Coding::Bipolar),
                                  among(Arithmetic::Float),
                                  among(Order::Shuffled),
                                  among(Thresholds::Fixed),
                                  among(Stopping::Never),
                                  among(Notation::Bias),
                                  Batch{random.below(5)},
                                  EpochLimit{random.below(200)},
                                  random.below(4) == 0 ? Edit(Seed{random.below(9)})
                                                       : Edit(among(BatchReduction::Sum))};
    return edits[random.below(static_cast<std::uint32_t>(edits.size()))];
}

/// Mostly edits that leave the run able to go on, since a new shape restarts it.
Edit randomNetworkEdit(Random& random) {
    const std::vector<Edit> restarts{
        Hidden{std::vector<std::size_t>(random.below(3), 2 + random.below(9))},
        HiddenActivation{random.below(2) == 0 ? Activation::Relu : Activation::Sigmoid},
        DerivedInputs{{static_cast<Derived>(random.below(5))}}, Activation::Softmax};
    const std::vector<Edit> edits{Momentum{0.3 * random.below(4)},
                                  Decay{0.1 * random.below(3)},
                                  static_cast<Optimizer>(random.below(2)),
                                  L1{0.01 * random.below(2)},
                                  L2{0.1 * random.below(2)},
                                  static_cast<Loss>(random.below(2)),
                                  Rule::Gradient,
                                  restarts[random.below(4)],
                                  randomEdit(random),
                                  randomEdit(random)};
    return edits[random.below(static_cast<std::uint32_t>(edits.size()))];
}

/// Often on the first row, so that changes follow each other as in a drag.
RowEdit randomRowEdit(Random& random, const Examples& examples) {
    const auto rows = static_cast<std::uint32_t>(examples.data->rows());
    const auto classes = static_cast<std::uint32_t>(examples.data->classes.size());
    RowEdit edit{.kind = static_cast<RowEdit::Kind>(random.below(3))};
    for (std::uint32_t left = 1 + random.below(3); left > 0; --left) {
        if (edit.kind != RowEdit::Kind::Add) {
            edit.rows.push_back(random.below(2) * random.below(rows));
        }
        if (edit.kind != RowEdit::Kind::Erase) {
            edit.values.push_back({{random.between(-2, 2), random.between(-2, 2)},
                                   {static_cast<double>(random.below(classes))}});
        }
    }
    return renumbered(examples.training, edit).empty() ? RowEdit{} : edit;
}

/// The same rows with a lineage of their own, so that a replay shares nothing with the timeline.
Experiment apart(Experiment experiment) {
    const Examples& old = *experiment.setup.examples;
    experiment.setup.examples =
        std::make_shared<const Examples>(preparedOn(basisOf(old), old.data, old.preparation));
    return experiment;
}

bool haveEqualNumbers(State a, const State& b) {
    const ExamplesPtr rows = std::exchange(a.examples, b.examples);
    return a == b && rows->inputs == b.examples->inputs && rows->targets == b.examples->targets &&
           rows->training == b.examples->training;
}

class RandomEditsSeeksAndUndos : public testing::TestWithParam<bool> {};

INSTANTIATE_TEST_SUITE_P(Timeline, RandomEditsSeeksAndUndos, testing::Bool(),
                         [](const auto& test) { return test.param ? "Networks" : "OneNeuron"; });

TEST_P(RandomEditsSeeksAndUndos, EqualANaiveReplay) {
    const bool networks = GetParam();
    const DatasetPtr larger = networks ? classesInARing(30, 3) : clouds(30, 2, 1);
    int editedStates = 0;
    int editedRows = 0;
    for (std::uint64_t seed = 0; seed < 60; ++seed) {
        Random random(seed, Stream::Order);
        Experiment experiment = experimentWith(seed % 2 == 0 ? gate(xorGate) : larger,
                                               networks ? "hidden=3 stop=never" : "stop=never");
        Timeline timeline(experiment, 4);
        std::vector<std::pair<Experiment, std::int64_t>> undo;
        for (int action = 0; action < 120; ++action) {
            std::int64_t step = timeline.state().step;
            const std::uint32_t kind = random.below(10);
            if (kind >= 8) {
                undo.emplace_back(experiment, step);
                experiment =
                    edited(experiment, step, randomRowEdit(random, *timeline.state().examples));
            } else if (kind < 3) {
                undo.emplace_back(experiment, step);
                experiment = edited(experiment, step,
                                    networks ? randomNetworkEdit(random) : randomEdit(random));
            } else if (kind == 3 && !undo.empty()) {
                std::tie(experiment, step) = undo.back();
                undo.pop_back();
            } else if (kind == 4) {
                step = random.below(500);
            } else if (kind == 5 && !experiment.edits.empty()) {
                step = experiment.edits[random.bits() % experiment.edits.size()].step;
            } else {
                step = std::max<std::int64_t>(0, step + random.below(50) - 10);
            }
            timeline.follow(experiment);
            timeline.seek(step);
            const State expected = replay(experiment, step);
            ASSERT_TRUE(timeline.state() == expected) << "seed " << seed << ", action " << action;
            ASSERT_EQ(fingerprintOf(timeline.state().network.parameters),
                      fingerprintOf(expected.network.parameters));
            if (action % 8 == 0) {
                ASSERT_TRUE(haveEqualNumbers(timeline.state(), replay(apart(experiment), step)));
            }
            ASSERT_EQ(expected.examples, examplesAt(experiment, expected.step));
            editedRows += expected.examples != experiment.setup.examples ? 1 : 0;
            ASSERT_LE(timeline.checkpoints(), 4U);
            editedStates += expected.editEpochs.size() > 1 ? 1 : 0;
        }
    }
    EXPECT_GT(editedStates, 1000);
    EXPECT_GT(editedRows, 1000);
}

TEST(Timeline, AnInterruptedSeekGoesOnToTheSameState) {
    const Experiment experiment = experimentWith(clouds(100, 4, 0.5));
    Timeline timeline(experiment, 4);
    int legs = 0;
    for (; timeline.state().step < 5000; ++legs) {
        timeline.seek(5000, [] { return true; });
    }
    EXPECT_GT(legs, 1);
    EXPECT_TRUE(timeline.state() == replay(experiment, 5000));
}

TEST(Timeline, RewindingKeepsTheHistoryAhead) {
    Timeline timeline(experimentWith(gate(xorGate), "stop=never"));
    timeline.seek(40);
    timeline.seek(4);
    EXPECT_EQ(timeline.state().history.records().back().epoch, 1);
    EXPECT_EQ(timeline.furthestHistory().records().back().epoch, 10);
}

TEST(Experiment, AnEditInThePastDropsLaterOnesAndADragLeavesOne) {
    Experiment experiment = edited(experimentWith(gate(andGate)), 9, Rate{0.5});
    experiment = edited(experiment, 3, Parameters{0, {1}});
    experiment = edited(experiment, 3, Parameters{0, {2}});
    EXPECT_TRUE((experiment.edits == std::vector<StampedEdit>{{3, Parameters{0, {2}}}}));
}

TEST(Experiment, ARestartKeepsTheSettingsAndTheStartingWeights) {
    const Experiment start = experimentWith(gate(andGate));
    const Experiment again =
        restarted(edited(edited(start, 2, Rate{0.5}), 3, Parameters{0, {7}}), 5);
    EXPECT_EQ(again.setup.choices.rate, 0.5);
    EXPECT_TRUE(again.setup.network == start.setup.network);
    EXPECT_TRUE(again.edits.empty());
}

TEST(History, HasEveryEpochUpToAThousandAndThenThins) {
    const auto recordsAfter = [](const std::string& epochs) {
        return endOf(experimentWith(gate(xorGate), "stop=never epochs=" + epochs))
            .history.records();
    };
    EXPECT_EQ(recordsAfter("1000").size(), 1001U);
    const std::vector<EpochRecord> thinned = recordsAfter("5003");
    EXPECT_LE(thinned.size(), 1001U);
    EXPECT_EQ(thinned.front().epoch, 0);
    EXPECT_EQ(thinned.back().epoch, 5003);
}

} // namespace
} // namespace neuronlab
