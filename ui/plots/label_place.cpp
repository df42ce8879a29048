#include "ui/plots/label_place.h"

#include "core/analysis/geometry/clipping.h"

#include <algorithm>
#include <array>

namespace neuronlab {

bool crosses(const QLineF& line, const QRectF& box) {
    return visiblePart(Segment{{line.x1(), line.y1()}, {line.x2(), line.y2()}},
                       {box.left(), box.right()}, {box.top(), box.bottom()})
        .has_value();
}

QRectF clearestPlace(const QRectF& around, QSizeF size, const QList<QLineF>& lines,
                     const QRectF& within) {
    const auto boxTowards = [&](QPointF way) {
        QRectF box({}, size);
        box.moveCenter(around.center() + QPointF(way.x() * (around.width() + size.width()),
                                                 way.y() * (around.height() + size.height())) /
                                             2);
        return box;
    };
    const auto cost = [&](QPointF way) {
        const QRectF box = boxTowards(way);
        const auto isCovered = [&](const QLineF& line) { return crosses(line, box); };
        return within.contains(box) ? std::ranges::count_if(lines, isCovered) : lines.size() + 1;
    };
    constexpr std::array<QPointF, 8> ways{
        {{0, -1}, {0, 1}, {1, 0}, {-1, 0}, {1, -1}, {-1, -1}, {1, 1}, {-1, 1}}};
    return boxTowards(std::ranges::min(ways, {}, cost));
}

} // namespace neuronlab
