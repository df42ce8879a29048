// A network over a plane of inputs, through the fast picture kernel.
#pragma once

#include "core/analysis/geometry/contour.h"
#include "core/analysis/pictures/picture.h"

namespace neuronlab {

/// `resolution` samples each way. With one input, the two lines of a flat picture.
SampleGrid gridOver(const Plane& plane, int resolution);

/// These axes, but at the means where a slice cannot lean: that takes a first layer that sums, and
/// no derived inputs.
Axes suitedTo(const Network& network, const Examples& examples, Axes axes);

NetworkPicture pictureOver(const Plane& plane, const SampleGrid& grid, const Network& network,
                           const Conventions& conventions, const Examples& examples,
                           Quantity quantity, Pictured pictured);

} // namespace neuronlab
