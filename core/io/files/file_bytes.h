// Reads a file, up to a limit. All of it throws a Refusal that names the cause.
#pragma once

#include "core/io/files/read_progress.h"

#include <QByteArray>
#include <QFile>
#include <QSaveFile>
#include <QString>

#include <memory>
#include <optional>

namespace neuronlab {

std::unique_ptr<QFile> openToRead(const QString& path, qint64 mostBytes);

/// Empty at the end.
QByteArray readSome(QIODevice& file, qint64 mostBytes);

/// All that is left.
QByteArray readAll(QIODevice& file, qint64 mostBytes, const ReadProgress& progress = {});

QByteArray fileBytes(const QString& path, qint64 mostBytes, const ReadProgress& progress = {});

void requireSmallEnough(qint64 bytes, qint64 mostBytes);

/// Puts a written file in its place. If it cannot, gives the cause as a clause.
std::optional<std::string> commitFailure(QSaveFile& file);

} // namespace neuronlab
