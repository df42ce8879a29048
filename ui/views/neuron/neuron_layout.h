// Where each part of the neuron diagram stands.
#pragma once

#include <QPainterPath>

#include <vector>

namespace neuronlab {

struct NeuronLayout {
    struct Input {
        std::size_t index = 0;
        QRectF value;
        QRectF weight;
        QPainterPath wire;
    };

    double scale = 1;          ///< Of lengths and type, from the room there is.
    double nameWidth = 0;      ///< The room for names, left of the inputs.
    std::vector<Input> inputs; ///< As many as fit.
    QRectF sum;
    QRectF activation;
    QRectF output;
    QRectF threshold; ///< Under the activation; a bias stands under the sum.
};

struct NeuronShape {
    std::size_t inputs = 0;
    std::size_t first = 0; ///< The one at the top, where not all fit.
    bool named = false;    ///< Whether the inputs have names other than x₁, x₂, …
    bool longNumbers = false;
    bool bias = false;
};

/// How many inputs there is room for.
std::size_t inputsThatFit(const QRectF& area, const NeuronShape& shape);

NeuronLayout layOutNeuron(const QRectF& area, const NeuronShape& shape);

} // namespace neuronlab
