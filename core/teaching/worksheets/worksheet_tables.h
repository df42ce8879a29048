// The tables that a student fills in, and the same with the key's numbers.
#pragma once

#include "core/teaching/worksheets/worksheet_page.h"

namespace neuronlab {

/// The empty table is the same for every exercise but for its first line, the start.
SheetTable stepNeuronTable(const Worksheets& sheets, const Exercise& exercise, Booklet booklet);

/// A lone neuron has a line for each step. A network has one for each neuron and for each weight.
std::vector<SheetTable> descentTables(const Worksheets& sheets, const Exercise& exercise,
                                      Booklet booklet);

/// In the sheet's notation.
std::vector<std::string> parameterTexts(const WorksheetPlan& plan,
                                        const std::vector<double>& parameters);

} // namespace neuronlab
