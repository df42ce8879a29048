// Draws the network diagram: everything but the numbers that can be edited, which are widgets.
#pragma once

#include "core/analysis/frames/frame.h"
#include "ui/views/network/network_layout.h"

class QPainter;

namespace neuronlab {

struct NetworkScene {
    const Frame& frame;
    const NetworkLayout& layout;
    std::optional<std::size_t> lit; ///< The parameter that is being pointed at.
    std::optional<NeuronId> hovered;
    bool followsSteps = true; ///< False when rows pass too fast for their values to be read.
};

void paintNetwork(QPainter& painter, const NetworkScene& scene);

} // namespace neuronlab
