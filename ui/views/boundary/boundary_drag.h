// Turns a drag of the boundary line into new weights.
#pragma once

#include "core/analysis/frames/frame.h"
#include "ui/plots/plot.h"

#include <QLineF>

namespace neuronlab {

/// The two points of a line that turn it, each about the other. None if it is too short.
std::vector<QPointF> handlesOf(const QLineF& line);

class LineDrag {
public:
    enum class Grip { Line, FirstHandle, SecondHandle, Nothing };

    /// What a press at `position` would take hold of. Where no line is in view, a drag fetches it.
    static std::optional<Grip> gripAt(const Frame& frame, const Plot& plot, QPointF position);

    LineDrag(FramePtr start, const Plot& plot, Grip grip, QPointF position);

    /// The edit that puts the line under the mouse, once the mouse has really moved.
    std::optional<Parameters> moveTo(QPointF position);

    /// The handles stay under the hand, while the line's ends slide along the plot's edges.
    const std::vector<QPointF>& handles() const { return handles_; }

    const Frame& start() const { return *start_; }
    bool hasMoved() const { return hasMoved_; }

private:
    FramePtr start_;
    Plot plot_;
    Grip grip_;
    QPointF pressed_;
    std::vector<QPointF> handles_;
    bool hasMoved_ = false;
};

} // namespace neuronlab
