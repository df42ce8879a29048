// Where each neuron and wire of the network diagram stands.
#pragma once

#include "core/model/network.h"

#include <QPolygonF>
#include <QRectF>

namespace neuronlab {

struct NetworkLayout {
    struct Tile {
        std::size_t index = 0; ///< Within its column.
        QRectF picture;
        QRectF threshold; ///< Empty where there is no room for the number.
    };

    /// The inputs, then each layer. A column shows as many as fit, and scrolls.
    struct Column {
        double x = 0;
        std::size_t size = 0;
        std::vector<Tile> tiles;
    };

    struct Wire {
        std::size_t parameter = 0;
        std::size_t layer = 0;
        QPolygonF path;
        QRectF weight; ///< Empty where there is no room for the number.
    };

    double scale = 1;
    double gap = 0; ///< From one column to the next.
    QRectF area;
    std::vector<Column> columns;
    std::vector<Wire> wires;

    std::optional<NeuronId> neuronAt(QPointF position) const;
    const Wire* wireAt(QPointF position) const;
};

struct NetworkRoom {
    QRectF area;
    double scale = 1;
    double inputNames = 0; ///< The width left of the inputs.
    bool inputsAreImage = false;
    bool formulas = false; ///< Whether each neuron needs a line above it.
};

/// `firsts` holds each column's top neuron. It is corrected where it is out of range.
NetworkLayout layOutNetwork(const Network& network, const NetworkRoom& room,
                            std::vector<std::size_t>& firsts);

} // namespace neuronlab
