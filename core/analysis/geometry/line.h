// The boundary of a neuron that sums: a straight line, and the way back from a line to weights.
#pragma once

#include "core/analysis/geometry/plane.h"
#include "core/model/neuron.h"

namespace neuronlab {

struct Segment {
    Point from;
    Point to;
};

/// a·x + b·y = c, in the data's own units. The neuron fires where a·x + b·y is the greater.
struct Line {
    double a = 0;
    double b = 0;
    double c = 0;

    double excess(Point point) const { return a * point.x + b * point.y - c; }
    bool exists() const { return a != 0 || b != 0; }
};

Line lineOf(const Neuron& neuron, Coding outputs, const Plane& plane, const Examples& examples);

/// The neuron's weights and then its threshold, changed so that its line runs along `segment` with
/// the firing side on the left. The weights keep their length. What changes is rounded to about
/// two digits, so that a dragged neuron can still be checked by hand.
std::vector<double> parametersAlong(Segment segment, const Neuron& neuron, Coding outputs,
                                    const Plane& plane, const Examples& examples);

/// Likewise, with the line moved through `point` by a change of the threshold alone.
std::vector<double> parametersThrough(Point point, const Neuron& neuron, Coding outputs,
                                      const Plane& plane, const Examples& examples);

} // namespace neuronlab
