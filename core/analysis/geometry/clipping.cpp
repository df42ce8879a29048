#include "core/analysis/geometry/clipping.h"

#include <algorithm>
#include <cmath>

namespace neuronlab {
namespace {

Point crossing(const Line& line, Point from, Point to) {
    const double share = line.excess(from) / (line.excess(from) - line.excess(to));
    return {std::lerp(from.x, to.x, share), std::lerp(from.y, to.y, share)};
}

/// Moves `end` along the segment to the side that it lies beyond. False if both ends do.
bool cutAt(Point& end, Point other, double Point::* axis, Range range) {
    const double side = std::clamp(end.*axis, range.low, range.high);
    if (side == end.*axis) {
        return true;
    }
    if (side == range.low ? other.*axis < side : other.*axis > side) {
        return false;
    }
    // Measured from the other end and in halves, as this one may be near the largest number.
    const double part = (side / 2 - other.*axis / 2) / (end.*axis / 2 - other.*axis / 2);
    end = {std::lerp(other.x, end.x, part), std::lerp(other.y, end.y, part)};
    end.*axis = side;
    return true;
}

} // namespace

Polygon cornersOf(Range across, Range up) {
    return {
        {across.low, up.low}, {across.high, up.low}, {across.high, up.high}, {across.low, up.high}};
}

Polygon firingPart(const Polygon& polygon, const Line& line) {
    Polygon part;
    for (std::size_t i = 0; i < polygon.size(); ++i) {
        const Point from = polygon[i];
        const Point to = polygon[(i + 1) % polygon.size()];
        if (line.excess(from) > 0) {
            part.push_back(from);
        }
        if ((line.excess(from) > 0) != (line.excess(to) > 0)) {
            part.push_back(crossing(line, from, to));
        }
    }
    return part;
}

std::optional<Segment> visiblePart(const Line& line, Range across, Range up) {
    const auto corners = cornersOf(across, up);
    std::optional<Segment> segment;
    for (std::size_t i = 0; i < corners.size(); ++i) {
        const Point from = corners[i];
        const Point to = corners[(i + 1) % corners.size()];
        const bool leavesFiringSide = line.excess(from) > 0;
        if (leavesFiringSide != (line.excess(to) > 0)) {
            segment = segment.value_or(Segment{});
            (leavesFiringSide ? segment->from : segment->to) = crossing(line, from, to);
        }
    }
    return segment && segment->from != segment->to ? segment : std::nullopt;
}

std::optional<Segment> visiblePart(Segment segment, Range across, Range up) {
    auto& [from, to] = segment;
    const bool meets = cutAt(from, to, &Point::x, across) && cutAt(to, from, &Point::x, across) &&
                       cutAt(from, to, &Point::y, up) && cutAt(to, from, &Point::y, up);
    return meets ? std::optional(segment) : std::nullopt;
}

} // namespace neuronlab
