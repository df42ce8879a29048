// Whether what a view asks for fits these rows. A view acts on the frame that it shows, which for a
// moment can be of other rows than those of the step that is wanted.
#pragma once

#include "core/analysis/frames/request.h"

namespace neuronlab {

inline bool fits(const Probe& probe, const Examples& examples) {
    return probe.row ? *probe.row < examples.data->rows()
                     : probe.inputs.size() == examples.features.size();
}

inline bool fits(const Axes& axes, const Examples& examples) {
    return std::max(axes.across, axes.up.value_or(0)) < examples.ownInputs() &&
           axes.up.has_value() == (examples.ownInputs() > 1);
}

} // namespace neuronlab
