#include "core/base/loop_progress.h"
#include "core/base/random.h"
#include "tests/support/experiments.h"
#include "tests/support/renumbered.h"
#include "tests/support/replay.h"

#include <gtest/gtest.h>

namespace neuronlab {
namespace {

using enum RowEdit::Kind;

RowEdit anyEdit(Random& random, const Examples& examples, bool mayAdd) {
    const std::uint32_t row = random.below(static_cast<std::uint32_t>(examples.data->rows()));
    const RowContent content{{random.between(-2, 2), random.between(-2, 2)},
                             {static_cast<double>(random.below(2))}};
    const std::uint32_t kind = mayAdd ? random.below(5) : 1 + random.below(4);
    const RowEdit edit = kind == 0   ? RowEdit{Add, {}, {content}}
                         : kind == 1 ? RowEdit{Change, {row}, {content}}
                                     : RowEdit{Erase, {row}};
    return renumbered(examples.training, edit).empty() ? RowEdit{Add, {}, {content}} : edit;
}

TEST(RowEditsOfOneStep, TogetherGiveWhatTheyGiveOneByOne) {
    int epochsEndedByEdits = 0;
    for (std::uint64_t seed = 0; seed < 90; ++seed) {
        Random random(seed, Stream::Order);
        const std::array settings{"stop=never", "stop=never rule=pocket",
                                  "stop=never hidden=2 batch=3"};
        Experiment experiment = experimentWith(clouds(28, 2, 1), settings[seed % 3]);
        const std::int64_t step = 37 + random.below(7); // An epoch of 20 rows ends at step 40.
        const std::int64_t epoch = replay(experiment, step).epoch;
        for (int i = 0; i < 25; ++i) {
            experiment =
                edited(experiment, step, anyEdit(random, *examplesAt(experiment, step), i >= 15));
        }
        Timeline timeline(experiment);
        timeline.seek(step);
        ASSERT_TRUE(timeline.state() == replay(experiment, step)) << "seed " << seed;
        epochsEndedByEdits += timeline.state().epoch > epoch ? 1 : 0;
    }
    EXPECT_GT(epochsEndedByEdits, 5);
}

TEST(Checkpoints, HoldNoEditedTableAndOneOrderForAnEpoch) {
    constexpr std::size_t rows = 4000;
    Experiment experiment = experimentWith(clouds(rows, 2, 1), "stop=never");
    Checkpoints checkpoints(512, Timeline::memoryBudget);
    Trainer trainer(experiment.setup);
    checkpoints.offer(trainer.state(), experiment);
    std::vector<std::weak_ptr<const Examples>> versions;
    for (std::uint32_t i = 0; i < 50; ++i) {
        trainer.advance(8);
        checkpoints.offer(trainer.state(), experiment);
        const RowEdit edit = i % 3 == 0 ? RowEdit{Add, {}, {{{1, 1}, {0}}}} : RowEdit{Erase, {i}};
        experiment = edited(experiment, trainer.state().step, edit);
        trainer.apply(edit);
        versions.push_back(trainer.state().examples);
    }
    EXPECT_EQ(std::ranges::count_if(versions, [](const auto& one) { return !one.expired(); }), 1);
    EXPECT_EQ(checkpoints.size(), 51U);
    EXPECT_LT(checkpoints.bytes(), 51 * (sizeof(State) + 600) + rows * sizeof(std::uint32_t));

    const State kept = checkpoints.stateBefore(203, experiment);
    std::erase_if(experiment.edits, [](const StampedEdit& edit) { return edit.step >= 200; });
    EXPECT_TRUE(kept == replay(experiment, 200));
}

TEST(Checkpoints, ShareTheEpochsThatTheirHistoriesHaveInCommon) {
    const Experiment experiment =
        experimentWith(gate(xorGate), "activation=sigmoid stop=never epochs=9000");
    Checkpoints checkpoints(512, Timeline::memoryBudget);
    Trainer trainer(experiment.setup);
    checkpoints.offer(trainer.state(), experiment);
    while (trainer.state().epoch < 2500) { // The history is thinned twice.
        const std::int64_t due = checkpoints.nextStepAfter(trainer.state().step);
        trainer.advance(due - trainer.state().step);
        if (trainer.state().step == due) {
            checkpoints.offer(trainer.state(), experiment);
        }
    }
    EXPECT_GT(checkpoints.size(), 256U);
    EXPECT_LT(checkpoints.bytes(), checkpoints.size() * 50 * sizeof(EpochRecord));
    for (const std::int64_t step : {0, 128, 4000, 4032, 8064, 9984}) {
        EXPECT_TRUE(checkpoints.stateBefore(step, experiment) == replay(experiment, step)) << step;
    }
}

TEST(LoopProgress, TheOutermostLoopNamesTheWorkAndItsPiecesFillIn) {
    std::vector<double> shares;
    const ProgressWatch watch([&](Activity activity, double share) {
        EXPECT_EQ(activity, Activity::Training);
        shares.push_back(share);
        return true;
    });
    LoopProgress lanes(Activity::Training, 2);
    lanes.reach(1);
    LoopProgress rows(Activity::Scoring, 8, 2'000'000);
    for (std::size_t row = 0; row < 8; ++row) {
        rows.reach(row);
    }
    EXPECT_EQ(shares, (std::vector{0.5, 0.625, 0.75, 0.875}));
}

TEST(Timeline, GoesOnRightlyAfterItsWorkWasCancelledAnywhere) {
    for (const char* settings :
         {"stop=never hidden=64,64 batch=all", "stop=never hidden=64,64 batch=500"}) {
        Experiment experiment = experimentWith(clouds(3000, 2, 1), settings);
        experiment = edited(experiment, 3, RowEdit{Erase, {5}});
        const State expected = replay(experiment, 10);
        bool wasCancelled = true;
        int reportsAllowed = 0;
        for (; wasCancelled; reportsAllowed += 3) {
            Timeline timeline(experiment);
            try {
                int reports = 0;
                const ProgressWatch watch(
                    [&](Activity, double) { return ++reports <= reportsAllowed; });
                timeline.seek(10);
                wasCancelled = false;
            } catch (const WorkCancelled&) {
                timeline.follow(experiment);
                timeline.seek(10);
            }
            ASSERT_TRUE(timeline.state() == expected) << settings << ", " << reportsAllowed;
        }
        EXPECT_GT(reportsAllowed, 9);
    }
}

} // namespace
} // namespace neuronlab
