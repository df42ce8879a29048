// Reads a whole file, up to a limit.
#pragma once

#include "core/io/read_progress.h"

#include <QByteArray>
#include <QString>

namespace neuronlab {

/// Throws a Refusal that names the cause.
QByteArray fileBytes(const QString& path, qint64 mostBytes, const ReadProgress& progress = {});

void requireSmallEnough(qint64 bytes, qint64 mostBytes);

} // namespace neuronlab
