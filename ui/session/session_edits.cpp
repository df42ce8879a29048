// The session's intentions that change the experiment, and so can be undone.
#include "core/base/refusal.h"
#include "core/data/editing/by_hand.h"
#include "core/training/restarts.h"
#include "ui/session/session.h"

#include <utility>

namespace neuronlab {
namespace {

// A view acts on the frame that it shows, which for a moment can be of the data before a change.
bool fits(const Edit& edit, const Setup& setup) {
    const auto* run = std::get_if<Parameters>(std::get_if<LiveEdit>(&edit));
    return run == nullptr || run->first + run->values.size() <= setup.network.parameters.size();
}

} // namespace

bool Session::permits(Control control) {
    if (locked_ || !allows(control)) {
        emit declined();
        return false;
    }
    return true;
}

/// Whether it may make a large table's rows anew.
bool Session::isSlow(const Edit& edit) const {
    const auto* live = std::get_if<LiveEdit>(&edit);
    const auto* setup = std::get_if<SetupEdit>(&edit);
    if (const auto* data = std::get_if<DatasetPtr>(setup)) {
        return isLarge(**data);
    }
    return isLarge(*rows_->data) && (setup != nullptr || std::get_if<RowEdit>(live) != nullptr ||
                                     std::get_if<Activation>(live) != nullptr);
}

void Session::edit(const Edit& edit, const QString& what, Gesture gesture) {
    if (!permits(controlFor(edit))) {
        return;
    }
    perform(gesture, [this, edit, what] {
        if (fits(edit, now().experiment.setup)) {
            const auto alter = [edit](Experiment experiment, std::int64_t step) {
                return edited(std::move(experiment), step, edit);
            };
            change(what, std::holds_alternative<SetupEdit>(edit), alter, isSlow(edit));
        }
    });
}

void Session::take(const Remedy& remedy) {
    if (!permits(controlFor(remedy.edit))) {
        return;
    }
    perform(Gesture::Begins, [this, remedy] {
        const auto alter = [remedy](Experiment experiment, std::int64_t step) {
            return remedied(std::move(experiment), step, remedy);
        };
        change(QString::fromStdString(remedy.label), remedy.restarts, alter, isSlow(remedy.edit));
    });
}

void Session::drawNewStart() {
    edit(Seed{experiment().setup.seed + 1}, tr("New random start"));
}

void Session::startFromZero() {
    if (permits(Control::ZeroStart)) {
        perform(Gesture::Begins, [this] { change(tr("Start from zero"), true, startedFromZero); });
    }
}

void Session::pickRow(std::uint32_t row) {
    if (row < rows_->data->rows() && permits(Control::Pick)) {
        perform(Gesture::Begins, [this, row] {
            playback_.setPlaying(false);
            const auto alter = [row](Experiment experiment, std::int64_t step) {
                return withRowPicked(std::move(experiment), step, row);
            };
            change(tr("Pick row %1").arg(row + 1), true, alter, isLarge(*rows_->data));
        });
    }
}

void Session::addInput() {
    if (permits(controlFor(rows_->data))) {
        perform(Gesture::Begins, [this] {
            const auto alter = [](Experiment experiment, std::int64_t step) {
                const DatasetPtr wider = withInputAdded(*examplesAt(experiment, step)->data);
                return edited(std::move(experiment), step, wider);
            };
            change(tr("Add an input"), true, alter, isLarge(*rows_->data));
        });
    }
}

void Session::restart() {
    if (racing_) {
        seek(0);
        return;
    }
    perform(Gesture::Begins, [this] {
        viewRequest_.probe.reset();
        change(tr("Restart"), true, restarted);
    });
}

/// `alter` is given the experiment, and the step on which its edit lands.
void Session::change(const QString& what, bool restarts, const Alteration& alter, bool slow) {
    const EditContext how{restarts, racing_, held_ || gestureHasEntry_};
    makeRows(slow, [this, what, alter, how, before = now()]() -> std::function<void()> {
        const Experiment& old = before.experiment;
        const std::int64_t step = before.run.cursor.step;
        try {
            UndoState after = withExperiment(
                before, how.racing ? alter(restarted(old, step), 0) : alter(old, step), how);
            ExamplesPtr rows = examplesAt(after.experiment, after.run.cursor.step);
            return [this, what, after = std::move(after), rows = std::move(rows)] {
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

void Session::setRates(std::vector<double> rates) {
    if (!permits(Control::LearningRate)) {
        return;
    }
    perform(Gesture::Begins, [this, rates = std::move(rates)] {
        UndoState after = now();
        after.rates = rates;
        after.race = {{openingStep}};
        pushUndoState(tr("Change the rates"), std::move(after));
    });
}

void Session::openRun(Experiment run, std::int64_t step) {
    if (!permits(Control::Others)) {
        return;
    }
    setRacing(false);
    perform(Gesture::Begins, [this, run = std::move(run), step] {
        UndoState after = now();
        after.experiment = run;
        after.experiment.notation = now().experiment.notation;
        after.run = {{step}};
        pushUndoState(tr("Open a run"), std::move(after));
    });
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
