#include "ui/plots/plot.h"

#include "core/analysis/geometry/clipping.h"
#include "core/base/decimal.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"

#include <QFontMetricsF>
#include <QPainter>

#include <cmath>

namespace neuronlab {
namespace {

/// Qt shares a tall, translucent fill out among threads, and waking them takes far longer than the
/// filling. A thin line within a rectangular clip is the one kind that it draws directly.
void drawUpright(QPainter& painter, const QRectF& area, double x, const QColor& colour) {
    const double middle = std::floor(x) + 0.5;
    painter.save();
    painter.setClipRect(area.toAlignedRect().adjusted(-1, 0, 1, 0), Qt::IntersectClip);
    painter.setPen(QPen(colour, 1, Qt::SolidLine, Qt::FlatCap));
    painter.drawLine(QLineF(middle, area.top(), middle, area.bottom()));
    painter.restore();
}

} // namespace

QPolygonF Plot::pixelsOf(std::span<const Point> points) const {
    QPolygonF pixels;
    for (const Point point : points) {
        pixels << pixelOf(point);
    }
    return pixels;
}

double tickStep(double span, double most) {
    const double least = span / std::max(1.0, most);
    if (!std::isnormal(least)) {
        return 1;
    }
    const double below = roundBelow(least);
    return below >= least * (1 - 1e-9) ? below : roundBelow(below * 2.6);
}

std::vector<Tick> ticksOf(Range range, double step) {
    constexpr std::size_t most = 50;
    const double first = std::ceil(range.low / step - 1e-9);
    std::vector<Tick> ticks;
    while (ticks.size() < most) {
        const double value = (first + static_cast<double>(ticks.size())) * step;
        if (!(value <= range.high + step * 1e-9)) {
            break;
        }
        // One axis does not mix 8000000 with 1×10⁷.
        const bool inMillions = range.high >= 1e7 && value != 0 && std::abs(value) < 1e7;
        ticks.push_back(
            {value, inMillions ? shownNumber(value / 1e6, 10) + "×10⁶" : shownNumber(value, 10)});
    }
    return ticks;
}

AxisMarks marksFor(Range range, double pixels, const QString& title) {
    const double apart = std::max(std::abs(range.low), std::abs(range.high)) >= 1e4 ? 70 : 46;
    return {ticksOf(range, tickStep(range.span(), pixels / theme().px(apart))), title};
}

double axisWidth(const AxisMarks& up) {
    const QFontMetricsF metrics(theme().font(Type::Caption));
    double widest = theme().px(14);
    for (const Tick& tick : up.ticks) {
        widest = std::max(widest, metrics.horizontalAdvance(tick.label));
    }
    return std::ceil(widest) + theme().px(up.title.isEmpty() ? 8 : 28);
}

double axisHeight() {
    return theme().px(38);
}

void drawAxes(QPainter& painter, const Plot& plot, const AxisMarks& across, const AxisMarks& up) {
    const Theme& t = theme();
    const TextStyle ink{t.font(Type::Caption), t.quiet};
    const QRectF& area = plot.area;
    QColor grid = t.quiet;
    grid.setAlpha(36); // So that it shows over any shading.
    const auto level = [&](double y, const QColor& colour) {
        painter.fillRect(QRectF(area.left(), std::floor(y), area.width(), 1), colour);
    };
    for (const Tick& tick : across.ticks) {
        const double x = plot.pixelOf({tick.value, 0}).x();
        if (across.grid) {
            drawUpright(painter, area, x, grid);
        }
        painter.fillRect(QRectF(std::floor(x), area.bottom(), 1, t.px(4)), t.faint);
        drawText(painter, {x, area.bottom() + t.px(5)}, Qt::AlignTop, tick.label, ink);
    }
    for (const Tick& tick : up.ticks) {
        const double y = plot.pixelOf({0, tick.value}).y();
        if (up.grid) {
            level(y, grid);
        }
        drawText(painter, {area.left() - t.px(7), y}, Qt::AlignRight, tick.label, ink);
    }
    level(area.bottom(), t.faint);
    drawText(painter, {area.center().x(), area.bottom() + t.px(21)}, Qt::AlignTop, across.title,
             ink, area.width());
    painter.save();
    painter.translate(area.left() - axisWidth(up), area.center().y());
    painter.rotate(-90);
    drawText(painter, {0, 0}, Qt::AlignTop, up.title, ink, area.height() + t.px(20));
    painter.restore();
}

std::vector<QPolygonF> clipped(const QPolygonF& line, const QRectF& area) {
    std::vector<QPolygonF> runs;
    bool open = false;
    for (qsizetype i = 1; i < line.size(); ++i) {
        const Point to{line[i].x(), line[i].y()};
        const std::optional<Segment> inside =
            visiblePart(Segment{{line[i - 1].x(), line[i - 1].y()}, to},
                        {area.left(), area.right()}, {area.top(), area.bottom()});
        if (inside) {
            if (!open) {
                runs.push_back({QPointF(inside->from.x, inside->from.y)});
            }
            runs.back() << QPointF(inside->to.x, inside->to.y);
        }
        open = inside && inside->to == to;
    }
    return runs;
}

} // namespace neuronlab
