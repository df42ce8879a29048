// The one way from data to pixels and back, and the axes that go with it.
#pragma once

#include "core/analysis/geometry/plane.h"

#include <QPolygonF>
#include <QRectF>
#include <QString>

class QPainter;

namespace neuronlab {

struct Plot {
    QRectF area;
    Range across;
    Range up;

    QPointF pixelOf(Point point) const {
        return {area.left() + across.fractionOf(point.x) * area.width(),
                area.bottom() - up.fractionOf(point.y) * area.height()};
    }
    QPolygonF pixelsOf(std::span<const Point> points) const;
    Point pointAt(QPointF pixel) const {
        return {across.at((pixel.x() - area.left()) / area.width()),
                up.at((area.bottom() - pixel.y()) / area.height())};
    }
};

struct Tick {
    double value = 0;
    QString label;
};

/// A round distance between ticks that gives at most `most` intervals.
double tickStep(double span, double most);

/// The multiples of `step` within the range.
std::vector<Tick> ticksOf(Range range, double step);

struct AxisMarks {
    std::vector<Tick> ticks;
    QString title;
    bool grid = true;
};

/// As many round ticks as suit an axis of this length.
AxisMarks marksFor(Range range, double pixels, const QString& title);

/// The room that an upright axis needs beside the plot.
double axisWidth(const AxisMarks& up);

/// The room that a level axis needs below it.
double axisHeight();

void drawAxes(QPainter& painter, const Plot& plot, const AxisMarks& across, const AxisMarks& up);

/// The runs of a polyline that lie inside `area`. SVG has no clipping to do this.
std::vector<QPolygonF> clipped(const QPolygonF& line, const QRectF& area);

} // namespace neuronlab
