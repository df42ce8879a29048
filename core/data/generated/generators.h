// Tables that are computed: the truth tables of gates, and seeded points in the plane.
#pragma once

#include "core/data/generated/sampling.h"

#include <string_view>

namespace neuronlab {

/// Columns x1, x2, … and y, in counting order. `outputs` has a digit for each row: AND is "0001".
Table truthTable(std::string_view outputs);

enum class Shape { Blobs, Circles, Moons, Spiral, ThreeBlobs, Quadrants, Noisy };

Sampling defaultSampling(Shape shape);

/// Columns x1, x2 and class, the classes 0, 1, … in turn. Refuses rows or noise out of range.
Table sampledTable(Shape shape, const Sampling& sampling);

} // namespace neuronlab
