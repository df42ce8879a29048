#include "core/analysis/geometry/line.h"

#include "core/analysis/geometry/points.h"
#include "core/base/decimal.h"

#include <cmath>

namespace neuronlab {
namespace {

/// Rounded to a step of between a three-hundredth and a thirtieth of `size`.
double rounded(double value, double size) {
    return std::isnormal(size) ? roundedToPlace(value, leadingPlace(size / 30)) : value;
}

} // namespace

Line lineOf(const Neuron& neuron, Coding outputs, const Plane& plane, const Examples& examples) {
    // Dividing through by the largest parameter moves nothing, and keeps 10³⁰⁸ from overflowing.
    const double cut = cutOf(neuron.activation, outputs).net;
    const double largest = std::max({std::abs(neuron.threshold), cut, largestIn(neuron.weights)});

    if (largest == 0) {
        return {};
    }
    std::vector<double> weights(neuron.weights.begin(), neuron.weights.end());
    for (double& weight : weights) {
        weight /= largest;
    }
    const SumOnPlane sum = plane.sumOf(weights);
    const Feature& across = examples.features[plane.axes.across];
    Line line{.a = sum.slope.across / across.unit,
              .c = neuron.threshold / largest + cut / largest - sum.constant -
                   sum.slope.across * across.scaled(0)};
    if (plane.axes.up) {
        const Feature& up = examples.features[*plane.axes.up];
        line.b = sum.slope.up / up.unit;
        line.c -= sum.slope.up * up.scaled(0);
    }
    return line;
}

std::vector<double> parametersAlong(Segment segment, const Neuron& neuron, Coding outputs,
                                    const Plane& plane, const Examples& examples) {
    const std::size_t across = plane.axes.across;
    const std::optional<std::size_t> up = plane.axes.up;
    std::vector<double> weights(neuron.weights.begin(), neuron.weights.end());

    // The normal to the segment's left, for inputs as the neuron sees them.
    const double towardsAcross = (segment.from.y - segment.to.y) * examples.features[across].unit;
    const double towardsUp = up ? (segment.to.x - segment.from.x) * examples.features[*up].unit : 0;
    const double normal = std::hypot(towardsAcross, towardsUp);
    const PlaneSlope slope = plane.sumOf(weights).slope;
    const double old = std::hypot(slope.across, slope.up);
    const double length = std::isnormal(old) ? old : 1;
    if (normal > 0) {
        // Each weight is rounded by its effect over the plot: an input in thousands needs a weight
        // in thousandths.
        const double width = plane.across.span() / examples.features[across].unit;
        const double height = up ? plane.up.span() / examples.features[*up].unit : 0;
        const double newAcross = towardsAcross / normal * length;
        const double newUp = towardsUp / normal * length;
        const double effect = std::hypot(newAcross * width, newUp * height);
        weights[across] = rounded(newAcross - (slope.across - weights[across]), effect / width);
        if (up) {
            weights[*up] = rounded(newUp - (slope.up - weights[*up]), effect / height);
        }
    }
    Neuron turned = neuron;
    turned.weights = weights;
    return parametersThrough(segment.from, turned, outputs, plane, examples);
}

std::vector<double> parametersThrough(Point point, const Neuron& neuron, Coding outputs,
                                      const Plane& plane, const Examples& examples) {
    std::vector<double> inputs = plane.held;
    plane.inputsAt(point, examples, inputs);
    const double sum = respond(neuron, inputs, {}).sum;

    // How much the sum changes over a third of the plot sets how finely the threshold is kept.
    const PlaneSlope slope = plane.sumOf(neuron.weights).slope;
    const auto change = [&](double weight, std::size_t input, Range range) {
        return weight * range.span() / examples.features[input].unit / 3;
    };
    const double size = std::hypot(change(slope.across, plane.axes.across, plane.across),
                                   change(slope.up, plane.axes.up.value_or(0), plane.up));
    const double threshold = rounded(sum - cutOf(neuron.activation, outputs).net, size);

    std::vector<double> parameters(neuron.weights.begin(), neuron.weights.end());
    parameters.push_back(std::isfinite(threshold) ? threshold : neuron.threshold);
    return parameters;
}

} // namespace neuronlab
