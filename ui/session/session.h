// Views tell the session what a person intends, and it hands them frames. It decides when things
// happen and on which thread. What an action does, and who may do it, is for LabState to say.
#pragma once

#include "ui/session/delay.h"
#include "ui/session/fact_finder.h"
#include "ui/session/playback.h"
#include "ui/session/session_snapshot.h"
#include "ui/session/worker.h"
#include "ui/session/workspace.h"

#include <QTimer>
#include <QUndoStack>

#include <deque>

namespace neuronlab {

class FrameBuilder;

/// What the mouse is over, in any view, so that the others can light it too.
struct Hover {
    std::optional<std::size_t> parameter;
    std::optional<std::uint32_t> row;

    bool operator==(const Hover&) const = default;
};

inline constexpr std::size_t usualHiddenSize = 4; ///< Of a first hidden layer that the window adds.

/// Whether an intention stands alone, or goes on from the one before it, as in a drag.
enum class Gesture { Begins, Continues };

inline Gesture gestureThat(bool continues) {
    return continues ? Gesture::Continues : Gesture::Begins;
}

class Session : public QObject {
    Q_OBJECT

public:
    explicit Session(Experiment experiment) : Session(SessionSnapshot{std::move(experiment)}) {}
    explicit Session(const SessionSnapshot& start);

    /// The rows in force at the cursor.
    const ExamplesPtr& rows() const { return rows_; }

    /// Whether the numbers of these rows are the ones that an edit would go by.
    bool isOn(const ExamplesPtr& shown) const {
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

    /// An intention that needs any other control is declined.
    bool allows(Control control) const { return controls().has(control); }
    const Controls& controls() const { return lab().controls; }

    void setLocked(bool locked);
    bool isLocked() const { return lab().locked; }
    bool isHeld() const { return held_; }

    const Experiment& experiment() const { return lab().now.experiment; }
    std::int64_t furthestStep() const { return lab().here().furthest; }
    bool isRacing() const { return lab().racing; }
    const FramePtr& frame() const { return frame_; } ///< Null until the first has arrived.
    const Playback& playback() const { return playback_; }
    const QUndoStack& undoStack() const { return workspace_->undoStack; }
    const Hover& hover() const { return hover_; }
    const ViewRequest& viewRequest() const { return viewRequest_; }

    /// Whether the frame on screen answers everything that has been asked.
    bool isAnswered() const {
        return !inFlight_ && !makingRows_ && !isHalted() && !playback_.isPlaying();
    }

    /// And nothing more is being found out.
    bool isAtRest() const { return isAnswered() && finder_.facts() != nullptr; }

    /// Set once an answer takes long, and after that work was stopped or memory ran out.
    const std::optional<Delay>& delay() const { return delay_; }
    bool lacksMemory() const { return delay_ && delay_->kind == Delay::Kind::OutOfMemory; }

    /// Gives up on all that was asked for and is not done. Any later intention goes on again.
    void stop();
    void resume();

    /// Lands on the step that the person sees. In the Edit menu an Edit is called `what`, and any
    /// other action has a name of its own.
    void act(const Action& action, const QString& what = {}, Gesture gesture = Gesture::Begins);
    void edit(const Edit& edit, const QString& what, Gesture gesture = Gesture::Begins) {
        act(edit, what, gesture);
    }
    void drawNewStart();
    void undo();
    void redo();

    void setRacing(bool racing);

    /// Leaves the race, and makes one of its runs, or a sweep's, the experiment.
    void openRun(Experiment run, std::int64_t step);

    void move(Move how);
    void seek(std::int64_t step, Gesture gesture = Gesture::Begins);
    void setPlaying(bool playing);
    void setSpeed(int speed);

    /// While a hand holds the weights, training waits for it.
    void setHeld(bool held);

    void setProbe(std::optional<Probe> probe);
    void setAxes(const Axes& axes);
    void changeViewRequest(const std::function<void(ViewRequest&)>& alter);
    void point(const Hover& hover);

signals:
    void presented(const neuronlab::FramePtr& frame);
    void hoverChanged();
    void racingChanged();
    void refused(const QString& why);
    void remarked(const QString& text);
    void delayChanged();
    void declined();
    void controlsChanged();

    /// A scene was borrowed, or the own work is back.
    void workspaceChanged();

    /// The experiment was changed in a way that can be undone.
    void changedFrom(const neuronlab::SessionSnapshot& before);

    /// The student has worked out the coming step.
    void practised();

private:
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

    std::shared_ptr<FrameBuilder> frameBuilder_; ///< Only the worker's thread uses it.
    Worker rowMaker_;
    Worker worker_;
};

} // namespace neuronlab
