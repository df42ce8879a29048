// The session's intentions that change the experiment, and so can be undone.
#include "core/analysis/deed.h"
#include "core/base/refusal.h"
#include "ui/session/session.h"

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

void Session::edit(const Edit& edit, const QString& what, Gesture gesture) {
    if (!permits(controlFor(edit))) {
        return;
    }
    intend(gesture, [this, edit, what] {
        if (fits(edit, now().experiment.setup)) {
            change(what, std::holds_alternative<SetupEdit>(edit),
                   [&](Experiment experiment, std::int64_t step) {
                       return edited(std::move(experiment), step, edit);
                   });
        }
    });
}

void Session::take(const Remedy& remedy) {
    if (!permits(controlFor(remedy.edit))) {
        return;
    }
    intend(Gesture::Begins, [&] {
        change(QString::fromStdString(remedy.label), remedy.restarts,
               [&](Experiment experiment, std::int64_t step) {
                   return remedied(std::move(experiment), step, remedy);
               });
    });
}

void Session::drawNewStart() {
    edit(Seed{experiment().setup.seed + 1}, tr("New random start"));
}

void Session::startFromZero() {
    if (permits(Control::ZeroStart)) {
        intend(Gesture::Begins, [this] { change(tr("Start from zero"), true, startedFromZero); });
    }
}

void Session::pickRow(std::uint32_t row) {
    if (row < rows_->data->rows() && permits(Control::Pick)) {
        intend(Gesture::Begins, [&] {
            playback_.setPlaying(false);
            change(tr("Pick row %1").arg(row + 1), true,
                   [row](Experiment experiment, std::int64_t step) {
                       return withRowPicked(std::move(experiment), step, row);
                   });
        });
    }
}

void Session::restart() {
    if (racing_) {
        seek(0);
        return;
    }
    intend(Gesture::Begins, [this] {
        look_.probe.reset();
        change(tr("Restart"), true, restarted);
    });
}

/// `alter` is given the experiment, and the step on which its edit lands.
void Session::change(const QString& what, bool restarts,
                     const std::function<Experiment(Experiment, std::int64_t)>& alter) {
    const Experiment& old = now().experiment;
    const std::int64_t step = now().run.cursor.step;
    Experiment after;
    try {
        after = racing_ ? alter(restarted(old, step), 0) : alter(old, step);
    } catch (const Refusal& refusal) {
        if (!gestureWasRefused_) { // One message for a whole drag.
            emit refused(refusal.what());
        }
        gestureWasRefused_ = true;
        return;
    }
    become(what,
           withExperiment(now(), std::move(after), {restarts, racing_, held_ || gestureHasEntry_}));
}

void Session::become(const QString& what, Snapshot after) {
    const Keepsake before = keepsake();
    gestureHasEntry_ |= desk_->become(what, std::move(after), gestureHasEntry_);
    askAnew();
    emit changedFrom(before);
}

void Session::setRates(std::vector<double> rates) {
    if (!permits(Control::LearningRate)) {
        return;
    }
    intend(Gesture::Begins, [&] {
        Snapshot after = now();
        after.rates = std::move(rates);
        after.race = {{openingStep}};
        become(tr("Change the rates"), std::move(after));
    });
}

void Session::openRun(Experiment run, std::int64_t step) {
    if (!permits(Control::Others)) {
        return;
    }
    setRacing(false);
    intend(Gesture::Begins, [&] {
        Snapshot after = now();
        run.notation = now().experiment.notation;
        after.experiment = std::move(run);
        after.run = {{step}};
        become(tr("Open a run"), std::move(after));
    });
}

void Session::undo() {
    intend(Gesture::Begins, [this] {
        playback_.setPlaying(false);
        desk_->undoStack.undo();
        askAnew();
    });
}

void Session::redo() {
    intend(Gesture::Begins, [this] {
        playback_.setPlaying(false);
        desk_->undoStack.redo();
        askAnew();
    });
}

} // namespace neuronlab
