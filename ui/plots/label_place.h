// Where a point's label covers the fewest lines.
#pragma once

#include <QLineF>
#include <QList>
#include <QRectF>

namespace neuronlab {

bool crosses(const QLineF& line, const QRectF& box);

/// A box of `size` beside `around`, and inside `within`. Where several are clear, above comes
/// first. If none fits, it is the one above.
QRectF clearestPlace(const QRectF& around, QSizeF size, const QList<QLineF>& lines,
                     const QRectF& within);

} // namespace neuronlab
