// Type of just the size asked for, even below the least that presenting sets.
#pragma once

#include "ui/style/theme.h"

#include <algorithm>

namespace neuronlab {

/// For numbers in a place that cannot grow, where one that was cut short would say nothing.
inline QFont exactFont(double pixels, QFont::Weight weight = QFont::Normal) {
    QFont font = theme().font(pixels, weight);
    font.setPixelSize(std::max(1, qRound(pixels)));
    return font;
}

} // namespace neuronlab
