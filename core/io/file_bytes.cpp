#include "core/io/file_bytes.h"

#include "core/base/refusal.h"

#include <QFile>
#include <QFileInfo>

#include <fmt/format.h>

namespace neuronlab {

void requireSmallEnough(qint64 bytes, qint64 mostBytes) {
    if (bytes > mostBytes) {
        throw Refusal(Fault::File, fmt::format("The file is larger than the limit of {} MB.",
                                               mostBytes / 1'000'000));
    }
}

QByteArray fileBytes(const QString& path, qint64 mostBytes, const ReadProgress& progress) {
    if (QFileInfo(path).isDir()) {
        throw Refusal(Fault::File,
                      fmt::format("“{}” is a folder. Choose a file in it.", path.toStdString()));
    }
    QFile file(path);
    const auto unreadable = [&] {
        return Refusal(Fault::File, fmt::format("“{}” cannot be read: {}.", path.toStdString(),
                                                file.errorString().toStdString()));
    };
    if (!file.open(QIODevice::ReadOnly)) {
        throw unreadable();
    }
    const qint64 size = file.size();
    requireSmallEnough(size, mostBytes);
    // A pipe has no size, so the limit is also checked as it is read.
    QByteArray bytes;
    bytes.reserve(size);
    for (QByteArray more; !(more = file.read(1 << 20)).isEmpty();) {
        requireSmallEnough(bytes.append(more).size(), mostBytes);
        progress.reach(bytes.size(), size);
    }
    if (file.error() != QFile::NoError) {
        throw unreadable();
    }
    return bytes;
}

} // namespace neuronlab
