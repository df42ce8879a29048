// The keys of real clickers, and a mouse that only points.
#include "tests/ui/presenting/hall.h"
#include "ui/lessons/progress.h"
#include "ui/presenting/pointer_layer.h"
#include "ui/views/boundary/boundary_view.h"

#include <QApplication>
#include <QKeyEvent>

#include <gmock/gmock.h>

namespace neuronlab {
namespace {

class Clickers : public Hall {
protected:
    /// The runs never end, and three scenes follow the own experiment.
    Clickers() {
        for (int scene = 0; scene < 3; ++scene) {
            keep(lab);
        }
    }

    void send(const QKeyEvent& event) {
        const std::unique_ptr<QKeyEvent> copy(event.clone());
        QApplication::sendEvent(QApplication::focusWidget(), copy.get());
        lab.frame();
    }

    void hold(Qt::Key key) {
        for (int repeat = 0; repeat < 4; ++repeat) {
            send({QEvent::KeyPress, key, {}, {}, repeat > 0});
        }
    }

    bool isBlank() { return lab.window.grab().toImage().pixelColor(300, 300) == Qt::black; }
    bool isOn() const { return lab.window.presenter().isOn(); }

    Lab lab{"xor", "activation=sigmoid stop=never epochs=100000"};
};

TEST_F(Clickers, TheR400sButtonPlaysAndPausesAndOnlyASecondEscLeaves) {
    present(lab);
    for (const Qt::Key key :
         {Qt::Key_Escape, Qt::Key_F5, Qt::Key_Escape, Qt::Key_F5, Qt::Key_Escape}) {
        const bool played = lab.session.isPlaying();
        lab.press(key);
        EXPECT_TRUE(isOn());
        EXPECT_NE(lab.session.isPlaying(), played);
        EXPECT_FALSE(lab.toast().contains("Esc"));
    }
    lab.press(Qt::Key_Escape);
    EXPECT_FALSE(isOn());
}

TEST_F(Clickers, AnF5ThatEndsABlankScreenStillCounts) {
    present(lab);
    for (const Qt::Key key : {Qt::Key_Escape, Qt::Key_Period, Qt::Key_F5, Qt::Key_Escape}) {
        lab.press(key);
    }
    EXPECT_TRUE(isOn() && lab.session.isPlaying());
}

TEST_F(Clickers, TheKeysThatLinuxMakesOfItsButtonsPresentPlayAndBlank) {
    send({QEvent::KeyPress, 0, {}, 433, 0x100811a9, 0});
    ASSERT_TRUE(isOn());
    send({QEvent::KeyPress, 0, {}, 433, 0, 0}); // An older layout has no symbol for it.
    EXPECT_TRUE(lab.session.isPlaying());
    send({QEvent::KeyPress, 0, {}, 439, 0x100811af, 0});
    EXPECT_TRUE(isBlank());
    send({QEvent::KeyPress, 0, {}, 439, 0x100811af, 0});
    EXPECT_FALSE(isBlank());
}

TEST_F(Clickers, ASceneIsLeftByAHeldKeyOrByAPressDuringPlay) {
    present(lab);
    hold(Qt::Key_PageDown);
    EXPECT_EQ(place(lab), 1);
    lab.press(Qt::Key_F5);
    lab.press(Qt::Key_Right);
    EXPECT_EQ(place(lab), 2);
    hold(Qt::Key_Left); // Its first press has turned already.
    EXPECT_EQ(place(lab), 1);
}

TEST_F(Clickers, ARepeatThatQtHasMissedTurnsNoSecondScene) {
    present(lab);
    hold(Qt::Key_PageDown);
    for (const QEvent::Type type : {QEvent::KeyRelease, QEvent::KeyPress}) {
        QKeyEvent event(type, Qt::Key_PageDown, {});
        event.setTimestamp(7000);
        send(event);
    }
    send({QEvent::KeyPress, Qt::Key_PageDown, {}, {}, true});
    EXPECT_EQ(place(lab), 1);
}

TEST_F(Clickers, RightAloneGoesThroughScenesAsEachWasPrepared) {
    script(lab, 0, {{}, Advance::OneStep});
    script(lab, 1, {{}, Advance::Play});
    present(lab);
    turn(lab);
    lab.click("weight1"); // As by the button of a clicker that moves the mouse.
    lab.press(Qt::Key_Right, {}, 5);
    EXPECT_EQ(place(lab), 1);
    EXPECT_EQ(lab.frame().state.step, 1);
    lab.press(Qt::Key_Right, {}, 2);
    EXPECT_EQ(place(lab), 2);
    EXPECT_TRUE(lab.session.isPlaying());
    lab.press(Qt::Key_Right);
    EXPECT_EQ(place(lab), 3);
}

TEST_F(Clickers, TheEndOfTheLastSceneIsToldWhereAnotherWouldHaveCome) {
    script(lab, 2, {{}, Advance::OneStep});
    present(lab);
    lab.window.presenter().turnTo(3);
    lab.frame();
    lab.press(Qt::Key_PageDown, {}, 5);
    EXPECT_FALSE(lab.toast().contains("last scene"));
    lab.press(Qt::Key_PageDown);
    EXPECT_EQ(lab.toast(), "That was the last scene.");
    EXPECT_TRUE(isOn());
}

TEST_F(Clickers, PageUpOrEscClosesANeuronThatWasOpenedButNotOneThatWasKept) {
    Lab network("xor", "hidden=2");
    const auto open = [&] {
        network.session.changeViewRequest(
            [](ViewRequest& request) { request.opened = NeuronId{0, 1}; });
        ASSERT_TRUE(network.frame().opened);
    };
    present(network);
    for (const Qt::Key key : {Qt::Key_PageUp, Qt::Key_Escape}) {
        open();
        network.press(key);
        EXPECT_FALSE(network.frame().opened || network.session.isPlaying());
        EXPECT_TRUE(network.window.presenter().isOn());
    }
    open();
    keep(network);
    network.window.presenter().turnTo(4);
    network.frame();
    network.press(Qt::Key_PageUp);
    EXPECT_EQ(place(network), 3);
}

TEST_F(Clickers, AnEscAfterOtherKeysIsNoSecondOne) {
    present(lab);
    for (const Qt::Key key : {Qt::Key_Escape, Qt::Key_Right, Qt::Key_Right, Qt::Key_Escape}) {
        lab.press(key);
    }
    EXPECT_TRUE(isOn());
    EXPECT_TRUE(lab.toast().contains("A second Esc leaves"));
    lab.press(Qt::Key_Escape);
    EXPECT_FALSE(isOn());
}

TEST_F(Clickers, TheCaptionTellsOfHoldingAndNotOfTheLabsButtons) {
    lab.press(Qt::Key_Right);
    keep(lab);
    lab.press(Qt::Key_Home);
    Progress::forgetAll(); // Or a lesson that another test left open would go on.
    lab.window.offerCourse();
    present(lab);
    EXPECT_TRUE(lab.message().contains("Hold it for the next scene."));
    EXPECT_FALSE(lab.shows("New here? Start the course") || lab.shows("Go on with the course"));
    lab.window.presenter().turnTo(4);
    lab.frame();
    lab.press(Qt::Key_Home);
    EXPECT_TRUE(lab.message().endsWith("PageDown goes on a little at a time. F5 or Space plays."));
}

using Playing = Hall;

TEST_F(Playing, ARaceThatWasKeptMidwayIsPlayedFromItsStart) {
    Lab lab("and", "activation=sigmoid epochs=5");
    lab.click("Compare");
    lab.session.seek(8);
    std::int64_t least = lab.frame().cursor().step;
    keep(lab);
    present(lab);
    turn(lab);
    const QObject listener;
    QObject::connect(&lab.session, &Session::presented, &listener,
                     [&](const FramePtr& frame) { least = std::min(least, frame->cursor().step); });
    lab.press(Qt::Key_PageDown);
    waitUntil([&] { return lab.session.isAnswered(); });
    EXPECT_EQ(least, 0);
}

TEST_F(Playing, ARaceIsNotCalledReadyWhileItRuns) {
    Lab lab("and", "activation=sigmoid stop=never epochs=1e9");
    lab.click("Compare");
    present(lab);
    EXPECT_TRUE(lab.message().startsWith("Ready."));
    lab.press(Qt::Key_Space);
    waitUntil([&] { return lab.message().endsWith("F5 or Space pauses."); });
    EXPECT_TRUE(lab.message().startsWith("Training."));
}

TEST_F(Playing, ARaceAtItsEndIsPlayedFromItsStartAndThenTurns) {
    Lab lab("and", "activation=sigmoid epochs=5");
    lab.click("Compare");
    lab.session.seek(1000);
    const std::int64_t end = lab.frame().cursor().step;
    keep(lab);
    keep(lab);
    script(lab, 0, {{}, Advance::Play});
    script(lab, 1, {{}, Advance::Phases});
    present(lab);
    turn(lab);
    std::int64_t least = end;
    const QObject listener;
    QObject::connect(&lab.session, &Session::presented, &listener,
                     [&](const FramePtr& frame) { least = std::min(least, frame->cursor().step); });
    const auto playsWhole = [&](Qt::Key key) {
        least = end;
        lab.press(key);
        waitUntil([&] { return lab.session.isAnswered(); });
        return least == 0 && lab.frame().cursor().step == end;
    };
    EXPECT_TRUE(lab.message().contains("PageDown plays the run from its start."));
    EXPECT_TRUE(playsWhole(Qt::Key_PageDown));
    EXPECT_TRUE(lab.message().contains("PageDown goes to the next scene."));
    lab.press(Qt::Key_PageDown);
    EXPECT_EQ(place(lab), 2);
    EXPECT_FALSE(lab.message().contains("PageDown"));
    EXPECT_TRUE(playsWhole(Qt::Key_F5));
}

TEST_F(Playing, AScenesDrawingStaysWhileItsNetworkTrains) {
    Lab lab("digits", "hidden=8");
    Probe drawing{lab.frame().shownRow.inputs};
    std::ranges::reverse(drawing.inputs);
    lab.session.setProbe(drawing);
    keep(lab);
    script(lab, 0, {{}, Advance::Phases});
    lab.window.presenter().beginAtScene(lab.window.presenter().scenes().list(), 0);
    lab.frame();
    lab.window.activateWindow(); // With no window manager, a job's progress keeps the keys.
    waitUntil([&] { return lab.window.isActiveWindow(); });
    ASSERT_EQ(place(lab), 1);
    ASSERT_TRUE(lab.frame().probing && lab.frame().canGoOn());
    lab.press(Qt::Key_PageDown);
    EXPECT_EQ(lab.frame().cursor(), Cursor{1});
    for (const Qt::Key key : {Qt::Key_PageUp, Qt::Key_F5, Qt::Key_F5, Qt::Key_Home}) {
        lab.press(key);
        EXPECT_TRUE(lab.frame().probing);
    }
}

using Pointing = Hall;

TEST_F(Pointing, AButtonInAViewEditsOnlyOnceTheMouseIsLet) {
    Lab lab("iris", "hidden=3");
    present(lab);
    lab.click("More neurons in layer 1");
    EXPECT_EQ(lab.session.undoStack().count(), 0);
    lab.press(Qt::Key_U);
    lab.click("More neurons in layer 1");
    EXPECT_EQ(lab.frame().state.network.layers[0].size, 4U);
}

TEST_F(Pointing, PageUpOrEscComesBackFromAFollowedWeight) {
    Lab lab("xor", "hidden=2 activation=sigmoid");
    present(lab);
    const std::vector<ViewKind> prepared = lab.window.presenter().viewKinds();
    for (const Qt::Key key : {Qt::Key_PageUp, Qt::Key_Escape}) {
        lab.session.follow(1);
        EXPECT_TRUE(lab.frame().chain);
        lab.press(key);
        EXPECT_EQ(lab.window.presenter().viewKinds(), prepared);
        EXPECT_EQ(lab.frame().cursor(), Cursor{});
        EXPECT_TRUE(lab.window.presenter().isOn() && !lab.session.isPlaying());
    }
}

TEST_F(Pointing, NoDragWheelOrClickEditsUntilTheMouseIsLet) {
    Lab lab("and", "weights=1,1 threshold=1.5");
    present(lab);
    const auto pointAbout = [&lab] {
        lab.scroll(lab.the("weight1"), 2);
        lab.drag(lab.the("weight2"), {5, 5}, {5, -60});
        lab.drag(lab.the("Learning rate"), {5, 5}, {5, -60});
        auto& boundary = lab.the<BoundaryView>();
        lab.drag(boundary, boundary.plot().pixelOf({0.75, 0.75}),
                 boundary.plot().pixelOf({0.3, 0.3}));
    };
    pointAbout();
    EXPECT_EQ(lab.session.undoStack().count(), 0);
    EXPECT_TRUE(lab.toast().contains("U lets the mouse edit"));
    lab.type("weight1", "2");
    EXPECT_THAT(lab.parameters(), testing::ElementsAre(2, 1, 1.5));
    lab.press(Qt::Key_Z, Qt::ControlModifier);
    lab.press(Qt::Key_U);
    pointAbout();
    EXPECT_GE(lab.session.undoStack().count(), 3);
}

TEST_F(Pointing, ThePenTheSpotlightAndTheZoomComeAndGo) {
    Lab lab;
    present(lab);
    const auto picture = [&lab] { return lab.window.grab().toImage(); };
    const QImage plain = picture();
    lab.press(Qt::Key_D);
    auto& layer = lab.the<PointerLayer>();
    lab.drag(layer, {100, 100}, {300, 100});
    const QPoint inked = layer.mapTo(&lab.window, QPoint(200, 100));
    EXPECT_EQ(picture().pixelColor(inked), theme().onward);
    lab.press(Qt::Key_C);
    EXPECT_EQ(picture().pixelColor(inked), plain.pixelColor(inked));

    lab.press(Qt::Key_S);
    lab.hover(layer, {900, 300});
    EXPECT_LT(picture().pixelColor(inked).lightness(), plain.pixelColor(inked).lightness() / 2);
    lab.press(Qt::Key_S);

    QWidget& weight = lab.the("weight1");
    QWheelEvent wheel({}, weight.mapToGlobal(QPointF(5, 5)), {}, {0, 240}, Qt::NoButton,
                      Qt::ControlModifier, Qt::NoScrollPhase, false);
    QApplication::sendEvent(&weight, &wheel);
    EXPECT_DOUBLE_EQ(layer.zoom(), 1.5625);
    EXPECT_NE(picture(), plain);
    lab.press(Qt::Key_Escape);
    EXPECT_TRUE(layer.isHidden() && lab.window.presenter().isOn());
    EXPECT_EQ(lab.session.undoStack().count(), 0);
}

} // namespace
} // namespace neuronlab
