#include "ui/plots/thinning.h"

#include "core/base/range.h"

#include <algorithm>
#include <cmath>
#include <limits>

namespace neuronlab {

QList<QPointF> thinned(const QList<QPointF>& points, double columnWidth) {
    QList<QPointF> kept;
    for (auto first = points.begin(); first != points.end();) {
        const double end = (std::floor(first->x() / columnWidth) + 1) * columnWidth;
        const auto last =
            std::find_if(first + 1, points.end(), [&](QPointF p) { return p.x() >= end; });
        const auto [low, high] =
            std::minmax_element(first, last, [](QPointF a, QPointF b) { return a.y() < b.y(); });
        kept << *std::min(low, high);
        if (low != high) {
            kept << *std::max(low, high);
        }
        first = last;
    }
    if (!points.isEmpty() && kept.back() != points.back()) {
        kept << points.back();
    }
    return kept;
}

QList<QPointF> straightened(const QList<QPointF>& points, double leeway) {
    QList<QPointF> kept = points.first(std::min<qsizetype>(1, points.size()));
    constexpr double steepest = std::numeric_limits<double>::infinity();
    Range slopes{-steepest, steepest}; // Of pieces from the last kept point, that pass all since.
    for (qsizetype i = 1; i < points.size(); ++i) {
        QPointF way = points[i] - kept.back();
        const bool passes = slopes.low * way.x() <= way.y() && way.y() <= slopes.high * way.x();
        if (!passes) {
            kept << points[i - 1];
            way = points[i] - kept.back();
            slopes = {-steepest, steepest};
        }
        slopes = {std::max(slopes.low, (way.y() - leeway) / way.x()),
                  std::min(slopes.high, (way.y() + leeway) / way.x())};
    }
    if (points.size() > 1) {
        kept << points.back();
    }
    return kept;
}

} // namespace neuronlab
