// Fewer points for a curve that looks the same.
#pragma once

#include <QList>
#include <QPointF>

namespace neuronlab {

/// Keeps the lowest and highest point of each column, in their order.
QList<QPointF> thinned(const QList<QPointF>& points, double columnWidth);

/// Leaves out the points that a straight piece passes within `leeway` of. The xs must not fall.
QList<QPointF> straightened(const QList<QPointF>& points, double leeway);

} // namespace neuronlab
