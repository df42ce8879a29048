// Turns a file's bytes into text, or says what kind of file it is instead of a table.
#pragma once

#include "core/io/read_progress.h"

#include <QByteArray>

#include <string>

namespace neuronlab {

/// UTF-8 with every line ending in \n, from UTF-8 or from UTF-16 with its mark. Throws a Refusal.
std::string fileText(const QByteArray& bytes, const ReadProgress& progress);

} // namespace neuronlab
