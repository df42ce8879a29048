// Hands a command line to the command that its first word names.
#pragma once

#include <QStringList>

namespace neuronlab {

/// `words` follow the program's name. Reports any failure, and gives the exit status.
int runCommandLine(QStringList words);

} // namespace neuronlab
