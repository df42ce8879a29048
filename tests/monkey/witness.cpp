#include "tests/monkey/witness.h"

#include "ui/lessons/tutor.h"
#include "ui/presenting/presenter.h"
#include "ui/presenting/scene_store.h"
#include "ui/views/sweep/sweep_view.h"
#include "ui/widgets/slider.h"

namespace neuronlab {

Witness::Witness(Seat& seat)
    : QObject(&seat.window()), session_(seat.session()), diary_(seat.diary), before_(now()) {
    const Tutor& tutor = seat.window().tutor();
    connect(&tutor, &Tutor::turned, this, [this, &tutor] {
        if (tutor.isTeaching()) {
            diary_.saw("lesson page");
        }
    });
    connect(&tutor, &Tutor::advanced, this, [this, &tutor] {
        if (tutor.isTeaching() && !tutor.page().goals.empty() && tutor.attempt().isDone()) {
            diary_.saw("lesson page solved");
        }
    });
    const auto* presenter = seat.window().findChild<Presenter*>();
    connect(presenter, &Presenter::changed, this, [this, presenter] {
        if (presenter->isOn()) {
            diary_.saw("scene presented");
        }
    });
    connect(&presenter->scenes(), &SceneStore::added, this, [this] { diary_.saw("scene added"); });
    connect(&session_, &Session::refused, this, [this] { diary_.saw("edit refused"); });
    connect(&session_, &Session::practised, this, [this] { diary_.saw("step practised"); });
    for (Slider* slider : seat.window().findChildren<Slider*>()) {
        if (called({"Timeline"})(slider)) {
            connect(slider, &Slider::moved, this, [this] { diary_.saw("scrub"); });
        }
    }
    const auto followSweeps = [this] {
        for (const SweepView* view : parent()->findChildren<SweepView*>()) {
            connect(&view->sweeper(), &Sweeper::advanced, this, [this, view] {
                if (!view->sweeper().summaries().empty()) {
                    diary_.saw("sweep advanced");
                }
            });
        }
    };
    connect(&session_, &Session::racingChanged, this, followSweeps, Qt::SingleShotConnection);
}

Witness::Seen Witness::now() const {
    const QUndoStack& stack = session_.undoStack();
    return {session_.experiment(), &stack, stack.index(), stack.count(),
            session_.playback().isPlaying()};
}

void Witness::observe() {
    const Seen was = std::exchange(before_, now());
    const Seen& is = before_;
    if (was.experiment == is.experiment) {
        return;
    }
    const Setup& old = was.experiment.setup;
    const Setup& setup = is.experiment.setup;
    if (is.experiment.savedCheckpoint != nullptr && is.entries == 0 && !session_.isBorrowed()) {
        diary_.saw("experiment opened");
    }
    if (was.stack != is.stack || is.entries == 0) {
        return;
    }
    if (is.undoable < was.undoable && is.undoable < is.entries) {
        diary_.saw("undo");
        return;
    }
    diary_.saw(was.playing && is.playing ? "edit while playing" : "edit while paused");
    if (old.examples->origin != setup.examples->origin) {
        diary_.saw("data changed");
    } else if (old.network.parameters.size() != setup.network.parameters.size()) {
        diary_.saw("shape changed");
    }
}

} // namespace neuronlab
