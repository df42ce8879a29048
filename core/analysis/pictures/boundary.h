// What the model answers all over a plane of inputs.
#pragma once

#include "core/analysis/geometry/line.h"
#include "core/training/settings/settings.h"

namespace neuronlab {

/// Samples on an even grid, from the plane's top left corner to its bottom right one.
struct Field {
    int width = 0;
    int height = 0;
    /// From −1 to 1: from the resting code to the firing one, or from the lowest target to the
    /// highest. With several outputs for classes, from 0 to 1: how sure the answer is.
    std::vector<float> levels;
    std::vector<std::uint16_t> classes; ///< With several outputs for classes: each answer.
};

struct Boundary {
    std::optional<Line> line;  ///< For one neuron that sums the data's own inputs and classifies.
    std::vector<Segment> edge; ///< Where the answer changes, within the plane.
    Field field;               ///< Empty where `line` says it all.

    // With one input, against it and in the target's own units:
    std::vector<Point> curve;               ///< The output.
    std::vector<std::vector<Point>> shares; ///< What each of the last hidden neurons adds to a fit.
    std::vector<Point> truth;               ///< The function that the rows were drawn from.
};

/// `resolution` is the number of samples each way; 0 leaves out the field and what is traced in it.
/// Where several numbers are fitted, `output` says which one.
Boundary boundaryOf(const Network& network, const Conventions& conventions, const Plane& plane,
                    const Examples& examples, int resolution, std::size_t output = 0);

} // namespace neuronlab
