#include "ui/plots/marker.h"

#include "ui/style/theme.h"

#include <QPaintEngine>
#include <QPainter>

#include <array>
#include <cmath>
#include <numbers>

namespace neuronlab {
namespace {

struct Outline {
    int corners;
    double turn;  ///< Of the first corner from straight up, in corners.
    double reach; ///< Makes the shapes look alike in size.
    bool starred = false;
};

constexpr std::array<Outline, 9> outlines{{{3, 0, 1.35},
                                           {4, 0.5, 1.25},
                                           {4, 0, 1.3},
                                           {3, 0.5, 1.35},
                                           {10, 0, 1.5, true},
                                           {3, 0.75, 1.35},
                                           {8, 0, 1.5, true},
                                           {3, 0.25, 1.35},
                                           {8, 1, 1.5, true}}};

QPolygonF polygonOf(const Outline& outline, QPointF centre, double radius) {
    QPolygonF polygon;
    for (int i = 0; i < outline.corners; ++i) {
        const double angle = 2 * std::numbers::pi * (i + outline.turn) / outline.corners;
        const double reach = radius * outline.reach * (outline.starred && i % 2 == 1 ? 0.48 : 1);
        polygon << centre + reach * QPointF(std::sin(angle), -std::cos(angle));
    }
    return polygon;
}

} // namespace

void drawMarker(QPainter& painter, const Marker& marker, QPointF centre) {
    const double line = std::max(1.2, std::min(marker.radius / 5, 2.4 * theme().zoom));
    double radius = marker.radius;
    switch (marker.style) {
    case Marker::Style::Solid:
        painter.setPen(QPen(theme().card, line * 0.7));
        painter.setBrush(marker.colour);
        break;
    case Marker::Style::Hollow:
        painter.setPen(QPen(marker.colour, line * 1.15));
        painter.setBrush(theme().card);
        radius *= 0.8;
        break;
    case Marker::Style::Line: // For a legend.
        painter.setPen(QPen(marker.colour, 2 * theme().zoom));
        painter.drawLine(centre - QPointF(radius, 0), centre + QPointF(radius, 0));
        return;
    case Marker::Style::Dashes:
        painter.setPen(QPen(marker.colour, 2 * theme().zoom, Qt::SolidLine, Qt::FlatCap));
        for (const double side : {-1.0, 1.0}) {
            painter.drawLine(centre + QPointF(0.3 * side * radius, 0),
                             centre + QPointF(1.2 * side * radius, 0));
        }
        return;
    case Marker::Style::Ring:
        painter.setPen(QPen(marker.colour, line * 0.8));
        painter.setBrush(Qt::NoBrush);
        break;
    }
    // There are as many colours as shapes, so each further round pairs them differently.
    constexpr std::size_t shapes = outlines.size() + 1;
    const std::size_t shape = (marker.shape + 3 * (marker.shape / shapes)) % shapes;
    if (shape == 0) {
        painter.drawEllipse(centre, radius, radius);
    } else {
        painter.drawPolygon(polygonOf(outlines.at(shape - 1), centre, radius));
    }
}

void drawMarkers(QPainter& painter, const Marker& marker, std::span<const QPointF> centres) {
    constexpr std::size_t few = 12;
    if (centres.size() <= few || painter.paintEngine()->type() != QPaintEngine::Raster) {
        for (const QPointF centre : centres) {
            drawMarker(painter, marker, centre);
        }
        return;
    }
    const double ratio = painter.device()->devicePixelRatio();
    const int half = static_cast<int>(marker.radius * 1.5) + 3;
    QImage sprite(QSize(2 * half, 2 * half) * ratio, QImage::Format_ARGB32_Premultiplied);
    sprite.setDevicePixelRatio(ratio);
    sprite.fill(Qt::transparent);
    {
        QPainter once(&sprite);
        once.setRenderHint(QPainter::Antialiasing);
        drawMarker(once, marker, QPointF(half, half));
    }
    for (const QPointF centre : centres) {
        painter.drawImage(centre.toPoint() - QPoint(half, half), sprite);
    }
}

void drawArrow(QPainter& painter, const QLineF& line, const QPen& pen) {
    if (!(line.length() > 0)) {
        return;
    }
    const QPointF along = (line.p2() - line.p1()) / line.length() * theme().zoom;
    const QPointF side(-along.y(), along.x());
    painter.setPen(pen);
    painter.drawLine(line.p1(), line.p2() - 8 * along);
    painter.setPen(Qt::NoPen);
    painter.setBrush(pen.color());
    painter.drawPolygon(
        QPolygonF{line.p2(), line.p2() - 11 * along + 5 * side, line.p2() - 11 * along - 5 * side});
}

} // namespace neuronlab
