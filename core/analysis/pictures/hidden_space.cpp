#include "core/analysis/pictures/hidden_space.h"

#include "core/analysis/geometry/even_sample.h"
#include "core/base/decimal.h"
#include "core/model/forward_rows.h"

#include <Eigen/Core>

#include <cmath>

namespace neuronlab {
namespace {

using Rows = Eigen::Matrix<double, Eigen::Dynamic, Eigen::Dynamic, Eigen::RowMajor>;

constexpr std::size_t mostRows = 1000;

/// Takes out of `rest` the direction in which it spreads most, and gives each row's place along it.
/// Power iteration from a fixed start needs no more than that one direction, and, unlike a full
/// solver, does not flip its sign from one frame to the next.
Eigen::VectorXd takeWidest(Rows& rest) {
    Eigen::VectorXd direction = Eigen::VectorXd::LinSpaced(rest.cols(), 1, 2);
    for (int round = 0; round < 24; ++round) {
        const Eigen::VectorXd places = rest.lazyProduct(direction);
        direction = rest.transpose().lazyProduct(places).normalized();
    }
    Eigen::VectorXd places = rest.lazyProduct(direction);
    rest -= places.lazyProduct(direction.transpose());
    return places;
}

/// Round ends, so that the axes change seldom during training.
Range axisFor(const std::vector<Point>& points, double Point::* part, Range least) {
    for (const Point& point : points) {
        least.include(point.*part);
    }
    const double step = std::isnormal(least.span()) ? roundBelow(least.span() / 4) : 1;
    const Range round{std::floor(least.low / step) * step, std::ceil(least.high / step) * step};
    return round.widened(std::max(round.span() * 0.15, step / 2));
}

} // namespace

HiddenSpace hiddenSpaceOf(const Network& network, const Conventions& conventions,
                          const Examples& examples, std::size_t layer) {
    HiddenSpace space{.layer = layer};
    const std::size_t all = examples.data->rows();
    const std::size_t count = std::min(all, mostRows);
    std::vector<double> inputs;
    for (std::size_t i = 0; i < count; ++i) {
        space.rows.push_back(static_cast<std::uint32_t>(sampledPlace(i, count, all)));
        std::ranges::copy(examples.row(space.rows.back()), std::back_inserter(inputs));
    }
    LayerValues values = forwardRows(network, inputs, conventions, layer);
    for (double& value : values.outputs) {
        value = std::isnan(value) ? 0 : std::clamp(value, -1e30, 1e30);
    }
    const auto size = static_cast<Eigen::Index>(values.size);
    const auto outputs = Rows::Map(values.outputs.data(), static_cast<Eigen::Index>(count), size);

    const Neuron reader = network.neuron({layer + 1, 0});
    const Eigen::VectorXd weights = Eigen::VectorXd::Map(reader.weights.data(), size);
    const bool readByOne = layer + 2 == network.layers.size() && network.outputs() == 1 &&
                           reader.combine == Combine::Sum && weights.norm() < 1e30;
    const double cut = reader.threshold + cutOf(reader.activation, conventions.outputs).net;
    Eigen::VectorXd across = outputs.col(0);
    Eigen::VectorXd up = size > 1 ? Eigen::VectorXd(outputs.col(1)) : Eigen::VectorXd(0 * across);
    Line line{weights(0), size > 1 ? weights(1) : 0, cut};
    Range least{0, 1};
    if (size > 2) {
        Rows rest = outputs.rowwise() - outputs.colwise().mean();
        space.kind = readByOne ? HiddenSpace::Kind::AlongOutput : HiddenSpace::Kind::Principal;
        if (readByOne) {
            const Eigen::VectorXd unit = weights.normalized();
            rest -= Eigen::VectorXd(rest.lazyProduct(unit)).lazyProduct(unit.transpose());
            across = outputs.lazyProduct(weights);
            line = {1, 0, cut};
        } else {
            across = takeWidest(rest);
        }
        up = takeWidest(rest);
        least = {-1, 1};
    } else if (definitionOf(network.layers[layer].activation).isBipolar()) {
        least = {-1, 1};
    }
    for (Eigen::Index i = 0; i < across.size(); ++i) {
        space.points.push_back({across(i), up(i)});
    }
    space.across = axisFor(space.points, &Point::x, least);
    space.up = axisFor(space.points, &Point::y, size > 1 ? least : Range{-1, 1});
    if (readByOne && examples.classifies()) {
        space.line = line;
    }
    return space;
}

} // namespace neuronlab
