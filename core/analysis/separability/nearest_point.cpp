#include "core/analysis/separability/nearest_point.h"

#include <Eigen/QR>

namespace neuronlab {
namespace {

constexpr double tolerance = 1e-6;

/// The few points whose mixture is the nearest so far.
struct Corral {
    std::vector<std::size_t> members;
    Mixture mixture;
};

/// Moves towards the nearest point of the members' flat, and drops each whose weight reaches 0.
void settle(Corral& corral, const Points& points) {
    std::vector<double>& weights = corral.mixture.weights;
    while (true) {
        Points members{points.dimension};
        for (const std::size_t index : corral.members) {
            members.add(points[index]);
        }
        Mixture aim = nearestInFlat(members, weights);
        std::vector<Ranked> reaches;
        for (std::size_t i = 0; i < weights.size(); ++i) {
            if (aim.weights[i] < 0) {
                reaches.push_back({weights[i] / (weights[i] - aim.weights[i]), i});
            }
        }
        if (reaches.empty()) {
            corral.mixture = std::move(aim);
            return;
        }
        const auto [share, first] = std::ranges::min(reaches);
        for (std::size_t i = 0; i < weights.size(); ++i) {
            weights[i] = std::max(0.0, std::lerp(weights[i], aim.weights[i], share));
        }
        weights.erase(weights.begin() + static_cast<std::ptrdiff_t>(first));
        corral.members.erase(corral.members.begin() + static_cast<std::ptrdiff_t>(first));
    }
}

/// Those candidates that reach less far along `point` than it does itself, the worst first.
std::vector<Ranked> fallingShort(const Points& points, std::span<const Ranked> candidates,
                                 std::span<const double> point, std::size_t most) {
    const double enough = dot(point, point) * (1 - tolerance);
    std::vector<Ranked> found;
    for (const Ranked& candidate : candidates) {
        if (const double reach = dot(points[candidate.index], point); reach < enough) {
            found.push_back({reach, candidate.index});
        }
    }
    keepLowest(found, most);
    return found;
}

} // namespace

Mixture nearestInFlat(const Points& points, std::vector<double> start) {
    const auto count = std::ssize(start);
    const auto dimension = static_cast<Eigen::Index>(points.dimension);
    Mixture mixture{std::move(start), std::vector<double>(points.dimension)};
    const auto all = Eigen::MatrixXd::Map(points.coordinates.data(), dimension, count);
    auto weights = Eigen::VectorXd::Map(mixture.weights.data(), count);
    auto point = Eigen::VectorXd::Map(mixture.point.data(), dimension);
    weights /= weights.sum();
    point = all.lazyProduct(weights);
    const Eigen::MatrixXd edges = all.rightCols(count - 1).colwise() - all.col(0);
    if (count == 1 || edges.isZero(0)) {
        return mixture;
    }
    const Eigen::ColPivHouseholderQR<Eigen::MatrixXd> factors(edges);
    // The second pass makes the direction of a very short point accurate too.
    for (int pass = 0; pass < 2; ++pass) {
        const Eigen::VectorXd move = factors.solve(Eigen::VectorXd(point));
        point -= edges.lazyProduct(move);
        weights.tail(count - 1) -= move;
        weights(0) += move.sum();
    }
    return mixture;
}

std::vector<double> nearestInHull(const Points& points, const Deadline& deadline) {
    constexpr std::size_t mostCandidates = 1000; // Going over all points for each move is slow.
    std::vector<Ranked> all(points.size());
    for (std::size_t i = 0; i < all.size(); ++i) {
        all[i].index = i;
    }
    Corral corral{{0}, {{1}, {points[0].begin(), points[0].end()}}};
    std::vector<Ranked> candidates;
    while (!deadline.isOver()) {
        const std::vector<double> point = corral.mixture.point;
        std::vector<Ranked> worst = fallingShort(points, candidates, point, 1);
        if (worst.empty()) {
            worst = candidates = fallingShort(points, all, point, mostCandidates);
        }
        if (worst.empty()) {
            break;
        }
        corral.members.push_back(worst.front().index);
        corral.mixture.weights.push_back(0);
        settle(corral, points);
        if (!(lengthOf(corral.mixture.point) < lengthOf(point))) {
            return point; // Only rounding keeps a move from gaining.
        }
    }
    return corral.mixture.point;
}

} // namespace neuronlab
