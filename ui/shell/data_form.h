// The settings that say which data are learned.
#pragma once

#include "ui/shell/form.h"

namespace neuronlab {

class Opener;

void addDataSettings(Form& form, Session& session, Opener& opener);

/// Generated data, drawn again.
DatasetPtr resampled(const Dataset& data, const Sampling& sampling);

} // namespace neuronlab
