// Reads a whole file, up to a limit.
#pragma once

#include <QByteArray>
#include <QString>

namespace neuronlab {

/// Throws a Refusal that names the cause.
QByteArray fileBytes(const QString& path, qint64 mostBytes);

void requireSmallEnough(qint64 bytes, qint64 mostBytes);

} // namespace neuronlab
