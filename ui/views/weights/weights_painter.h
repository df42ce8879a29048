// Draws weight space: the error, the half-planes, and the paths through them.
#pragma once

#include "core/analysis/frames/frame.h"
#include "ui/plots/plot.h"

#include <QImage>

namespace neuronlab {

/// Pale where the error is low.
QImage imageOf(const ErrorSurface& surface);

struct WeightScene {
    const Frame& frame; ///< It must have its weight picture.
    const Plot& plot;   ///< An axis runs backwards where it shows a threshold as a bias.
    const AxisMarks& across;
    const AxisMarks& up;
    const QImage& contoured;
    std::optional<std::uint32_t> pointedRow;
    bool followsSteps = true;
    bool invites = true; ///< Whether to say that the point can be dragged.
};

/// The point that can be dragged: the present weights, or a race's start.
Point handleOf(const Frame& frame);

void paintWeights(QPainter& painter, const WeightScene& scene);

} // namespace neuronlab
