// The numbers that two classes are trained as, beside those that their table writes for them.
#pragma once

#include "core/training/settings/settings.h"

namespace neuronlab {

/// Two classes' own numbers, such as −1 and 1 or 0.1 and 0.9, if those are fit to be targets.
std::optional<Range> writtenTargets(const Dataset& data);

/// Says so where a person's two classes are numbers, and are trained as other numbers.
std::optional<std::string> recodingNote(const Dataset& data, const Settings& settings);

} // namespace neuronlab
