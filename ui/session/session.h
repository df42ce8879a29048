// Views tell the session what a person intends, and it hands them frames. It decides when things
// happen and on which thread. What an action does, and who may do it, is for LabState to say.
#pragma once

#include "ui/session/adviser.h"
#include "ui/session/delay.h"
#include "ui/session/fact_finder.h"
#include "ui/session/playback.h"
#include "ui/session/session_snapshot.h"
#include "ui/session/view_host.h"
#include "ui/session/worker.h"
#include "ui/session/workspace.h"

#include <QTimer>
#include <QUndoStack>

#include <deque>

namespace neuronlab {

class FrameBuilder;

class Session final : public ViewHost {
    Q_OBJECT

public:
    explicit Session(Experiment experiment) : Session(SessionSnapshot{std::move(experiment)}) {}
    explicit Session(const SessionSnapshot& start);

    /// The rows in force at the cursor.
    const ExamplesPtr& rows() const { return rows_; }

    bool isOn(const ExamplesPtr& shown) const override {
        return shown == rows_ && !makingRows_ && (frameSuits_ || !isHalted());
    }

    /// What is on screen.
    SessionSnapshot snapshot() const;

    /// The person's own work, which is that too unless a scene is borrowed.
    SessionSnapshot ownWork() const;

    /// Begins afresh, with nothing to undo.
    void replace(const SessionSnapshot& work);

    /// Shows a scene in place of the own work, which waits with all that it can undo.
    void borrow(const Scene& scene, Controls controls, bool learns = true);
    void giveBack();
    bool isBorrowed() const { return borrowed_ != nullptr; }

    /// What is on screen, as a scene without views.
    Scene scene() const;

    bool allows(Control control) const { return controls().has(control); }
    const Controls& controls() const override { return lab().controls; }

    void setLocked(bool locked);
    bool isLocked() const { return lab().locked; }
    bool isHeld() const { return held_; }

    /// A number is being nudged by keys or the wheel, and has not come to rest.
    bool isNudged() const { return nudging_.isActive(); }

    const Experiment& experiment() const override { return lab().now.experiment; }
    std::int64_t furthestStep() const { return lab().here().furthest; }
    const Comparison& comparison() const { return lab().now.comparison; }
    const PastAction* past() const { return lab().now.past.get(); }
    bool isRacing() const { return lab().racing; }
    const FramePtr& frame() const override { return frame_; }
    bool isPlaying() const override { return playback_.isPlaying(); }
    bool isBlur() const override { return playback_.isBlur(); }
    const Playback& playback() const { return playback_; }
    const QUndoStack& undoStack() const { return workspace_->undoStack; }
    Hover hover() const override { return hover_; }
    const ViewRequest& viewRequest() const override { return viewRequest_; }

    /// Whether the frame on screen answers everything that has been asked.
    bool isAnswered() const {
        return !inFlight_ && !makingRows_ && !isHalted() && !playback_.isPlaying();
    }

    /// And nothing more is being found out.
    bool isAtRest() const {
        return isAnswered() && finder_.facts() != nullptr && !adviser_.isBusy();
    }

    /// Set once an answer takes long, and after that work was stopped or memory ran out.
    const std::optional<Delay>& delay() const { return delay_; }
    bool lacksMemory() const { return delay_ && delay_->kind == Delay::Kind::OutOfMemory; }

    /// Gives up on all that was asked for and is not done. Any later intention goes on again.
    void stop();
    void resume();

    void drawNewStart();
    void undo();
    void redo();

    void setRacing(bool racing);

    void openRun(const Experiment& run, std::int64_t step) override;

    void move(Move how) override;
    void unfold(Unfolding unfolding) override;

    /// The clicker's keys: a page on or back in long arithmetic, or else a phase.
    void phase(bool onward);

    void setPlaying(bool playing);
    void setSpeed(int speed);

    void setHeld(bool held) override;

    void setProbe(const std::optional<Probe>& probe) override;
    void setAxes(const Axes& axes) override;
    void changeViewRequest(const std::function<void(ViewRequest&)>& alter) override;
    void point(const Hover& hover) override;

signals:

    void racingChanged();
    void refused(const QString& why);
    void remarked(const QString& text);
    void delayChanged();
    void declined();
    void nudgesEnded();
    void controlsChanged();

    /// A scene was borrowed, or the own work is back.
    void workspaceChanged();

    /// The experiment was changed in a way that can be undone.
    void changedFrom(const neuronlab::SessionSnapshot& before);

    /// Just before an action that was accepted takes effect.
    void acting(const neuronlab::Action& action);

private:
    void onAction(const Action& action, const QString& what, Gesture gesture) override;
    void onSeek(std::int64_t step, Gesture gesture) override;

    /// The intention may be put off, so it must own all that it needs.
    void perform(Gesture gesture, std::function<void()> intention);
    void performAtOnce(const std::function<void()>& intention);
    void runQueued();
    bool accepts(bool permitted);
    LabState& lab() { return workspace_->lab; }
    const LabState& lab() const { return workspace_->lab; }
    UndoState& now() { return lab().now; }
    SessionSnapshot snapshotOf(const Workspace& workspace) const;
    void switchWorkspace(std::unique_ptr<Workspace> borrowed, const Scene& scene, bool learns);
    void change(const Action& action, const QString& what);
    void retrace(bool undoing);
    void pushUndoState(const QString& what, UndoState after);
    void setRows(const ExamplesPtr& rows);
    void requestFrameAfresh();
    void requestFrame();
    void requestFrameIfFree();
    void receive(const FramePtr& frame);

    static bool isLarge(const Dataset& data);
    bool isSlow(const Action& action) const;
    void makeRows(bool large, const std::function<std::function<void()>()>& make);
    void watchForDelays();
    bool isHalted() const { return delay_ && delay_->kind != Delay::Kind::Working; }
    void setDelay(std::optional<Delay> delay);
    void beginWaiting();
    void endWaiting();
    void cancelFrame();
    void cancelIntentions();
    void giveUp();

    Workspace own_;
    std::unique_ptr<Workspace> borrowed_;
    Workspace* workspace_ = &own_;
    Playback playback_;
    FactFinder finder_;
    Adviser adviser_;
    ViewRequest viewRequest_;
    ExamplesPtr rows_;
    Hover hover_;
    FramePtr frame_;
    FramePtr runFrame_; ///< The latest that was not of a race.

    std::uint64_t ticket_ = 0; ///< Of the latest request.
    bool inFlight_ = false;
    bool outdated_ = false; ///< The frame on screen is not the one wanted.
    bool coarse_ = false;   ///< It was drawn in motion.
    bool held_ = false;
    bool gestureHasEntry_ = false;
    bool gestureWasRefused_ = false;
    std::vector<Move> moves_;
    std::function<void()> waiting_; ///< The latest part of a gesture, for when the worker is free.

    bool frameSuits_ = false; ///< The frame on screen is of this work and request, at any step.
    bool makingRows_ = false;
    bool sawLargeRows_ = false;
    std::deque<std::function<void()>> queued_; ///< Intentions that wait for the rows being made.
    std::optional<Delay> delay_;
    QTimer delayClock_;
    QTimer nudging_;

    std::shared_ptr<FrameBuilder> frameBuilder_; ///< Only the worker's thread uses it.
    Worker rowMaker_;
    Worker worker_;
};

} // namespace neuronlab
