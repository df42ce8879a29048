// The session's intentions that change the experiment, and so can be undone.
#include "core/base/overloaded.h"
#include "core/base/refusal.h"
#include "core/teaching/lab/action_checks.h"
#include "ui/session/scene_drawing.h"
#include "ui/session/session.h"

#include <utility>

namespace neuronlab {
namespace {

QString menuText(const Action& action, const QString& ofAnEdit) {
    return std::visit(Overloaded{
                          [&](const Edit&) { return ofAnEdit; },
                          [](const Remedy& remedy) { return QString::fromStdString(remedy.label); },
                          [](Restart) { return Session::tr("Restart"); },
                          [](ZeroStart) { return Session::tr("Start from zero"); },
                          [](PickRow pick) { return Session::tr("Pick row %1").arg(pick.row + 1); },
                          [](AddInput) { return Session::tr("Add an input"); },
                          [](const Compare&) { return Session::tr("Change the lanes"); },
                          [](const OpenRun&) { return Session::tr("Open a run"); },
                          [](const Replace&) { return Session::tr("Type an exercise"); },
                      },
                      action);
}

} // namespace

bool Session::accepts(bool permitted) {
    if (!permitted) {
        emit declined();
    }
    return permitted;
}

/// Whether it may make a large table's rows anew.
bool Session::isSlow(const Action& action) const {
    const auto* remedy = std::get_if<Remedy>(&action);
    const Edit* edit = remedy != nullptr ? &remedy->edit : std::get_if<Edit>(&action);
    const auto* live = std::get_if<LiveEdit>(edit);
    const auto* setup = std::get_if<SetupEdit>(edit);
    if (const auto* data = std::get_if<DatasetPtr>(setup)) {
        return isLarge(**data);
    }
    return isLarge(*rows_->data) &&
           (setup != nullptr || std::get_if<RowEdit>(live) != nullptr ||
            std::get_if<Activation>(live) != nullptr || std::holds_alternative<PickRow>(action) ||
            std::holds_alternative<AddInput>(action) || std::holds_alternative<Compare>(action));
}

void Session::onAction(const Action& action, const QString& what, Gesture gesture) {
    if (!accepts(lab().permits(action))) {
        return;
    }
    if (gesture == Gesture::Continues && !held_) {
        nudging_.start();
    }
    perform(gesture, [this, action, what] {
        if (!fits(action, lab())) {
            return;
        }
        const bool restarts = std::holds_alternative<Restart>(action);
        if (restarts && !keepsDrawing(*this)) {
            viewRequest_.probe.reset();
        }
        if (std::holds_alternative<PickRow>(action) || (restarts && isRacing())) {
            playback_.setPlaying(false);
        }
        change(action, menuText(action, what));
    });
}

void Session::drawNewStart() {
    edit(Seed{experiment().setup.seed + 1}, tr("New random start"));
}

void Session::openRun(const Experiment& run, std::int64_t step) {
    const Action action = OpenRun{run, step};
    if (lab().permits(action)) {
        setRacing(false);
    }
    act(action);
}

void Session::change(const Action& action, const QString& what) {
    const bool dragging = held_ || gestureHasEntry_;
    makeRows(
        isSlow(action), [this, action, what, dragging, before = lab()]() -> std::function<void()> {
            try {
                UndoState after = before.after(action, dragging);
                ExamplesPtr rows = examplesAt(after.experiment, after.run.cursor.step);
                return [this, action, what, after = std::move(after), rows = std::move(rows)] {
                    emit acting(action);
                    pushUndoState(what, after);
                };
            } catch (const Refusal& refusal) {
                return [this, why = QString(refusal.what())] {
                    if (!std::exchange(gestureWasRefused_, true)) { // One message for a whole drag.
                        emit refused(why);
                    }
                };
            }
        });
}

void Session::pushUndoState(const QString& what, UndoState after) {
    const SessionSnapshot before = snapshot();
    gestureHasEntry_ |= workspace_->pushUndoState(what, std::move(after), gestureHasEntry_);
    requestFrameAfresh();
    emit changedFrom(before);
}

void Session::undo() {
    perform(Gesture::Begins, [this] { retrace(true); });
}

void Session::redo() {
    perform(Gesture::Begins, [this] { retrace(false); });
}

/// The rows are made first and held, so that the undo stack finds them.
void Session::retrace(bool undoing) {
    playback_.setPlaying(false);
    const PackedUndoState* neighbour = workspace_->neighbour(undoing);
    if (neighbour == nullptr) {
        requestFrame();
        return;
    }
    makeRows(sawLargeRows_, [this, undoing, packed = *neighbour, before = now()] {
        const UndoState after = packed.unpacked(before);
        return [this, undoing, first = after.experiment.setup.examples,
                rows = examplesAt(after.experiment, after.run.cursor.step)] {
            undoing ? workspace_->undoStack.undo() : workspace_->undoStack.redo();
            requestFrameAfresh();
        };
    });
}

} // namespace neuronlab
