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

/// Whether a row's number means the same row in both.
inline bool haveSameRows(const Examples& a, const Examples& b) {
    return a.origin == b.origin && a.data->rows() == b.data->rows();
}

/// Drops from the request whatever was about the rows `before`, if there were any.
inline void followRows(ViewRequest& viewRequest, const Examples* before, const Examples& rows) {
    const bool sameInputs =
        before != nullptr && before->data->isHandExercise() == rows.data->isHandExercise() &&
        std::ranges::equal(before->data->inputs, rows.data->inputs, {}, &Input::name, &Input::name);
    if (!sameInputs) {
        viewRequest.axes = defaultAxes(rows);
    }
    if (before == nullptr || !haveSameRows(*before, rows)) {
        viewRequest.probe.reset();
    }
}

} // namespace neuronlab
