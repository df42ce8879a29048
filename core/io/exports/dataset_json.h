// Says in JSON how data were read, for `inspect` and for the "data" of other commands.
#pragma once

#include "core/data/dataset.h"

#include <QJsonObject>

namespace neuronlab {

QJsonObject toJson(const Dataset& data);

} // namespace neuronlab
