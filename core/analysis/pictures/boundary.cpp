#include "core/analysis/pictures/boundary.h"

#include "core/analysis/geometry/clipping.h"
#include "core/analysis/pictures/plane_picture.h"
#include "core/model/forward.h"
#include "core/model/forward_rows.h"

#include <cmath>

namespace neuronlab {
namespace {

constexpr std::size_t mostShares = 32;

float bounded(double level) {
    return std::isnan(level) ? 0 : static_cast<float>(std::clamp(level, -1.0, 1.0));
}

/// Floats cannot hold every weight, and a step neuron answers the same at any scale.
Network withinFloats(Network network) {
    for (const NeuronId id : network.neurons()) {
        const Layer& layer = network.layers[id.layer];
        const auto own = std::span(network.parameters)
                             .subspan(network.weightIndex(id, 0), network.fanIn(id.layer) + 1);
        const double largest =
            std::abs(std::ranges::max(own, {}, [](double w) { return std::abs(w); }));
        if (network.outputs() == 1 && layer.activation == Activation::Step &&
            layer.combine == Combine::Sum && std::isnormal(largest)) {
            std::ranges::for_each(
                own, [by = -std::ilogb(largest)](double& w) { w = std::ldexp(w, by); });
        }
    }
    return network;
}

class Mapper {
public:
    Mapper(const Network& network, const Conventions& conventions, const Plane& plane,
           const Examples& examples, int resolution)
        : network_(network), conventions_(conventions), plane_(plane), examples_(examples),
          last_(network.layers.size() - 1), grid_(gridOver(plane, resolution)),
          field_{grid_.width, grid_.height} {}

    Field numbers(std::size_t output) {
        const NetworkPicture picture = pictured(Quantity::Outputs);
        const Feature& target = examples_.targetFeatures[output];
        const Range range{target.scaled(target.range.low), target.scaled(target.range.high)};
        fill([&, values = picture.of({last_, output})](std::size_t i) {
            return bounded(range.span() > 0 ? 2 * range.fractionOf(values[i]) - 1 : 0);
        });
        return std::move(field_);
    }

    void twoClasses(Boundary& boundary) {
        const Activation activation = network_.layers.back().activation;
        const auto cut = static_cast<float>(cutOf(activation, conventions_.outputs).output);
        const NetworkPicture picture = pictured(Quantity::Outputs);
        const std::span<const float> values = picture.of({last_, 0});
        const bool tieFires = conventions_.tie == Tie::Fire;
        fill([&](std::size_t i) {
            const float size =
                std::max(1e-6F, std::min(1.0F, std::abs(values[i] - cut) / (1 - cut)));
            return values[i] > cut || (tieFires && values[i] == cut) ? size : -size;
        });
        if (!boundary.line) {
            std::vector<std::uint16_t> fires(field_.levels.size());
            std::ranges::transform(field_.levels, fires.begin(),
                                   [](float level) { return level > 0; });
            boundary.edge = trace(fires, [&](std::size_t from, std::size_t to) {
                const double first = values[from % values.size()] - cut;
                return first / (first - (values[to % values.size()] - cut));
            });
        }
        boundary.field = std::move(field_);
    }

    void manyClasses(Boundary& boundary) {
        const NetworkPicture picture = pictured(Quantity::Nets);
        const std::size_t samples = picture.width * picture.height;
        const std::vector<float>& nets = picture.layers.back();
        std::vector<float> best(nets.begin(), nets.begin() + static_cast<std::ptrdiff_t>(samples));
        std::vector<float> second(samples, -HUGE_VALF);
        std::vector<std::uint16_t> winners(samples);
        for (std::size_t k = 1; k < network_.outputs(); ++k) {
            for (std::size_t i = 0; i < samples; ++i) {
                const float net = nets[k * samples + i];
                winners[i] = net > best[i] ? static_cast<std::uint16_t>(k) : winners[i];
                second[i] = std::max(second[i], std::min(net, best[i]));
                best[i] = std::max(best[i], net);
            }
        }
        // Close to how far the winner's share of the two leaders lies above a half.
        const bool isStep = network_.layers.back().activation == Activation::Step;
        fill([&](std::size_t i) {
            const float lead = best[i] - second[i];
            return isStep || !(lead < 1e6F) ? 1 : lead / std::sqrt(4 + lead * lead);
        });
        field_.classes = winners;
        if (!plane_.axes.up) {
            field_.classes.insert(field_.classes.end(), winners.begin(), winners.end());
        }
        boundary.edge = trace(field_.classes, [&](std::size_t from, std::size_t to) {
            const auto lead = [&](std::size_t i) -> double {
                return nets[field_.classes[from] * samples + i % samples] -
                       nets[field_.classes[to] * samples + i % samples];
            };
            return lead(from) / (lead(from) - lead(to));
        });
        boundary.field = std::move(field_);
    }

private:
    NetworkPicture pictured(Quantity quantity) const {
        return pictureOver(plane_, grid_, withinFloats(network_), conventions_, examples_, quantity,
                           Pictured::LastLayer);
    }

    /// A picture over one input has one line, which the field has twice.
    template <class Level>
    void fill(Level levelOf) {
        const std::size_t samples =
            static_cast<std::size_t>(grid_.width) * (plane_.axes.up ? grid_.height : 1);
        field_.levels.resize(static_cast<std::size_t>(grid_.width) * grid_.height);
        for (std::size_t i = 0; i < samples; ++i) {
            field_.levels[i] = levelOf(i);
        }
        std::copy_n(field_.levels.begin(), field_.levels.size() - samples,
                    field_.levels.begin() + static_cast<std::ptrdiff_t>(samples));
    }

    /// `bySlope` serves where the outputs change gently. Halving finds a jump as well.
    std::vector<Segment> trace(std::span<const std::uint16_t> regions,
                               const Crossing& bySlope) const {
        const bool jumps = std::ranges::any_of(network_.layers, [](const Layer& layer) {
            return layer.activation == Activation::Step || layer.combine != Combine::Sum;
        });
        constexpr std::size_t mostParametersToHalve = 2000;
        if (!jumps || network_.parameters.size() > mostParametersToHalve) {
            return contourOf(grid_, regions, bySlope);
        }
        std::vector<double> inputs = plane_.held;
        Pass pass;
        return contourOf(grid_, regions, [&](std::size_t from, std::size_t to) {
            const Point a = grid_.pointOf(from);
            const Point b = grid_.pointOf(to);
            Range share{0, 1};
            for (int halvings = 0; halvings < 6; ++halvings) {
                const double middle = share.middle();
                plane_.inputsAt({std::lerp(a.x, b.x, middle), std::lerp(a.y, b.y, middle)},
                                examples_, inputs);
                forward(network_, inputs, conventions_, std::nullopt, pass);
                (pass.predicted == regions[from] ? share.low : share.high) = middle;
            }
            return share.middle();
        });
    }

    const Network& network_;
    const Conventions& conventions_;
    const Plane& plane_;
    const Examples& examples_;
    std::size_t last_;
    SampleGrid grid_;
    Field field_;
};

void addCurves(Boundary& boundary, const Network& network, const Conventions& conventions,
               const Plane& plane, const Examples& examples, std::size_t output) {
    const std::size_t count = network.parameters.size() < 20000 ? 401 : 101;
    std::vector<double> xs(count);
    std::vector<double> rows;
    std::vector<double> inputs = plane.held;
    for (std::size_t i = 0; i < count; ++i) {
        xs[i] = plane.across.at(static_cast<double>(i) / static_cast<double>(count - 1));
        plane.inputsAt({xs[i], 0}, examples, inputs);
        rows.insert(rows.end(), inputs.begin(), inputs.end());
    }
    const Range drawable = plane.up.widened(1000 * plane.up.span());
    const auto curveOf = [&](auto heightAt) {
        std::vector<Point> curve;
        for (std::size_t i = 0; i < count; ++i) {
            if (const double y = heightAt(i); !std::isnan(y)) {
                curve.push_back({xs[i], std::clamp(y, drawable.low, drawable.high)});
            }
        }
        return curve;
    };
    const Feature& target = examples.targetFeatures[output];
    const LayerValues answers = forwardRows(network, rows, conventions);
    boundary.curve = curveOf(
        [&](std::size_t i) { return target.own(answers.outputs[i * answers.size + output]); });

    const Table& table = *examples.data->table;
    if (table.truth != nullptr && examples.data->targetColumns[output] == 1 &&
        table.columns.size() == 2) {
        boundary.truth =
            curveOf([&](std::size_t i) { return table.truth(std::span(xs).subspan(i, 1)); });
    }
    const std::size_t last = network.layers.size() - 1;
    if (!examples.classifies() && last > 0 && network.fanIn(last) <= mostShares) {
        const LayerValues hidden = forwardRows(network, rows, conventions, last - 1);
        const Neuron neuron = network.neuron({last, output});
        for (std::size_t k = 0; k < hidden.size; ++k) {
            boundary.shares.push_back(curveOf([&](std::size_t i) {
                return target.own(neuron.weights[k] * hidden.outputs[i * hidden.size + k]);
            }));
        }
    }
}

} // namespace

Boundary boundaryOf(const Network& network, const Conventions& conventions, const Plane& plane,
                    const Examples& examples, int resolution, std::size_t output) {
    Boundary boundary;
    const bool manyClasses = examples.classifies() && network.outputs() > 1;
    if (!plane.axes.up && !manyClasses) {
        addCurves(boundary, network, conventions, plane, examples, output);
    }
    const Neuron neuron = network.neuron();
    if (examples.classifies() && network.isOneNeuron() && neuron.combine == Combine::Sum &&
        examples.preparation.derived.empty()) {
        boundary.line = lineOf(neuron, conventions.outputs, plane, examples);
        if (const auto segment = visiblePart(*boundary.line, plane.across, plane.up)) {
            boundary.edge = {*segment};
        }
        const bool lineSaysAll = neuron.activation == Activation::Step && boundary.line->exists();
        // The shades change gently, and the line is drawn over their only edge.
        resolution = lineSaysAll ? 0 : std::min(resolution, 256);
    }
    if (resolution == 0 || !(examples.classifies() || plane.axes.up)) {
        return boundary;
    }
    Mapper mapper(network, conventions, plane, examples, resolution);
    if (!examples.classifies()) {
        boundary.field = mapper.numbers(output);
    } else if (manyClasses) {
        mapper.manyClasses(boundary);
    } else {
        mapper.twoClasses(boundary);
    }
    return boundary;
}

} // namespace neuronlab
