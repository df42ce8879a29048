#include "core/analysis/frames/scene.h"

namespace neuronlab {

bool suits(Sight sight, const Network& network, const Examples& examples, bool racing) {
    if (racing != (sight >= Sight::Race)) {
        return sight == Sight::Weights;
    }
    const bool partsTwoClasses = network.isOneNeuron() && examples.classifies();
    switch (sight) {
    case Sight::Network:
        return !network.isOneNeuron();
    case Sight::Proof:
        return partsTwoClasses;
    case Sight::Gallery:
        return partsTwoClasses && examples.data->isTruthTable && examples.ownInputs() == 2;
    case Sight::Images:
    case Sight::Pad:
        return examples.data->table->image && examples.classifies();
    case Sight::HiddenRows:
        return network.hasHiddenLayers();
    case Sight::Confusion:
        return examples.classifies() && !examples.data->isTruthTable;
    case Sight::Practice:
        return network.isOneNeuron();
    default:
        return true;
    }
}

std::vector<Sight> usualSights(bool racing) {
    return racing ? std::vector{Sight::Race, Sight::Weights, Sight::Lanes}
                  : std::vector{Sight::Neuron, Sight::Boundary, Sight::Arithmetic};
}

} // namespace neuronlab
