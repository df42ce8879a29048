// Tells whether writing to one path would replace the file at another.
#pragma once

#include <QFileInfo>

namespace neuronlab {

/// Neither has to exist yet. QFileInfo alone takes any two missing files for the same one.
inline bool isSameFile(const QString& one, const QString& other) {
    const QFileInfo a(one);
    const QFileInfo b(other);
    return a.exists() ? a == b : a.absoluteFilePath() == b.absoluteFilePath();
}

} // namespace neuronlab
