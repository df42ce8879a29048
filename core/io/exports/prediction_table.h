// A file of new rows, given back with a model's prediction beside each.
#pragma once

#include "core/io/tables/read_options.h"
#include "core/training/prediction.h"

#include <QByteArray>

namespace neuronlab {

struct PredictionTable {
    std::string csv;
    std::vector<std::string> notes;
};

/// `bytes` are any table that readTable() takes. Where neither they nor `options` show how they are
/// written, they are read as the training file was. Throws a Refusal that names the cause.
PredictionTable predictionTable(const Predictor& predictor, const QByteArray& bytes,
                                const ReadOptions& options = {});

} // namespace neuronlab
