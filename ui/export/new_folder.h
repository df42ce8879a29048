// A name for a folder of exported files, which replaces nothing.
#pragma once

#include "core/io/files/file_set.h"

#include <QDir>

namespace neuronlab {

/// A folder in `parent` that is not there yet: "name", "name 2", and so on.
inline QString newFolderIn(const QString& parent, const QString& name) {
    QString free = name;
    for (int number = 2; !namesTakenIn(parent, {free}).isEmpty(); ++number) {
        free = name + " " + QString::number(number);
    }
    return QDir(parent).filePath(free);
}

} // namespace neuronlab
