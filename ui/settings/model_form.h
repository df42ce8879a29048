// The settings of the model and of how it learns.
#pragma once

#include "ui/settings/form.h"

namespace neuronlab {

void addModelSettings(Form& form, Session& session);

} // namespace neuronlab
