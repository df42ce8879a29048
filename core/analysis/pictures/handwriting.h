// From strokes of a pen to the inputs of a model that reads small images.
#pragma once

#include "core/analysis/geometry/plane.h"

namespace neuronlab {

/// In any units, with y running down.
using Stroke = std::vector<Point>;

/// Prepared as the digits were: centred, as tall as the image, in a broad pen, and each pixel the
/// share of its square that is inked. The inputs are as the model sees them.
std::vector<double> inputsOfStrokes(std::span<const Stroke> strokes, const Examples& examples);

/// The other way: each pixel's ink, from 0 to 1, line by line.
std::vector<double> inkOf(std::span<const double> inputs, const Examples& examples);

} // namespace neuronlab
