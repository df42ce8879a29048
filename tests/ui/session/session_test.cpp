#include "core/training/timeline.h"
#include "tests/ui/lab.h"
#include "ui/window/window_figure.h"

#include <QCoreApplication>
#include <QThread>

#include <gtest/gtest.h>

namespace neuronlab {
namespace {

constexpr std::string_view endless = "stop=never epochs=1e12";

State replayed(const Experiment& experiment, std::int64_t step) {
    Timeline timeline(experiment);
    timeline.seek(step);
    return timeline.state();
}

void playAtFullSpeed(Session& session) {
    waitForRest(session);
    session.setSpeed(Playback::fullSpeed);
    session.setPlaying(true);
    waitUntil([&] { return session.frame()->state.step > 1000; });
}

TEST(Session, AFrameFromBeforeAnEditIsNeverShown) {
    Session session(experimentOf("xor", endless));
    playAtFullSpeed(session);
    QThread::msleep(100); // The next frame is now waiting in the event queue.

    const std::int64_t seen = session.frame()->state.step;
    std::vector<double> rates;
    QObject::connect(&session, &Session::presented,
                     [&](const FramePtr& frame) { rates.push_back(frame->state.settings.rate); });
    session.edit(Rate{0.7}, "rate");
    waitUntil([&] { return rates.size() >= 3; });

    EXPECT_EQ(rates, std::vector(rates.size(), 0.7));
    EXPECT_EQ(session.experiment().edits.at(0).step, seen);
    EXPECT_TRUE(session.playback().isPlaying());
}

TEST(Session, PausingStaysOnTheStepThatWasSeen) {
    Session session(experimentOf("moons", endless));
    playAtFullSpeed(session);
    const std::int64_t seen = session.frame()->state.step;
    session.setPlaying(false);
    waitForRest(session);
    EXPECT_EQ(session.frame()->state, replayed(session.experiment(), seen));
}

TEST(Session, ASeekCancelsALongOne) {
    Session session(experimentOf("xor", endless));
    session.seek(1'000'000'000'000);
    session.seek(7);
    waitForRest(session);
    EXPECT_EQ(session.frame()->state.step, 7);
}

TEST(Session, ClosesInTheMiddleOfTraining) {
    std::weak_ptr<const Examples> examples;
    for (const bool seeking : {false, true}) {
        Lab lab("spiral", endless);
        examples = lab.session.experiment().setup.examples;
        playAtFullSpeed(lab.session);
        if (seeking) {
            lab.session.seek(1'000'000'000'000);
        }
        EXPECT_TRUE(lab.window.close());
    }
    QCoreApplication::processEvents();
    EXPECT_TRUE(examples.expired()); // Neither the worker nor a queued frame outlives the session.
}

TEST(Session, MovesMadeFasterThanFramesAllCount) {
    Session session(experimentOf("xor", endless));
    for (const Move how : {Move::Epoch, Move::Epoch, Move::StepOn, Move::StepOn, Move::StepBack}) {
        session.move(how);
    }
    waitForRest(session);
    EXPECT_EQ(session.frame()->state.step, 9);
}

TEST(Session, ADragKeepsFramesComingAndIsOneUndoEntry) {
    Session session(experimentOf("xor", endless));
    playAtFullSpeed(session);
    int frames = 0;
    QObject::connect(&session, &Session::presented, [&] { ++frames; });
    double rate = 0.2;
    session.edit(Rate{rate}, "rate");
    waitUntil([&] {
        session.edit(Rate{rate += 0.001}, "rate", Gesture::Continues);
        return frames >= 5;
    });
    session.setPlaying(false);
    waitForRest(session);
    EXPECT_EQ(session.frame()->state.settings.rate, rate);
    EXPECT_EQ(session.undoStack().count(), 1);
    EXPECT_EQ(session.frame()->state, replayed(session.experiment(), session.frame()->state.step));
}

TEST(Session, EditingInThePastDropsLaterEditsAndUndoBringsThemBack) {
    Session session(experimentOf("xor", endless));
    session.seek(20);
    session.edit(Rate{0.5}, "late");
    session.seek(40);
    waitForRest(session);
    const State before = session.frame()->state;

    session.seek(10);
    session.edit(Parameters{0, {3}}, "early");
    EXPECT_EQ(session.experiment().edits.size(), 1U);
    EXPECT_EQ(session.furthestStep(), 10);

    session.undo();
    EXPECT_EQ(session.furthestStep(), 40);
    session.seek(40);
    waitForRest(session);
    EXPECT_EQ(session.frame()->state, before);
}

TEST(Session, RedoReturnsToTheStepThatUndoLeft) {
    Session session(experimentOf("xor", endless));
    session.edit(Rate{0.5}, "rate");
    session.seek(30);
    session.undo();
    session.redo();
    waitForRest(session);
    EXPECT_EQ(session.frame()->state.step, 30);
    EXPECT_EQ(session.frame()->state.settings.rate, 0.5);
}

TEST(Session, AnIntentionAboutTheOldDataIsIgnored) {
    Session session(experimentOf("majority"));
    session.edit(experimentOf("not").setup.examples->data, "data");
    session.edit(Parameters{3, {1}}, "late");
    session.setProbe(Probe{.row = 7});
    session.setAxes({1, 2});
    waitForRest(session);
    EXPECT_EQ(session.undoStack().count(), 1);
    EXPECT_FALSE(session.frame()->probing);
    EXPECT_EQ(session.frame()->plane.axes.up, std::nullopt);
}

TEST(Session, PicturesAreCoarseInMotionAndSharpAtRest) {
    Session session(experimentOf("moons", "activation=sigmoid stop=never epochs=1e12"));
    session.changeViewRequest([](ViewRequest& viewRequest) { viewRequest.resolution = 256; });
    playAtFullSpeed(session);
    EXPECT_LT(session.frame()->boundary.field.width, 256);
    session.setPlaying(false);
    waitForRest(session);
    EXPECT_EQ(session.frame()->boundary.field.width, 256);
}

} // namespace
} // namespace neuronlab
