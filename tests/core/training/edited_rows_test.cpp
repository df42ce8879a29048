#include "core/base/refusal.h"
#include "tests/support/experiments.h"
#include "tests/support/renumbered.h"

#include <gtest/gtest.h>

namespace neuronlab {
namespace {

using enum RowEdit::Kind;

std::vector<std::uint32_t> restOfEpoch(const Experiment& experiment, std::int64_t step) {
    Timeline timeline(experiment);
    std::vector<std::uint32_t> rows;
    for (timeline.seek(step); timeline.state().epoch == 0; timeline.seek(++step)) {
        rows.push_back(timeline.nextStep()->rows.front().row);
    }
    return rows;
}

TEST(EditedRows, AnEpochGoesOnThroughItsUnusedRowsAndThenTheNewOnes) {
    const Experiment start = experimentWith(clouds(40, 2, 1));
    const std::vector<std::uint32_t> order = restOfEpoch(start, 0);
    const RowEdit erasure{Erase, {order[0], order[1], order[20]}};
    const Experiment changed =
        edited(edited(start, 2, erasure), 2, RowEdit{Add, {}, {{{0, 0}, {1}}}});
    std::vector<std::uint32_t> expected = renumbered(order, erasure);
    expected.push_back(37);
    EXPECT_EQ(restOfEpoch(changed, 2), expected);
}

TEST(EditedRows, AnEpochWithNoRowLeftEnds) {
    const State state = stateAt(edited(experimentWith(gate(xorGate)), 3, RowEdit{Erase, {3}}), 3);
    EXPECT_EQ(state.epoch, 1);
    EXPECT_EQ(state.position, 0U);
}

TEST(EditedRows, AStoppedRunGoesOnToLearnTheNewRows) {
    const Experiment start = experimentWith(gate(xorGate));
    const State stuck = endOf(start);
    ASSERT_EQ(stuck.stop->reason, Reason::Cycling);
    const State end = endOf(edited(start, stuck.step, RowEdit{Change, {3}, {{{1, 1}, {1}}}}));
    EXPECT_EQ(end.stop->reason, Reason::Converged);
}

TEST(EditedRows, ThePocketIsScoredAgain) {
    const Experiment start = experimentWith(gate(andGate), "rule=pocket stop=never");
    ASSERT_EQ(stateAt(start, 200).pocket->wrong, 0);
    const Experiment changed = edited(start, 200, RowEdit{Add, {}, {{{1, 1}, {0}}}});
    EXPECT_EQ(stateAt(changed, 200).pocket->wrong, 1);
}

TEST(EditedRows, TheBestEpochIsForgottenOnlyWithItsRows) {
    const Experiment start = experimentWith(clouds(40, 2, 1));
    const auto bestWithout = [&](std::uint32_t row) {
        return stateAt(edited(start, 65, RowEdit{Erase, {row}}), 65).best;
    };
    EXPECT_TRUE(bestWithout(start.setup.examples->training.front()));
    EXPECT_FALSE(bestWithout(start.setup.examples->heldOut.front()));
}

TEST(EditedRows, ADragLeavesOneEditAndASprayLeavesAll) {
    Experiment experiment = experimentWith(gate(andGate));
    for (const double x : {0.1, 0.2}) {
        experiment = edited(experiment, 2, RowEdit{Change, {0}, {{{x, 0}, {0}}}});
    }
    EXPECT_EQ(experiment.edits.size(), 1U);
    for (const double x : {0.1, 0.2}) {
        experiment = edited(experiment, 2, RowEdit{Add, {}, {{{x, 0}, {0}}}});
    }
    EXPECT_EQ(examplesAt(experiment, 1), experiment.setup.examples);
    EXPECT_EQ(examplesAt(experiment, 2)->data->rows(), 6U);
    EXPECT_EQ(contentOf(*examplesAt(experiment, 2), 0).inputs[0], 0.2);
}

TEST(EditedRows, FoldIntoTheSetupAndOutliveItsChanges) {
    const Experiment start = experimentWith(gate(andGate));
    const RowEdit spray{Add, {}, std::vector(30, RowContent{{0.5, 2}, {1}})};
    EXPECT_TRUE(edited(start, 0, spray) == restarted(edited(start, 3, spray), 3));
    EXPECT_TRUE(restarted(edited(start, 3, spray), 2) == start);
    const State scaled = stateAt(edited(edited(start, 3, spray), 5, Scale::Standard), 0);
    EXPECT_EQ(scaled.examples->training.size(), 34U);
    EXPECT_EQ(scaled.settings.order, Order::Given);
}

TEST(EditedRows, AreNotOtherDataToTheChosenSettings) {
    const Experiment start = edited(experimentWith(gate(andGate)), 0, Order::Shuffled);
    const DatasetPtr data = withRows(start.setup.examples, {Erase, {0}})->data;
    EXPECT_EQ(edited(start, 0, data).setup.choices.order, Order::Shuffled);
}

TEST(EditedRows, AreJudgedByTheRowsOfTheirStep) {
    const Experiment fewer = edited(experimentWith(gate(andGate)), 2, RowEdit{Erase, {1, 2, 3}});
    EXPECT_THROW(edited(fewer, 2, RowEdit{Erase, {0}}), Refusal);
    EXPECT_NO_THROW(edited(fewer, 1, RowEdit{Erase, {0}}));
}

} // namespace
} // namespace neuronlab
