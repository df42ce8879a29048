#include "core/analysis/frames/frame_builder.h"
#include "core/analysis/separability/data_facts.h"
#include "tests/support/experiments.h"

#include <gtest/gtest.h>

namespace neuronlab {
namespace {

FramePtr frameFor(Request request) {
    request.viewRequest.axes = defaultAxes(*request.experiment.setup.examples);
    return FrameBuilder().answer(request);
}

/// AND from zero: its mistakes are at steps 0, 3, 4, 5, 7, …, and it converges at step 24.
Experiment fromZero() {
    return experimentWith(gate(andGate), "weights=0,0");
}

Cursor after(Cursor from, const std::vector<Move>& moves) {
    return frameFor({.experiment = fromZero(), .cursor = from, .moves = moves})->cursor();
}

TEST(Cursor, StepsStayWithinTheRun) {
    EXPECT_EQ(after({3, Phase::Sum}, {Move::StepOn}), Cursor{4});
    EXPECT_EQ(after({3}, {Move::StepBack}), Cursor{2});
    EXPECT_EQ(after({0}, {Move::StepBack, Move::PhaseBack}), Cursor{0});
    EXPECT_EQ(after({24}, {Move::StepOn, Move::PhaseOn, Move::Epoch}), Cursor{24});
}

TEST(Cursor, PhasesUnfoldAStepAndFoldItAgain) {
    const std::vector<Cursor> path{{2, Phase::Pick},
                                   {2, Phase::Sum},
                                   {2, Phase::Compare},
                                   {2, Phase::Update},
                                   {3, Phase::Pick}};
    EXPECT_EQ(after({2}, {Move::PhaseOn}), path.front());
    for (std::size_t i = 0; i + 1 < path.size(); ++i) {
        EXPECT_EQ(after(path[i], {Move::PhaseOn}), path[i + 1]);
        EXPECT_EQ(after(path[i + 1], {Move::PhaseBack}), path[i]);
    }
    EXPECT_EQ(after({23, Phase::Update}, {Move::PhaseOn}), Cursor{24});
}

TEST(Cursor, JumpsToTheEndOfAnEpochAndToTheNextMistake) {
    EXPECT_EQ(after({1}, {Move::Epoch}), Cursor{4});
    EXPECT_EQ(after({4}, {Move::Epoch}), Cursor{8});
    EXPECT_EQ(after({0}, {Move::Mistake}), Cursor{3});
    EXPECT_EQ(after({5}, {Move::Mistake}), Cursor{7});
    EXPECT_EQ(after({20}, {Move::Mistake}), Cursor{24});
}

TEST(Frame, HasEitherANextStepOrAVerdict) {
    const FramePtr running = frameFor({.experiment = fromZero(), .cursor = {3}});
    EXPECT_EQ(running->shownRow.row, 3U);
    EXPECT_TRUE(running->next && running->boundaryAfter && !running->verdict);
    const FramePtr ended = frameFor({.experiment = fromZero(), .cursor = {1000}});
    EXPECT_TRUE(!ended->next && ended->verdict);
    EXPECT_EQ(ended->rows[3].sum, 0.3);
}

TEST(Frame, AProbeFindsItsRowAndChangesNothing) {
    const FramePtr probed = frameFor(
        {.experiment = fromZero(), .cursor = {5}, .viewRequest = {.probe = Probe{{1, 0}}}});
    EXPECT_EQ(probed->shownRow.row, 2U);
    State unprobed = frameFor({.experiment = fromZero(), .cursor = {5}})->state;
    unprobed.examples = probed->examples; // Each experiment has prepared its own.
    EXPECT_TRUE(probed->state == unprobed);
}

TEST(Frame, AStepThatWillOverflowHasNoLineToShow) {
    const FramePtr frame = frameFor(
        {.experiment = experimentWith(datasetOf({{-10, 1}, {10, 0}}), "weights=1 rate=1e308")});
    EXPECT_TRUE(frame->next);
    EXPECT_FALSE(frame->boundaryAfter);
}

TEST(Frame, ACancelledRequestGivesNothing) {
    EXPECT_EQ(FrameBuilder().answer({.experiment = fromZero()}, [] { return true; }), nullptr);
}

TEST(Frame, ASavedRunIsReplayedInIdleTimeSoThatGoingBackIsShort) {
    constexpr std::int64_t saved = 400'000;
    Request request{.experiment = experimentWith(gate(andGate), "stop=never epochs=1e9"),
                    .cursor = {saved}};
    request.experiment.savedCheckpoint =
        std::make_shared<const SavedCheckpoint>(frameFor(request)->state);
    request.viewRequest.axes = defaultAxes(*request.experiment.setup.examples);
    int asked = 0; // Once for about every thousand steps that are trained.
    const auto count = [&] { return ++asked < 0; };
    const auto costOfAStepBack = [&](bool idles) {
        FrameBuilder frameBuilder;
        request.cursor = {saved};
        const State shown = frameBuilder.answer(request)->state;
        if (idles) {
            frameBuilder.prepare([] { return true; });
            EXPECT_EQ(frameBuilder.answer(request)->state, shown);
            frameBuilder.prepare(count);
            EXPECT_EQ(frameBuilder.answer(request)->state, shown);
        }
        asked = 0;
        request.cursor = {saved - 1};
        const State before = frameBuilder.answer(request, count)->state;
        EXPECT_EQ(before, frameFor(request)->state);
        return asked;
    };
    EXPECT_LT(costOfAStepBack(true) * 20, costOfAStepBack(false));
}

TEST(Frame, FollowsTheRowsOfItsStepAndTakesOnlyFactsAboutThem) {
    Request request{.experiment = edited(fromZero(), 5, RowEdit{RowEdit::Kind::Erase, {3}}),
                    .cursor = {4},
                    .viewRequest = {.weightSpace = 1},
                    .facts = std::make_shared<const DataFacts>()};
    request.studied = request.experiment.setup.examples;
    EXPECT_EQ(frameFor(request)->facts, request.facts);
    request.cursor = {5};
    const FramePtr frame = frameFor(request);
    EXPECT_EQ(frame->facts, nullptr);
    EXPECT_EQ(frame->rows.size(), 3U);
    EXPECT_EQ(frame->weights->halfPlanes.size(), 3U);
}

TEST(Frame, IgnoresATriedRowThatIsErasedOnTheWay) {
    const FramePtr frame =
        frameFor({.experiment = edited(fromZero(), 1, RowEdit{RowEdit::Kind::Erase, {3}}),
                  .moves = {Move::StepOn},
                  .viewRequest = {.probe = Probe{.row = 3}}});
    EXPECT_FALSE(frame->probing);
    EXPECT_EQ(frame->shownRow.row, 1);
}

TEST(Frame, CanBeMadeOfOneRow) {
    for (const DatasetPtr& data : {clouds(30, 2, 1), classesInARing(30, 3), waves(30, 2)}) {
        for (const char* settings : {"epochs=50", "epochs=50 hidden=2"}) {
            const Experiment start = experimentWith(data, settings);
            RowEdit erasure{RowEdit::Kind::Erase, start.setup.examples->training};
            erasure.rows.back() = start.setup.examples->heldOut.front();
            Request request{
                .experiment = edited(start, 1, erasure),
                .cursor = {unlimited},
                .viewRequest = {
                    .resolution = 16, .thumbnails = 1, .weightSpace = 1, .hiddenSpace = 0}};
            request.studied = examplesAt(request.experiment, 1);
            request.facts = std::make_shared<const DataFacts>(factsAbout(*request.studied));
            const FramePtr frame = frameFor(request);
            EXPECT_EQ(frame->training.rows, 1);
            EXPECT_TRUE(frame->verdict);
        }
    }
}

} // namespace
} // namespace neuronlab
