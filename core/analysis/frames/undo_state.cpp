#include "core/analysis/frames/undo_state.h"

namespace neuronlab {

UndoState withExperiment(const UndoState& before, Experiment experiment, EditContext how) {
    const Experiment& old = before.experiment;
    UndoState after{std::move(experiment), before.run, before.rates, before.race};
    const Setup& setup = after.experiment.setup;
    const bool sameSetup = setup == old.setup;
    const bool sameEdits = after.experiment.edits == old.edits;
    if (how.restarts || (before.run.cursor.step > 0 && !sameSetup) || (how.racing && !sameEdits)) {
        after.run.cursor = {};
    }
    if (!sameSetup || !sameEdits) {
        after.run.furthest = after.run.cursor.step;
        after.race = how.racing && how.dragging
                         ? Position{before.race.cursor, before.race.cursor.step}
                         : Position{{openingStep}};
    }
    if (setup.examples->data->table->firstTitle() !=
            old.setup.examples->data->table->firstTitle() ||
        setup.network.layers != old.setup.network.layers) {
        after.rates.clear(); // They were picked for another model.
    }
    return after;
}

} // namespace neuronlab
