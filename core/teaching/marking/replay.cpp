#include "core/teaching/marking/replay.h"

#include "core/analysis/frames/request_checks.h"
#include "core/base/finite.h"
#include "core/base/refusal.h"
#include "core/base/translation.h"
#include "core/teaching/lab/action_checks.h"
#include "core/teaching/lessons/page_request.h"

#include <utility>

namespace neuronlab {

LabState Replay::labAt(const Moment& moment) const {
    const bool moves = page_.controls.train() || page_.shows(ViewKind::Practice);
    LabState lab = LabState::of(page_.scene, page_.controls);
    for (const auto& [step, action] : moment.actions) {
        check_();
        if (moves) {
            lab.here().cursor = {step};
        }
        if (!lab.permits(action) || !fits(action, lab)) {
            throw Refusal(Fault::File, tr("The work changes what the page does not allow."));
        }
        lab.now = lab.after(action);
        lab.now.past.reset();
    }
    if (moves) {
        lab.here().cursor = moment.cursor;
    }
    return lab;
}

std::optional<Probe> Replay::probeAt(const Moment& moment, const LabState& lab) const {
    const auto asksForIt = [&](const PageGoal& goal) {
        const auto* asked = std::get_if<PredictGoal>(&goal.test);
        return asked != nullptr && asked->row && asked->row == moment.probe->row;
    };
    const bool isAllowed = !moment.probe || lab.permits(Control::Inputs) ||
                           page_.shows(ViewKind::Practice) ||
                           std::ranges::any_of(page_.goals, asksForIt);
    const std::optional<Probe>& probe = isAllowed ? moment.probe : page_.scene.probe;
    return probe && fits(*probe, *examplesAt(lab.now.experiment, lab.now.run.cursor.step)) &&
                   allFinite(probe->inputs)
               ? probe
               : std::nullopt;
}

Scene Replay::sceneAt(const Moment& moment) const {
    const LabState lab = labAt(moment);
    Scene scene = page_.scene;
    scene.experiment = lab.experimentInPlay();
    scene.step = lab.here().cursor.step;
    scene.race = lab.raceInPlay();
    scene.probe = probeAt(moment, lab);
    scene.followed = moment.followed;
    return scene;
}

FramePtr Replay::frameOf(const LabState& lab, const std::optional<Probe>& probe,
                         std::size_t followed) {
    ViewRequest viewRequest;
    followRows(viewRequest, nullptr, *examplesAt(lab.now.experiment, lab.now.run.cursor.step));
    setPage(viewRequest, page_);
    viewRequest.probe = probe;
    viewRequest.followed = followed;
    const Cursor& cursor = lab.here().cursor;
    // Goals ask only whether a step has been unfolded to its end.
    const Phase phase = cursor.unfolding.phase == Phase::Update ? Phase::Update : Phase::Whole;
    return frames_.answer({.experiment = lab.experimentInPlay(),
                           .race = lab.raceInPlay(),
                           .cursor = {cursor.step, {phase}},
                           .viewRequest = viewRequest},
                          [this] {
                              check_();
                              return false;
                          });
}

void Replay::show(const Moment& moment, Attempt& attempt) {
    if (!std::exchange(hasOpened_, true)) { // Some goals compare with how the page began.
        attempt.observe(*frameOf(LabState::of(page_.scene, page_.controls), page_.scene.probe,
                                 page_.scene.followed));
    }
    const LabState lab = labAt(moment);
    const FramePtr frame = frameOf(lab, probeAt(moment, lab), moment.followed);
    if (moment.isPractice && page_.shows(ViewKind::Practice)) {
        attempt.notePractice(*frame);
    }
    attempt.observe(*frame);
}

} // namespace neuronlab
