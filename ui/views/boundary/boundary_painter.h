// Draws the plot of the inputs: the shaded regions, the rows and the boundary between them.
#pragma once

#include "ui/plots/row_marks.h"

#include <QLineF>

namespace neuronlab {

/// Every row, or an even sample where there are more than the eye can tell apart.
std::vector<PlottedRow> plottedRows(const Frame& frame, const Plot& plot);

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
    const ViewRequest& viewRequest;
    bool followsSteps = true; ///< False when they pass too fast to see.
    bool namesTheRow = false; ///< For a figure, which has no table that lights the same row.
};

void paintBoundary(QPainter& painter, const BoundaryScene& scene);

} // namespace neuronlab
