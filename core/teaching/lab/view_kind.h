// The kinds of view: what lessons call each one, when it has something to show, and where it goes.
// A new one needs a value, a case in define(), and its class in ui/pages/view_factory.cpp.
#pragma once

#include "core/analysis/frames/frame.h"
#include "core/training/names.h"

namespace neuronlab {

/// Those that share a place are offered in this order.
enum class ViewKind {
    Network,
    Neuron,
    Biology,
    Weights,
    Proof,
    Gallery,
    Images,
    Pad,
    Boundary,
    HiddenRows,
    Rows,
    Confusion,
    Arithmetic,
    Practice,
    Error,
    Race,
    Lanes,
    Sweep,
};

/// The five places of the experiment's page, or the page where rates race.
enum class ViewPlace { Model, Answers, Rows, Arithmetic, Error, Race };

/// The room that a view wants in a lesson or a scene. Narrow is low too.
enum class ViewShape { Diagram, Square, Low, Narrow };

struct ViewDefinition {
    std::string_view name{}; ///< In lesson files, so it never changes.
    ViewPlace place{};
    ViewShape shape{};
    bool (*suits)(const Network&, const Examples&) = nullptr; ///< Null if it suits them all.
    bool alsoInRace = false;
};

constexpr ViewDefinition define(ViewKind viewKind) {
    using Place = ViewPlace;
    using enum ViewShape;
    constexpr auto isOneNeuron = [](const Network& network, const Examples&) {
        return network.isOneNeuron();
    };
    constexpr auto classifiesImages = [](const Network&, const Examples& examples) {
        return examples.data->table->image && examples.classifies();
    };
    switch (viewKind) {
    case ViewKind::Network:
        return {"network", Place::Model, Diagram,
                [](const Network& network, const Examples&) { return !network.isOneNeuron(); }};
    case ViewKind::Neuron:
        return {"neuron", Place::Model, Diagram};
    case ViewKind::Biology:
        return {"biology", Place::Model, Diagram};
    case ViewKind::Weights:
        return {.name = "weights", .place = Place::Model, .shape = Square, .alsoInRace = true};
    case ViewKind::Proof:
        return {"proof", Place::Model, Diagram,
                [](const Network& network, const Examples& examples) {
                    return network.isOneNeuron() && examples.classifies();
                }};
    case ViewKind::Gallery:
        return {"gates", Place::Model, Diagram,
                [](const Network& network, const Examples& examples) {
                    return network.isOneNeuron() && examples.classifies() &&
                           examples.data->isTruthTable && examples.ownInputs() == 2;
                }};
    case ViewKind::Images:
        return {"images", Place::Model, Diagram, classifiesImages};
    case ViewKind::Pad:
        return {"pad", Place::Answers, Square, classifiesImages};
    case ViewKind::Boundary:
        return {"boundary", Place::Answers, Square};
    case ViewKind::HiddenRows:
        return {"hidden", Place::Answers, Square,
                [](const Network& network, const Examples&) { return network.hasHiddenLayers(); }};
    case ViewKind::Rows:
        return {"rows", Place::Rows, Narrow};
    case ViewKind::Confusion:
        return {"confusion", Place::Rows, Low, [](const Network&, const Examples& examples) {
                    return examples.classifies() && !examples.data->isTruthTable;
                }};
    case ViewKind::Arithmetic:
        return {"arithmetic", Place::Arithmetic, Low};
    case ViewKind::Practice:
        return {"practice", Place::Arithmetic, Low, isOneNeuron};
    case ViewKind::Error:
        return {"error", Place::Error, Low};
    case ViewKind::Race:
        return {"race", Place::Race, Diagram};
    case ViewKind::Lanes:
        return {"lanes", Place::Race, Low};
    case ViewKind::Sweep:
        return {"sweep", Place::Race, Low};
    }
    return {};
}

constexpr auto namesOf(ViewKind /*kind*/) {
    return definedNames<ViewKind>();
}

/// Whether this view has anything to show of this model and these data.
bool suits(ViewKind viewKind, const Network& network, const Examples& examples, bool racing);

inline bool suits(ViewKind viewKind, const Frame& frame) {
    return suits(viewKind, frame.state.network, *frame.examples, frame.race.has_value());
}

std::vector<ViewKind> usualViews(bool racing);

} // namespace neuronlab
