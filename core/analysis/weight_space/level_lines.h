// Lines of equal error on a surface.
#pragma once

#include "core/analysis/weight_space/weight_space.h"

namespace neuronlab {

struct Contour {
    double level = 0;
    std::vector<Segment> segments;
};

/// Up to `most` rising levels within the surface's range; none if it is flat. They rise as squares
/// do, which spaces a bowl's rings evenly. For counts of rows they lie between whole numbers.
std::vector<double> contourLevels(const ErrorSurface& surface, int most = 9);

/// `levels` must rise.
std::vector<Contour> contoursOf(const ErrorSurface& surface, std::span<const double> levels);

} // namespace neuronlab
