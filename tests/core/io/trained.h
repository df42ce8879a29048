// Experiments on a table's text, for the tests of predictions and exports.
#pragma once

#include "core/data/selection.h"
#include "core/io/tables/table_reader.h"
#include "core/training/prediction.h"
#include "tests/support/experiments.h"

namespace neuronlab {

inline constexpr const char* andTable = "x1,x2,y\n0,0,0\n0,1,0\n1,0,0\n1,1,1\n";

inline constexpr const char* fruitTable = "size,colour,ripe,kind\n"
                                          "1,red,yes,berry\n2,green,no,berry\n,blue,yes,berry\n"
                                          "8,red,no,apple\n9,green,yes,apple\n7,,,apple\n";

inline DatasetPtr dataIn(const QByteArray& text, const Selection& selection = {}) {
    return select(std::make_shared<const Table>(readTable(text, "table.csv")), selection);
}

inline Predictor trainedOn(const DatasetPtr& data, std::string_view settings = {}) {
    return Predictor(endOf(experimentWith(data, settings)));
}

} // namespace neuronlab
