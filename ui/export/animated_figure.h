// The pictures of an animation: a figure whose axes stay still, above a line that names the step.
#pragma once

#include "ui/export/figure_layout.h"
#include "ui/export/still_axes.h"

namespace neuronlab {

/// Whether a view changes from step to step, and needs nothing but the frame for that.
bool canAnimate(ViewKind viewKind);

class AnimatedFigure : public QObject {
public:
    /// Of the options' request it keeps what a person chose, and drops what other views asked for.
    AnimatedFigure(const FigureLayout& layout, const FigureOptions& options);

    /// Takes over what a person has set in these views, which are on screen.
    void takeAfter(std::span<View* const> views);

    const ViewRequest& viewRequest() const { return figure_.viewRequest(); }

    /// Makes room on the axes for this frame. The last frame must come first. Throws a Refusal if
    /// a view cannot draw it, as can be after an edit during the run.
    void include(const FramePtr& frame);

    QImage pictureOf(const Frame& frame, std::int64_t lastStep);

private:
    QSize pixels_;
    double scale_;
    ColourScheme colourScheme_;
    Figure figure_;
    StillAxes axes_;
};

} // namespace neuronlab
