// A rectangle by its centre.
#pragma once

#include <QRectF>

namespace neuronlab {

inline QRectF around(QPointF centre, double width, double height) {
    return {centre.x() - width / 2, centre.y() - height / 2, width, height};
}

} // namespace neuronlab
