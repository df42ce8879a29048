#include "core/teaching/lab/view_kind.h"

#include "core/analysis/frames/frame.h"
#include "core/base/refusal.h"

namespace neuronlab {

bool suits(ViewKind viewKind, const Network& network, const Examples& examples, bool racing) {
    const ViewDefinition& view = definitionOf(viewKind);
    const bool isOffered = view.alsoInRace || racing == (view.place == ViewPlace::Race);
    const auto passes = [&](ViewDefinition::Test test) {
        return test == nullptr || test(network, examples);
    };
    return isOffered && passes(view.canDraw) && passes(view.isWorthATab);
}

bool suits(ViewKind viewKind, const Frame& frame) {
    return suits(viewKind, frame.state.network, *frame.examples, frame.race.has_value());
}

void requireDrawable(ViewKind viewKind, const Network& network, const Examples& examples) {
    const ViewDefinition& view = definitionOf(viewKind);
    if (view.canDraw != nullptr && !view.canDraw(network, examples)) {
        throw Refusal(Fault::Option, view.ifItCannot.translated());
    }
}

std::vector<ViewKind> usualViews(bool racing) {
    return racing ? std::vector{ViewKind::Race, ViewKind::Weights, ViewKind::Lanes}
                  : std::vector{ViewKind::Neuron, ViewKind::Boundary, ViewKind::Arithmetic};
}

} // namespace neuronlab
