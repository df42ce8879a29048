#include "core/model/network.h"

#include "core/base/random.h"

namespace neuronlab {

std::size_t Network::weightIndex(NeuronId id, std::size_t input) const {
    std::size_t before = 0;
    for (std::size_t layer = 0; layer < id.layer; ++layer) {
        before += layers[layer].size * (fanIn(layer) + 1);
    }
    return before + id.index * (fanIn(id.layer) + 1) + input;
}

Neuron Network::neuron(NeuronId id) const {
    const std::size_t first = weightIndex(id, 0);
    const std::size_t count = fanIn(id.layer);
    return {std::span(parameters).subspan(first, count), parameters[first + count],
            layers[id.layer].combine, layers[id.layer].activation};
}

std::vector<NeuronId> Network::neurons() const {
    std::vector<NeuronId> all;
    for (std::size_t layer = 0; layer < layers.size(); ++layer) {
        for (std::size_t index = 0; index < layers[layer].size; ++index) {
            all.push_back({layer, index});
        }
    }
    return all;
}

Network randomNetwork(std::size_t inputs, std::vector<Layer> layers, std::uint64_t seed) {
    // Picked so that the default seed opens AND with its line in view and its first row wrong.
    constexpr std::uint64_t draw = 27;
    Random random(seed, Stream::Weights, draw);
    Network network{inputs, std::move(layers), {}};
    for (const NeuronId id : network.neurons()) {
        // ±0.1 to ±0.5, and a tenth of that where many terms add up.
        const double parts = network.fanIn(id.layer) <= 8 ? 10 : 100;
        for (std::size_t i = 0; i <= network.fanIn(id.layer); ++i) {
            const double pick = random.below(10);
            network.parameters.push_back((pick < 5 ? pick - 5 : pick - 4) / parts);
        }
    }
    return network;
}

} // namespace neuronlab
