// What the model answers all over a plane of inputs.
#pragma once

#include "core/analysis/line.h"
#include "core/training/settings.h"

namespace neuronlab {

/// Samples on an even grid, from the plane's top left corner to its bottom right one.
struct Field {
    int width = 0;
    int height = 0;
    /// From −1 to 1: from the resting code to the firing one, or from the lowest target to the
    /// highest.
    std::vector<float> levels;
};

struct Boundary {
    std::optional<Line> line;  ///< For a neuron that sums and classifies.
    std::vector<Segment> edge; ///< Where the answer changes, within the plane.
    Field field;               ///< Empty where `line` says it all.
    std::vector<Point> curve;  ///< With one input: the output against it.
};

/// `resolution` is the number of samples each way; 0 leaves out what a line can stand in for.
Boundary boundaryOf(const Network& network, const Conventions& conventions, const Plane& plane,
                    const Examples& examples, int resolution);

} // namespace neuronlab
