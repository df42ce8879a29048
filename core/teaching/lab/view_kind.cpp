#include "core/teaching/lab/view_kind.h"

namespace neuronlab {

bool suits(ViewKind viewKind, const Network& network, const Examples& examples, bool racing) {
    const ViewDefinition& view = definitionOf(viewKind);
    const bool isOffered = view.alsoInRace || racing == (view.place == ViewPlace::Race);
    return isOffered && (view.suits == nullptr || view.suits(network, examples));
}

std::vector<ViewKind> usualViews(bool racing) {
    return racing ? std::vector{ViewKind::Race, ViewKind::Weights, ViewKind::Lanes}
                  : std::vector{ViewKind::Neuron, ViewKind::Boundary, ViewKind::Arithmetic};
}

} // namespace neuronlab
