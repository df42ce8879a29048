// The point of a hull that is nearest to the origin. Its direction has the widest margin.
#pragma once

#include "core/analysis/geometry/points.h"
#include "core/analysis/separability/deadline.h"

namespace neuronlab {

/// point = Σ weight × pointᵢ, and the weights add up to 1.
struct Mixture {
    std::vector<double> weights;
    std::vector<double> point;
};

/// On the line, plane or flat through the points, so weights may be negative. `start` is a guess.
Mixture nearestInFlat(const Points& points, std::vector<double> start);

/// In the convex hull, by Wolfe's algorithm, to about six digits of its length. If patience or
/// precision runs out first, it is some other point of the hull. Coordinates must be about 1 or
/// less.
std::vector<double> nearestInHull(const Points& points, const Deadline& deadline);

} // namespace neuronlab
