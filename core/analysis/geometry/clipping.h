// What is left of a shape on one side of a line, or within a rectangle.
#pragma once

#include "core/analysis/geometry/line.h"

namespace neuronlab {

using Polygon = std::vector<Point>;

/// Anticlockwise.
Polygon cornersOf(Range across, Range up);

/// The part of a convex polygon that fires; empty if no part does.
Polygon firingPart(const Polygon& polygon, const Line& line);

inline Polygon firingRegion(const Line& line, Range across, Range up) {
    return firingPart(cornersOf(across, up), line);
}

/// The part of the line within a rectangle, with the firing side on its left.
std::optional<Segment> visiblePart(const Line& line, Range across, Range up);

/// The part of a segment within a rectangle. An end that lies inside stays exactly as it is, and
/// one may lie as far away as numbers go.
std::optional<Segment> visiblePart(Segment segment, Range across, Range up);

} // namespace neuronlab
