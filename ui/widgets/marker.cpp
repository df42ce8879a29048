#include "ui/widgets/marker.h"

#include "ui/widgets/text.h"
#include "ui/widgets/theme.h"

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

/// On a plate that hangs from `corner`, its top right.
void drawSecondLine(QPainter& painter, QPointF corner, std::span<const LegendEntry> entries,
                    const Ink& ink) {
    const Theme& t = theme();
    const QFontMetricsF metrics(ink.font);
    QRectF plate(0, 0, 0, metrics.height());
    for (const auto& [marker, text] : entries) {
        plate.setWidth(plate.width() + t.px(22) + metrics.horizontalAdvance(text));
    }
    plate.moveTopRight(corner);
    QColor backing = t.card;
    backing.setAlpha(225);
    painter.fillRect(plate, backing);
    QPointF at(plate.left(), plate.center().y());
    for (const auto& [marker, text] : entries) {
        drawMarker(painter, marker, at + QPointF(t.px(9), 0));
        at.setX(drawText(painter, at + QPointF(t.px(18), 0), Qt::AlignLeft, text, ink).right() +
                t.px(4));
    }
}

} // namespace

void drawMarker(QPainter& painter, const Marker& marker, QPointF centre) {
    const double line = std::clamp(marker.radius / 5, 1.2, 2.4 * theme().zoom);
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
    case Marker::Style::Ring:
        painter.setPen(QPen(marker.colour, line * 0.8));
        painter.setBrush(Qt::NoBrush);
        break;
    }
    const std::size_t shape = marker.shape % (outlines.size() + 1);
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

void drawLegend(QPainter& painter, const QRectF& area, std::span<const LegendEntry> entries) {
    const Theme& t = theme();
    const Ink ink{t.font(Type::Caption), t.quiet};
    const double indent = t.px(14);
    const double gap = t.px(10);

    // The longest names are cut until all fit. Where that would leave nothing to read, the last
    // entries are only counted.
    const QFontMetricsF metrics(ink.font);
    double widest = area.width() - indent;
    const auto needed = [&] {
        double total = -gap;
        for (const auto& [marker, text] : entries) {
            total += indent + std::min(widest, metrics.horizontalAdvance(text)) + gap;
        }
        return total;
    };
    // Rings and hollow marks move to a second line before a name is cut.
    const std::span<const LegendEntry> all = entries;
    while (entries.size() > 1 && needed() > area.width() &&
           (entries.back().first.style == Marker::Style::Hollow ||
            entries.back().first.style == Marker::Style::Ring)) {
        entries = entries.first(entries.size() - 1);
    }
    if (entries.size() < all.size()) {
        drawSecondLine(painter, {area.right(), area.top() + t.px(16)}, all.subspan(entries.size()),
                       ink);
    }
    while (widest > t.px(36) && needed() > area.width()) {
        widest *= 0.9;
    }
    QPointF at(area.left(), area.top() + t.px(8));
    const bool allFit = needed() <= area.width();
    for (std::size_t i = 0; i < entries.size() && area.contains(at); ++i) {
        const auto& [marker, text] = entries[i];
        const QString rest = QString("+%1").arg(entries.size() - i);
        const double end = at.x() + indent + std::min(widest, metrics.horizontalAdvance(text));
        if (!allFit && end + gap + metrics.horizontalAdvance(rest) > area.right()) {
            drawText(painter, at, Qt::AlignLeft, rest, ink);
            break;
        }
        drawMarker(painter, marker, at + QPointF(t.px(5), 0));
        const QRectF box =
            drawText(painter, at + QPointF(indent, 0), Qt::AlignLeft, text, ink, widest);
        at.setX(box.right() + gap);
    }
}

} // namespace neuronlab
