#include "core/analysis/frames/scene.h"

namespace neuronlab {

bool suits(ViewKind viewKind, const Network& network, const Examples& examples, bool racing) {
    if (racing != (viewKind >= ViewKind::Race)) {
        return viewKind == ViewKind::Weights;
    }
    const bool partsTwoClasses = network.isOneNeuron() && examples.classifies();
    switch (viewKind) {
    case ViewKind::Network:
        return !network.isOneNeuron();
    case ViewKind::Proof:
        return partsTwoClasses;
    case ViewKind::Gallery:
        return partsTwoClasses && examples.data->isTruthTable && examples.ownInputs() == 2;
    case ViewKind::Images:
    case ViewKind::Pad:
        return examples.data->table->image && examples.classifies();
    case ViewKind::HiddenRows:
        return network.hasHiddenLayers();
    case ViewKind::Confusion:
        return examples.classifies() && !examples.data->isTruthTable;
    case ViewKind::Practice:
        return network.isOneNeuron();
    default:
        return true;
    }
}

std::vector<ViewKind> usualViews(bool racing) {
    return racing ? std::vector{ViewKind::Race, ViewKind::Weights, ViewKind::Lanes}
                  : std::vector{ViewKind::Neuron, ViewKind::Boundary, ViewKind::Arithmetic};
}

} // namespace neuronlab
