#include "core/data/generated/sampling.h"

#include "core/base/number_text.h"
#include "core/base/refusal.h"
#include "core/base/translation.h"

#include <cmath>

namespace neuronlab {

void requireInRange(const Sampling& sampling) {
    if (sampling.rows < minSampledRows || sampling.rows > maxSampledRows) {
        throw Refusal(Fault::Option,
                      tr("The number of rows must be from %1 to %2, not %3.", minSampledRows,
                         groupedText(maxSampledRows), sampling.rows));
    }
    if (std::isnan(sampling.noise) || sampling.noise < 0 || sampling.noise > 1) {
        throw Refusal(Fault::Option,
                      tr("The noise must be from 0 to 1, not %1.", plainText(sampling.noise)));
    }
}

double roundedCell(double value) {
    return std::round(value * 1000) / 1000 + 0.0;
}

} // namespace neuronlab
