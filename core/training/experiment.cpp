#include "core/training/experiment.h"

#include "core/base/overloaded.h"

namespace neuronlab {
namespace {

/// Whether making `later` straight after `earlier` leaves no trace of it, as in a drag.
bool overwrites(const LiveEdit& later, const LiveEdit& earlier) {
    const auto* now = std::get_if<Parameters>(&later);
    const auto* before = std::get_if<Parameters>(&earlier);
    if (now != nullptr && before != nullptr) {
        return now->first == before->first && now->values.size() == before->values.size();
    }
    return later.index() == earlier.index() && !std::holds_alternative<Activation>(later) &&
           !std::holds_alternative<Rule>(later);
}

void stamp(Experiment& experiment, std::int64_t step, const LiveEdit& edit) {
    auto& edits = experiment.edits;
    std::erase_if(edits, [&](const StampedEdit& other) { return other.step > step; });
    if (experiment.anchor && (step == 0 || step < experiment.anchor->state.step)) {
        experiment.anchor.reset();
    }
    // Overwriting an edit that the anchor includes would cost a replay of the whole run.
    const std::size_t anchored = experiment.anchor ? experiment.anchor->edits : 0;
    if (step == 0) {
        applyEdit(edit, experiment.setup.network, experiment.setup.choices);
    } else if (edits.size() > anchored && edits.back().step == step && overwrites(edit, edits.back().edit)) {
        edits.back().edit = edit;
    } else {
        edits.push_back({step, edit});
    }
}

} // namespace

Experiment experimentOn(const DatasetPtr& data) {
    return {.setup = setupOn(data)};
}

Experiment edited(Experiment experiment, std::int64_t step, const Edit& edit) {
    std::visit(Overloaded{
                   [&](const LiveEdit& live) {
                       const auto* activation = std::get_if<Activation>(&live);
                       if (activation != nullptr && needsNewStart(experiment.setup, *activation)) {
                           experiment = restarted(std::move(experiment), step);
                           experiment.anchor.reset();
                           startWith(experiment.setup, *activation);
                       } else {
                           stamp(experiment, step, live);
                       }
                   },
                   [&](const SetupEdit& change) {
                       experiment = restarted(std::move(experiment), step);
                       experiment.anchor.reset();
                       changeSetup(experiment.setup, change);
                   },
                   [&](Notation notation) { experiment.notation = notation; },
               },
               edit);
    return experiment;
}

Experiment restarted(Experiment experiment, std::int64_t step) {
    for (const auto& [when, edit] : experiment.edits) {
        if (when <= step && !std::holds_alternative<Parameters>(edit)) {
            applyEdit(edit, experiment.setup.network, experiment.setup.choices);
        }
    }
    if (!experiment.edits.empty()) {
        experiment.anchor.reset();
    }
    experiment.edits.clear();
    return experiment;
}

} // namespace neuronlab
