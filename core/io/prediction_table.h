// A file of new rows, given back with a model's prediction beside each.
#pragma once

#include "core/training/prediction.h"

#include <QByteArray>

namespace neuronlab {

struct PredictionTable {
    std::string csv;
    std::vector<std::string> notes;
};

/// `bytes` are any table that readTable() takes. Throws a Refusal that names the cause.
PredictionTable predictionTable(const Predictor& predictor, const QByteArray& bytes);

} // namespace neuronlab
