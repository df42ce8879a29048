// The settings that say which data are learned.
#pragma once

#include "ui/settings/form.h"

namespace neuronlab {

class Opener;

void addDataSettings(Form& form, Session& session, Opener& opener);

/// Generated data, drawn again.
DatasetPtr resampled(const Dataset& data, const Sampling& sampling);

} // namespace neuronlab
