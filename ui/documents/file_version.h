// Tells whether a file still holds what it held, whoever may have written to it since.
#pragma once

#include <QByteArray>
#include <QString>

namespace neuronlab {

/// A digest of the content, as the hosts of a network home need not agree on the time. It is empty
/// where there is nothing to lose: no file, or an empty one.
using FileVersion = QByteArray;

FileVersion versionOf(const QString& path);

} // namespace neuronlab
