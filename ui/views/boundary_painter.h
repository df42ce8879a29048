// Draws the plot of the inputs: the shaded regions, the rows and the boundary between them.
#pragma once

#include "core/analysis/frame.h"
#include "ui/widgets/plot.h"

#include <QLineF>

namespace neuronlab {

/// A row's place in the plot.
struct PlottedRow {
    std::uint32_t row = 0;
    QPointF at;
    bool onSlice = true;
};

/// Every row, or an even sample where there are more than the eye can tell apart.
std::vector<PlottedRow> plottedRows(const Frame& frame, const Plot& plot);

double markerRadius(const Frame& frame);

/// The straight boundary in pixels, where there is one in view.
std::optional<QLineF> lineInPixels(const Frame& frame, const Plot& plot);

struct BoundaryScene {
    const Frame& frame;
    const Plot& plot;
    const AxisMarks& across;
    const AxisMarks& up;
    std::span<const PlottedRow> rows;
    std::span<const QPointF> handles;
    std::optional<std::uint32_t> pointedRow;
    bool followsSteps = true; ///< False when they pass too fast to see.
};

void paintBoundary(QPainter& painter, const BoundaryScene& scene);

} // namespace neuronlab
