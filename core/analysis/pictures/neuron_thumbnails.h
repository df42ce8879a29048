// A small picture for each input and each neuron, of what it responds to.
#pragma once

#include "core/analysis/geometry/plane.h"
#include "core/model/picture_kernel.h"

namespace neuronlab {

/// Every value is from −1 to 1, with 0 where the neuron gives 0 or is undecided.
struct NeuronThumbnails {
    NetworkPicture neurons;
    std::vector<float> inputs; ///< Laid out as a layer is. Empty where there are too many to show.
    bool areWeights = false;

    std::span<const float> ofInput(std::size_t input) const {
        const std::size_t size = neurons.width * neurons.height;
        return std::span(inputs).subspan(input * size, size);
    }
};

/// Each one's output over the plane. Where the inputs are an image, each neuron's weights as that
/// image instead; for a later layer, the earlier images added up by its weights.
NeuronThumbnails thumbnailsOf(const Network& network, const Conventions& conventions,
                              const Plane& plane, const Examples& examples, int resolution);

} // namespace neuronlab
