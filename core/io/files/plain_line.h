// Makes one harmless line of a text that a person typed, or a stranger's file holds.
#pragma once

#include <QString>

namespace neuronlab {

/// With nothing that a terminal would obey, or that a lesson's reader would take for damage. It is
/// cut to `longest`, unless that is negative.
std::string plainLine(const QString& text, qsizetype longest = -1);

} // namespace neuronlab
