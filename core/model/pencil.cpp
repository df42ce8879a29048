#include "core/model/pencil.h"

#include "core/base/decimal.h"

#include <cmath>

namespace neuronlab {

double onPaper(double value, double size) {
    constexpr int digits = 14;
    return std::isnormal(size) ? roundedToPlace(value, leadingPlace(size) + 1 - digits) : value;
}

} // namespace neuronlab
