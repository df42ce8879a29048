// A network over a plane of inputs, through the fast picture kernel.
#pragma once

#include "core/analysis/contour.h"
#include "core/training/picture.h"

namespace neuronlab {

/// `resolution` samples each way. With one input, the two lines of a flat picture.
Grid gridOver(const Plane& plane, int resolution);

/// A plane that leans needs a first layer that sums, and no derived inputs.
NetworkPicture pictureOver(const Plane& plane, const Grid& grid, const Network& network,
                           const Conventions& conventions, const Examples& examples,
                           Quantity quantity, Pictured pictured);

} // namespace neuronlab
