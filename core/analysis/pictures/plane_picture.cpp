#include "core/analysis/pictures/plane_picture.h"

namespace neuronlab {
namespace {

GridAxis axisOver(std::size_t input, double first, double last, int count,
                  const Examples& examples) {
    const Feature& feature = examples.features[input];
    return {input, feature.scaled(first), feature.scaled(last), static_cast<std::size_t>(count)};
}

/// What the other inputs add as they lean becomes part of the plotted two's weights.
Network leaning(Network network, const Plane& plane) {
    for (NeuronId id; id.index < network.layers.front().size; ++id.index) {
        const PlaneSlope slope = plane.sumOf(network.neuron(id).weights).slope;
        network.parameters[network.weightIndex(id, plane.axes.across)] = slope.across;
        network.parameters[network.weightIndex(id, *plane.axes.up)] = slope.up;
    }
    return network;
}

} // namespace

SampleGrid gridOver(const Plane& plane, int resolution) {
    return {resolution, plane.axes.up ? resolution : 2, plane.across, plane.up};
}

Axes suitedTo(const Network& network, const Examples& examples, Axes axes) {
    if (axes.sliceAt == SliceAt::AlongRows &&
        (!examples.preparation.derived.empty() || network.layers.front().combine != Combine::Sum)) {
        axes.sliceAt = SliceAt::Means;
    }
    return axes;
}

NetworkPicture pictureOver(const Plane& plane, const SampleGrid& grid, const Network& network,
                           const Conventions& conventions, const Examples& examples,
                           Quantity quantity, Pictured pictured) {
    PictureGrid over{.across = axisOver(plane.axes.across, grid.across.low, grid.across.high,
                                        grid.width, examples),
                     .held = plane.held};
    if (plane.axes.up) {
        over.up = axisOver(*plane.axes.up, grid.up.high, grid.up.low, grid.height, examples);
    }
    if (plane.inputSlopes.empty()) {
        return pictureOf(network, conventions, examples, over, quantity, pictured);
    }
    return pictureOf(leaning(network, plane), conventions, examples, over, quantity, pictured);
}

} // namespace neuronlab
