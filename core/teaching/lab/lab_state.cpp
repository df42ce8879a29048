#include "core/teaching/lab/lab_state.h"

#include "core/base/overloaded.h"
#include "core/data/editing/by_hand.h"
#include "core/teaching/lab/past_action.h"
#include "core/training/restarts.h"

#include <algorithm>

namespace neuronlab {
namespace {

Experiment withAnotherInput(Experiment experiment, std::int64_t step) {
    const DatasetPtr wider = withInputAdded(*examplesAt(experiment, step)->data);
    return edited(std::move(experiment), step, wider);
}

/// What each kind of action makes of the work.
class Effect {
public:
    Effect(const LabState& lab, bool dragging) : lab_(lab), dragging_(dragging) {}

    UndoState operator()(const Edit& edit) const {
        return with(edited(start(), step(), edit), std::holds_alternative<SetupEdit>(edit));
    }

    UndoState operator()(const Remedy& remedy) const {
        return with(remedied(start(), step(), remedy), remedy.restarts);
    }

    UndoState operator()(Restart /*action*/) const {
        if (!lab_.racing) {
            return with(restarted(start(), step()));
        }
        UndoState after = lab_.now;
        after.race.cursor = {};
        return after;
    }

    UndoState operator()(ZeroStart /*action*/) const {
        return with(startedFromZero(start(), step()));
    }

    UndoState operator()(PickRow pick) const {
        return with(withRowPicked(start(), step(), pick.row));
    }

    UndoState operator()(AddInput /*action*/) const {
        return with(withAnotherInput(start(), step()));
    }

    UndoState operator()(const Compare& compare) const {
        requireRaceable(compare.comparison, start().setup);
        return {lab_.now.experiment, lab_.now.run, compare.comparison};
    }

    UndoState operator()(const Replace& replace) const { return with(replace.experiment); }

    UndoState operator()(const OpenRun& open) const {
        UndoState after{open.run, {{open.step}}, lab_.now.comparison, lab_.now.race};
        after.experiment.isChosen = true;
        after.experiment.notation = lab_.now.experiment.notation;
        after.experiment.writing = lab_.now.experiment.writing;
        return after;
    }

private:
    Experiment start() const { return lab_.experimentInPlay(); }
    std::int64_t step() const { return lab_.racing ? 0 : lab_.now.run.cursor.step; }

    /// Where a change of the experiment leaves the run, the race and its lanes.
    UndoState with(Experiment experiment, bool restarts = true) const {
        const UndoState& before = lab_.now;
        const Experiment& old = before.experiment;
        UndoState after{std::move(experiment), before.run, before.comparison, before.race};
        const Setup& setup = after.experiment.setup;
        const bool sameSetup = setup == old.setup;
        const bool sameEdits = after.experiment.edits == old.edits;
        if (restarts || (before.run.cursor.step > 0 && !sameSetup) || (lab_.racing && !sameEdits)) {
            after.run.cursor = {};
        }
        if (!sameSetup || !sameEdits) {
            after.run.furthest = after.run.cursor.step;
            after.race = lab_.racing && dragging_
                             ? Position{before.race.cursor, before.race.cursor.step}
                             : Position{{openingStep}};
        }
        if (setup.examples->data->table->firstTitle() !=
                old.setup.examples->data->table->firstTitle() ||
            setup.network.layers != old.setup.network.layers ||
            setup.network.inputs != old.setup.network.inputs ||
            setup.examples->ownInputs() != old.setup.examples->ownInputs()) {
            after.comparison.lanes.clear(); // They were picked for another model.
        }
        return after;
    }

    const LabState& lab_;
    bool dragging_;
};

} // namespace

LabState LabState::of(const Scene& scene, Controls controls) {
    const Position there{{scene.step}};
    return {.now = scene.race ? UndoState{scene.experiment, {}, *scene.race, there}
                              : UndoState{scene.experiment, there},
            .racing = scene.race.has_value(),
            .controls = controls};
}

void LabState::arriveAt(Cursor cursor) {
    here() = {cursor, std::max(here().furthest, cursor.step)};
}

Experiment LabState::experimentInPlay() const {
    return racing ? restarted(now.experiment, now.run.cursor.step) : now.experiment;
}

std::optional<Comparison> LabState::raceInPlay() const {
    return racing ? std::optional(now.comparison) : std::nullopt;
}

bool LabState::permits(const Action& action) const {
    return std::visit(
        Overloaded{
            [this](const Edit& edit) { return permits(controlFor(edit)); },
            [this](const Remedy& remedy) {
                return std::ranges::all_of(editsOf(remedy), [this](const Edit& edit) {
                    return permits(controlFor(edit));
                });
            },
            [this](Restart) { return permits(Control::Step) || permits(Control::Play); },
            [this](ZeroStart) { return permits(Control::ZeroStart); },
            [this](PickRow) { return permits(Control::Pick); },
            [this](AddInput) { return permits(controlFor(now.experiment.setup.examples->data)); },
            [this](const Compare& compare) {
                const bool isOfRates =
                    compare.comparison.topic == Topic::Rates &&
                    std::ranges::all_of(compare.comparison.lanes, changesOnlyTheRate);
                return permits(isOfRates ? Control::LearningRate : Control::Others);
            },
            [this](const OpenRun&) { return permits(Control::Others); },
            [this](const Replace&) { return permits(Control::Others); },
        },
        action);
}

UndoState LabState::after(const Action& action, bool dragging) const {
    UndoState next = std::visit(Effect(*this, dragging), action);
    if (!controls.has(Control::Others)) {
        next.past = followedBy(now.past, {here().cursor.step, action}, dragging);
    }
    return next;
}

} // namespace neuronlab
