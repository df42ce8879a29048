#include "core/analysis/pictures/neuron_thumbnails.h"

#include "core/analysis/pictures/plane_picture.h"

#include <cmath>

namespace neuronlab {
namespace {

constexpr std::size_t mostInputThumbnails = 100;

/// Divides by the largest size among them, if that is above `least`.
void normalise(std::span<float> values, float least) {
    float largest = least;
    for (float& value : values) {
        value = std::isfinite(value) ? value : 0;
        largest = std::max(largest, std::abs(value));
    }
    for (float& value : values) {
        value /= largest;
    }
}

void normaliseEach(std::vector<float>& pictures, std::size_t size, float least) {
    for (std::size_t first = 0; first < pictures.size(); first += size) {
        normalise(std::span(pictures).subspan(first, size), least);
    }
}

NeuronThumbnails weightImages(const Network& network, const Examples& examples,
                              const ImageFormat& image) {
    const std::size_t size = image.width * image.height;
    NeuronThumbnails thumbnails{.neurons = {image.width, image.height}, .areWeights = true};
    auto& layers = thumbnails.neurons.layers;
    for (const NeuronId id : network.neurons()) {
        if (id.index == 0) {
            layers.emplace_back(network.layers[id.layer].size * size);
        }
        const auto own = std::span(layers.back()).subspan(id.index * size, size);
        const std::span<const double> weights = network.neuron(id).weights;
        for (std::size_t k = 0; k < weights.size(); ++k) {
            const auto weight = static_cast<float>(std::clamp(weights[k], -1e9, 1e9));
            if (id.layer > 0) {
                std::ranges::transform(
                    own, thumbnails.neurons.of({id.layer - 1, k}), own.begin(),
                    [weight](float sum, float value) { return sum + weight * value; });
            } else if (k < examples.ownInputs() && examples.data->inputs[k].column < size) {
                own[examples.data->inputs[k].column] = weight;
            }
        }
    }
    for (auto& layer : layers) {
        normaliseEach(layer, size, 1e-30F);
    }
    return thumbnails;
}

} // namespace

NeuronThumbnails thumbnailsOf(const Network& network, const Conventions& conventions,
                              const Plane& plane, const Examples& examples, int resolution) {
    if (const auto& image = examples.data->table->image) {
        return weightImages(network, examples, *image);
    }
    const SampleGrid grid = gridOver(plane, resolution);
    NeuronThumbnails thumbnails{pictureOver(plane, grid, network, conventions, examples,
                                            Quantity::Outputs, Pictured::EveryLayer)};
    const std::size_t size = thumbnails.neurons.width * thumbnails.neurons.height;
    for (std::size_t layer = 0; layer < network.layers.size(); ++layer) {
        const Activation activation = network.layers[layer].activation;
        std::vector<float>& pictures = thumbnails.neurons.layers[layer];
        const ActivationDefinition& definition = definitionOf(activation);
        const double lowest =
            activation == Activation::Step ? conventions.code(false) : definition.lowest;
        if (lowest == 0 && definition.highest == 1) {
            std::ranges::for_each(pictures, [](float& value) { value = 2 * value - 1; });
        }
        normaliseEach(pictures, size, 1);
    }
    if (network.inputs <= mostInputThumbnails) {
        thumbnails.inputs.resize(network.inputs * size);
        std::vector<double> inputs = plane.held;
        for (std::size_t i = 0; i < size; ++i) {
            plane.inputsAt(grid.pointOf(i), examples, inputs);
            for (std::size_t input = 0; input < inputs.size(); ++input) {
                thumbnails.inputs[input * size + i] =
                    static_cast<float>(std::clamp(inputs[input], -1e30, 1e30));
            }
        }
        normaliseEach(thumbnails.inputs, size, 1);
    }
    return thumbnails;
}

} // namespace neuronlab
