// Draws the neuron diagram: everything but the numbers that can be edited, which are widgets.
#pragma once

#include "core/analysis/frames/frame.h"
#include "ui/views/neuron/neuron_layout.h"

class QPainter;

namespace neuronlab {

struct NeuronScene {
    const Frame& frame;
    const NeuronLayout& layout;
    std::optional<std::size_t> lit; ///< The parameter that is being pointed at.
    std::optional<double> flow;     ///< How far the values of this phase have travelled, 0 to 1.
};

void paintNeuron(QPainter& painter, const NeuronScene& scene);

} // namespace neuronlab
