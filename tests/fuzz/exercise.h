// Does with a fuzzer's input what a person would do next, if it opens.
#pragma once

#include "core/data/table.h"

#include <QByteArray>

namespace neuronlab {

/// Selects, saves and opens again. Ends the program if what was saved does not open.
void exerciseTable(Table table);

/// Goes on, rewinds and saves again. Throws a Refusal only if the bytes do not open.
void exerciseExperiment(const QByteArray& bytes);

} // namespace neuronlab
