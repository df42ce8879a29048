// A network's step on paper: forward, the loss, each δ by the chain rule, and each update.
#pragma once

#include "core/analysis/explanation/explanation.h"

namespace neuronlab {

std::vector<Formula> networkAnswerLines(const Subject& subject, const ShownRow& shownRow);
std::vector<Formula> networkStepLines(const Subject& subject, const StepTrace& trace);

} // namespace neuronlab
