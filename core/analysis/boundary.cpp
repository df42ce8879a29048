#include "core/analysis/boundary.h"

#include <array>
#include <cmath>

namespace neuronlab {
namespace {

/// The neuron's answer anywhere in the plane.
class Sampler {
public:
    Sampler(const Network& network, const Conventions& conventions, const Plane& plane,
            const Examples& examples)
        : neuron_(network.neuron()), conventions_(conventions), plane_(plane), examples_(examples),
          inputs_(plane.held) {
        if (neuron_.combine == Combine::Sum && inputs_.size() > 2) {
            foldHeldInputs();
        }
    }

    Response at(Point point) {
        if (weights_.empty()) {
            plane_.inputsAt(point, examples_, inputs_);
            return respond(neuron_, inputs_, conventions_);
        }
        const std::array plotted{examples_.features[plane_.axes.across].scaled(point.x),
                                 examples_.features[*plane_.axes.up].scaled(point.y)};
        return respond(neuron_, plotted, conventions_);
    }

    float levelAt(Point point) {
        const Response response = at(point);
        if (!examples_.classifies()) {
            const Range targets = examples_.targetRange;
            return bounded(targets.span() > 0 ? 2 * targets.fractionOf(response.output) - 1 : 0);
        }
        const double cut = cutOf(neuron_.activation, conventions_.outputs).output;
        const float size = bounded(std::abs(response.output - cut) / (1 - cut));
        return std::max(size, 1e-6F) * (response.fires ? 1.0F : -1.0F);
    }

private:
    static float bounded(double level) {
        return std::isnan(level) ? 0 : static_cast<float>(std::clamp(level, -1.0, 1.0));
    }

    /// On the plane a sum depends on two inputs, so a sample need not visit thousands of them.
    void foldHeldInputs() {
        const SumOnPlane sum = plane_.sumOf(neuron_.weights);
        weights_ = {sum.lean.across, sum.lean.up};
        neuron_.threshold -= sum.constant;
        neuron_.weights = weights_;
    }

    Neuron neuron_;
    const Conventions& conventions_;
    const Plane& plane_;
    const Examples& examples_;
    std::vector<double> inputs_;
    std::vector<double> weights_;
};

Point gridPoint(const Field& field, const Plane& plane, int column, int row) {
    return {plane.across.at(column / (field.width - 1.0)),
            plane.up.at(1 - row / (field.height - 1.0))};
}

Field fieldOf(Sampler& sampler, const Plane& plane, int resolution) {
    Field field{resolution, plane.axes.up ? resolution : 2, {}};
    field.levels.reserve(static_cast<std::size_t>(field.width) * field.height);
    for (int row = 0; row < field.height; ++row) {
        for (int column = 0; column < field.width; ++column) {
            field.levels.push_back(sampler.levelAt(gridPoint(field, plane, column, row)));
        }
    }
    return field;
}

/// Where the answer changes between two points. Halving finds a jump as well as a slope.
Point changeBetween(Sampler& sampler, Point from, Point to) {
    const bool first = sampler.at(from).fires;
    for (int halvings = 0; halvings < 8; ++halvings) {
        const Point middle{(from.x + to.x) / 2, (from.y + to.y) / 2};
        (sampler.at(middle).fires == first ? from : to) = middle;
    }
    return from;
}

/// Marching squares.
std::vector<Segment> contourOf(const Field& field, Sampler& sampler, const Plane& plane) {
    constexpr std::array<std::array<int, 2>, 5> around{{{0, 0}, {1, 0}, {1, 1}, {0, 1}, {0, 0}}};
    std::vector<Segment> contour;
    for (int row = 0; row + 1 < field.height; ++row) {
        for (int column = 0; column + 1 < field.width; ++column) {
            const auto fires = [&](std::size_t k) {
                return field.levels[(row + around[k][1]) * field.width + column + around[k][0]] > 0;
            };
            const auto corner = [&](std::size_t k) {
                return gridPoint(field, plane, column + around[k][0], row + around[k][1]);
            };
            std::optional<Point> start;
            for (std::size_t k = 0; k + 1 < around.size(); ++k) {
                if (fires(k) == fires(k + 1)) {
                    continue;
                }
                const Point change = changeBetween(sampler, corner(k), corner(k + 1));
                if (start) {
                    contour.push_back({*start, change});
                }
                start = start ? std::nullopt : std::optional(change);
            }
        }
    }
    return contour;
}

std::vector<Point> curveOf(Sampler& sampler, const Plane& plane) {
    constexpr int pieces = 600;
    const Range drawable = plane.up.widened(1000 * plane.up.span());
    std::vector<Point> curve;
    for (int i = 0; i <= pieces; ++i) {
        const double x = plane.across.at(static_cast<double>(i) / pieces);
        if (const double y = sampler.at({x, 0}).output; !std::isnan(y)) {
            curve.push_back({x, std::clamp(y, drawable.low, drawable.high)});
        }
    }
    return curve;
}

} // namespace

Boundary boundaryOf(const Network& network, const Conventions& conventions, const Plane& plane,
                    const Examples& examples, int resolution) {
    const Neuron neuron = network.neuron();
    Sampler sampler(network, conventions, plane, examples);
    Boundary boundary;
    if (!plane.axes.up) {
        boundary.curve = curveOf(sampler, plane);
    }
    if (examples.classifies() && neuron.combine == Combine::Sum) {
        boundary.line = lineOf(neuron, conventions.outputs, plane, examples);
        if (const auto segment = visiblePart(*boundary.line, plane)) {
            boundary.edge = {*segment};
        }
        if (resolution > 0 && (neuron.activation != Activation::Step || !boundary.line->exists())) {
            // The shades change gently, and the line is drawn over their only edge.
            boundary.field = fieldOf(sampler, plane, std::min(resolution, 256));
        }
    } else if (resolution > 0 && (examples.classifies() || plane.axes.up)) {
        boundary.field = fieldOf(sampler, plane, resolution);
        if (examples.classifies()) {
            boundary.edge = contourOf(boundary.field, sampler, plane);
        }
    }
    return boundary;
}

} // namespace neuronlab
