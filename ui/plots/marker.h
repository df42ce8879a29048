// The marks of rows. Classes differ in shape as well as colour, so that they read in greyscale.
#pragma once

#include <QColor>
#include <QPointF>

#include <span>

class QLineF;
class QPainter;
class QPen;

namespace neuronlab {

struct Marker {
    enum class Style { Solid, Hollow, Ring, Line, Dashes };

    std::size_t shape = 0; ///< A circle, a triangle, a square, a diamond, and so on.
    QColor colour;
    double radius = 4;
    Style style = Style::Solid;
};

void drawMarker(QPainter& painter, const Marker& marker, QPointF centre);

/// On screen it draws the marker once and copies it, which is many times faster.
void drawMarkers(QPainter& painter, const Marker& marker, std::span<const QPointF> centres);

void drawArrow(QPainter& painter, const QLineF& line, const QPen& pen);

} // namespace neuronlab
