#include "core/training/experiment.h"

#include "core/base/number_text.h"
#include "core/base/overloaded.h"
#include "core/data/selection.h"

#include <fmt/core.h>

namespace neuronlab {
namespace {

/// One neuron has one output: it tells two classes apart, or fits one number.
DatasetPtr forOneNeuron(const DatasetPtr& data) {
    if (data->targetColumns.size() > 1) {
        throw Refusal(Fault::Option, "One neuron has one output, so it takes one target column.");
    }
    if (data->classes.size() <= 2) {
        return data;
    }
    Selection selection = data->selection;
    selection.classes = {data->classes[0], data->classes[1]};
    Dataset two = *select(data->table, selection);
    two.notes.insert(two.notes.begin(),
                     fmt::format("One neuron tells two classes apart, so of {} the first two are "
                                 "used: {} and {}.",
                                 countText(std::ssize(data->classes), "class", "classes"),
                                 two.classes[0], two.classes[1]));
    return std::make_shared<const Dataset>(std::move(two));
}

Activation defaultActivation(const Dataset& data) {
    return data.task == Task::Classify ? Activation::Step : Activation::Linear;
}

void changeData(Setup& setup, const DatasetPtr& wanted) {
    const DatasetPtr data = forOneNeuron(wanted);
    const Dataset& old = *setup.examples->data;
    Preparation preparation = setup.examples->preparation;
    if (data->table->title != old.table->title) {
        // These were chosen for the old data. The textbook's conventions stay.
        preparation.scale.reset();
        preparation.heldOut.reset();
        setup.choices.order.reset();
        setup.choices.goal.reset();
    }
    if (data->table->sampling) {
        preparation.seed = data->table->sampling->seed;
    }
    if (data->task != old.task) {
        setup.choices.rule.reset();
        setup.choices.rate.reset();
        applyEdit(defaultActivation(*data), setup.network, setup.choices);
    }
    if (data->inputs.size() != setup.network.inputs) {
        setup.network = randomNetwork(data->inputs.size(), setup.network.layers, setup.seed);
    }
    setup.examples = prepare(data, preparation);
}

void changeSeed(Setup& setup, std::uint64_t seed) {
    Network drawn = randomNetwork(setup.network.inputs, setup.network.layers, seed);
    if (setup.choices.thresholds == Thresholds::Fixed) {
        for (const NeuronId id : drawn.neurons()) {
            drawn.parameters[drawn.thresholdIndex(id)] = setup.network.neuron(id).threshold;
        }
    }
    setup.seed = seed;
    setup.network = std::move(drawn);
}

void changeSetup(Setup& setup, const SetupEdit& edit) {
    const auto change = [&](auto part, auto value) {
        Preparation preparation = setup.examples->preparation;
        preparation.*part = value;
        if (preparation != setup.examples->preparation) {
            setup.examples = prepare(setup.examples->data, preparation);
        }
    };
    std::visit(Overloaded{
                   [&](const DatasetPtr& data) { changeData(setup, data); },
                   [&](Seed seed) { changeSeed(setup, seed.value); },
                   [&](Logic logic) { change(&Preparation::logic, logic); },
                   [&](Scale scale) { change(&Preparation::scale, scale); },
                   [&](HeldOut share) { change(&Preparation::heldOut, share.value); },
                   [&](DataSeed seed) { change(&Preparation::seed, seed.value); },
               },
               edit);
}

/// Whether making `later` straight after `earlier` leaves no trace of it, as in a drag.
bool overwrites(const LiveEdit& later, const LiveEdit& earlier) {
    const auto* now = std::get_if<Parameters>(&later);
    const auto* before = std::get_if<Parameters>(&earlier);
    if (now != nullptr && before != nullptr) {
        return now->first == before->first && now->values.size() == before->values.size();
    }
    return later.index() == earlier.index() && !std::holds_alternative<Activation>(later);
}

void stamp(Experiment& experiment, std::int64_t step, const LiveEdit& edit) {
    auto& edits = experiment.edits;
    std::erase_if(edits, [&](const StampedEdit& other) { return other.step > step; });
    if (step == 0) {
        applyEdit(edit, experiment.setup.network, experiment.setup.choices);
    } else if (!edits.empty() && edits.back().step == step && overwrites(edit, edits.back().edit)) {
        edits.back().edit = edit;
    } else {
        edits.push_back({step, edit});
    }
}

} // namespace

Experiment experimentOn(const DatasetPtr& data) {
    Setup setup{.examples = prepare(forOneNeuron(data), {})};
    setup.network = randomNetwork(setup.examples->features.size(),
                                  {{.activation = defaultActivation(*data)}}, setup.seed);
    return {.setup = std::move(setup)};
}

Experiment edited(Experiment experiment, std::int64_t step, const Edit& edit) {
    std::visit(Overloaded{
                   [&](const LiveEdit& live) { stamp(experiment, step, live); },
                   [&](const SetupEdit& change) {
                       experiment = restarted(std::move(experiment), step);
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
    experiment.edits.clear();
    return experiment;
}

} // namespace neuronlab
