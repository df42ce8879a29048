// A network's step a layer at a time, as matrices. A matrix of weights has a line for each neuron.
#pragma once

#include "core/analysis/explanation/explanation.h"

namespace neuronlab {

/// Whether it is to be written so, and can be.
bool hasMatrices(const Subject& subject);

void addMatricesForward(std::vector<Formula>& lines, const Subject& subject,
                        const ShownRow& shownRow);

/// The way back, and the update.
void addMatricesBack(std::vector<Formula>& lines, const Subject& subject, const StepTrace& trace);

/// "W²" for the second layer's W.
std::string ofLayer(std::string_view symbol, std::size_t layer);

} // namespace neuronlab
