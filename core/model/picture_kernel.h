// A network over a grid of points, in floats and with quick activations: for pictures only.
#pragma once

#include "core/model/network.h"

namespace neuronlab {

/// One input over the grid. At column x and line y it is across[x] × up[y]; an empty list is 1.
struct GridInput {
    double factor = 1; ///< Multiplies those two, so this alone is the value of a held input.
    std::vector<double> across;
    std::vector<double> up;

    double at(std::size_t x, std::size_t y) const {
        return factor * (across.empty() ? 1 : across[x]) * (up.empty() ? 1 : up[y]);
    }
};

enum class Quantity { Outputs, Nets };
enum class Pictured { LastLayer, EveryLayer };

struct NetworkPicture {
    std::size_t width = 0;
    std::size_t height = 0;
    /// For each layer, neurons × height × width values. A layer that was not asked for has none.
    std::vector<std::vector<float>> layers;

    /// One neuron's values, line by line.
    std::span<const float> of(NeuronId id) const {
        return std::span(layers[id.layer]).subspan(id.index * width * height, width * height);
    }
};

/// Fills the layers of `picture` that have room. Every neuron must sum.
void paintGrid(const Network& network, const Conventions& conventions,
               std::span<const GridInput> inputs, Quantity quantity, NetworkPicture& picture);

} // namespace neuronlab
