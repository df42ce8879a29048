// Many rows through a network at once, with the same bits as forward() gives for each.
#pragma once

#include "core/model/network.h"

namespace neuronlab {

struct LayerValues {
    std::size_t size = 0;     ///< The layer's neurons.
    std::vector<double> nets; ///< rows × size
    std::vector<double> outputs;
    std::vector<std::uint32_t> predicted; ///< Each row's class, if this is the last layer.
};

/// `inputs` is rows × network.inputs, as Examples::inputs is. Gives `layer`, or else the last one.
LayerValues forwardRows(const Network& network, std::span<const double> inputs,
                        const Conventions& conventions,
                        std::optional<std::size_t> layer = std::nullopt);

} // namespace neuronlab
