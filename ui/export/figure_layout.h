// Which views a figure holds, where, and how large. Each is about the size that it has on screen.
#pragma once

#include "ui/export/figure.h"

namespace neuronlab {

struct FigureLayout {
    Figure::Make make;
    QSize room;      ///< It is scaled until this just fits,
    QSize leastRoom; ///< but not down until this no longer does.

    double scaleFor(QSize pixels) const;
};

/// The network's view of one neuron is the neuron's, and the chain comes with its diagram. Throws a
/// Refusal if the view cannot draw it.
FigureLayout viewLayout(ViewKind viewKind, const Network& network, const Examples& examples);

/// The curves, boundaries and paths of a race.
FigureLayout raceLayout();

/// Two or three views. The last square one has the right side, and the others share the left.
FigureLayout overviewLayout(std::vector<ViewKind> viewKinds);

/// The model, its answers and its error.
std::vector<ViewKind> usualOverview(const Setup& setup);

} // namespace neuronlab
