#include "ui/documents/file_version.h"

#include <QCryptographicHash>
#include <QFile>

namespace neuronlab {

FileVersion versionOf(const QString& path) {
    QFile file(path);
    if (file.size() == 0 || !file.open(QIODevice::ReadOnly)) {
        return {};
    }
    QCryptographicHash digest(QCryptographicHash::Sha1);
    digest.addData(&file);
    return digest.result();
}

} // namespace neuronlab
