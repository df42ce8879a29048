// The settings of the model and of how it learns.
#pragma once

#include "ui/shell/form.h"

namespace neuronlab {

void addModelSettings(Form& form, Session& session);

/// Restarts from other small random weights.
void drawNewStart(Session& session);

/// Restarts with every weight and threshold at 0.
void startFromZero(Session& session);

} // namespace neuronlab
