// What a network answers over a plane of two inputs, in floats.
#pragma once

#include "core/data/examples.h"
#include "core/model/picture_kernel.h"

namespace neuronlab {

/// `count` evenly spaced values of one of the data's own inputs, as the model sees it.
struct GridAxis {
    std::size_t input = 0;
    double first = 0;
    double last = 0; ///< May be below `first`, as for a picture's lines from the top.
    std::size_t count = 1;
};

struct PictureGrid {
    GridAxis across;
    std::optional<GridAxis> up; ///< Without it the picture is one line.
    std::vector<double> held;   ///< Every input. The plotted and the derived ones are not read.
};

/// Outputs are good to about 0.0001 for each layer, times the weights that follow it.
NetworkPicture pictureOf(const Network& network, const Conventions& conventions,
                         const Examples& examples, const PictureGrid& grid,
                         Quantity quantity = Quantity::Outputs,
                         Pictured pictured = Pictured::LastLayer);

} // namespace neuronlab
