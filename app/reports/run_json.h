// A run and its steps as JSON. Every number in it is finite.
#pragma once

#include "core/training/rules/rules.h"
#include "core/training/rules/state.h"

#include <QJsonObject>

namespace neuronlab {

/// For a run that has stopped.
QJsonObject runJson(const State& state, const Examples& examples, std::optional<double> leastLoss);

/// What runJson() gives as `least_loss`. It may take seconds, and no rate or seed changes it.
std::optional<double> leastLossOf(const State& state);

QJsonObject stepJson(const State& before, const StepTrace& trace, const Examples& examples);

/// On one line, with no line end.
std::string jsonText(const QJsonObject& object);

} // namespace neuronlab
