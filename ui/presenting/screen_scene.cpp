#include "ui/presenting/screen_scene.h"

#include "core/analysis/frames/frame.h"

namespace neuronlab {

Scene sceneOnScreen(const Session& session, std::vector<ViewKind> viewKinds, Look look) {
    Scene scene = session.scene();
    const ViewRequest& viewRequest = session.viewRequest();
    look.axes = viewRequest.axes;
    look.pair = viewRequest.pair;
    look.opened = viewRequest.opened;
    look.twoTone = viewRequest.twoTone;
    look.hidesHeldOut = viewRequest.hidesHeldOut;
    const FramePtr frame = session.snapshot().frame;
    look.unfolding = frame != nullptr && !scene.race ? frame->unfolding : Unfolding{};
    look.pace = session.playback().speed();
    scene.viewKinds = std::move(viewKinds);
    scene.look = std::make_shared<const Look>(std::move(look));
    return scene;
}

Scene withOnlyPickedPace(Scene scene, const Session& session) {
    Playback unpicked;
    if (session.frame() != nullptr) {
        unpicked.suit(*session.frame());
    }
    if (scene.look->pace == unpicked.speed()) {
        Look look = *scene.look;
        look.pace.reset();
        scene.look = std::make_shared<const Look>(std::move(look));
    }
    return scene;
}

void borrowWithLook(Session& session, Scene scene, Controls controls, bool learns) {
    if (scene.look != nullptr && scene.look->pace) {
        scene.stepsPerSecond = 1; // The speed is then the scene's, and ends with it.
    }
    session.borrow(scene, controls, learns);
    if (scene.look != nullptr) {
        restoreLook(session, scene, learns);
    }
}

void restoreTones(Session& session, const Look& look) {
    session.changeViewRequest([&](ViewRequest& viewRequest) {
        viewRequest.twoTone = look.twoTone;
        viewRequest.hidesHeldOut = look.hidesHeldOut;
    });
}

void restoreLook(Session& session, const Scene& scene, bool learns) {
    const Look look = scene.look != nullptr ? *scene.look : Look{};
    session.changeViewRequest(
        [&](ViewRequest& viewRequest) { setScene(viewRequest, scene, learns); });
    restoreTones(session, look);
    if (look.pace) {
        session.setSpeed(*look.pace);
    }
    session.unfold(
        look.unfolding); // It also gives up the frame that was asked for without all this.
}

} // namespace neuronlab
