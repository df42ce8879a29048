// Keeps the axes of a figure from moving during an animation. It is told of every frame first.
#pragma once

#include "core/analysis/frames/frame.h"

#include <QString>

#include <map>

class QWidget;

namespace neuronlab {

class CurveChart;

/// Weight space needs no help: its axes only grow, for as long as one FrameBuilder is used.
class StillAxes {
public:
    /// `figure` shows `frame`. The animation's last frame must come first.
    void include(const Frame& frame, const QWidget& figure);

    /// The frame to show in place of this one. It also has no pale curves of what lies ahead.
    FramePtr held(const Frame& frame) const;

    /// To be called once the figure shows a frame.
    void hold(const QWidget& figure) const;

private:
    struct Extent {
        double ceiling = 0;
        Range across;
        Range up;
        std::vector<QString> labels; ///< The longest takes room from the plot.
    };

    std::map<const CurveChart*, Extent> charts_;
    Range hiddenAcross_;
    Range hiddenUp_;
};

} // namespace neuronlab
