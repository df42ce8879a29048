#include "core/io/files/file_bytes.h"

#include "core/base/refusal.h"
#include "core/base/translation.h"

#include <QFileInfo>

namespace neuronlab {
namespace {

[[noreturn]] void refuseUnreadable(const QFile& file) {
    throw Refusal(Fault::File, tr("“%1” cannot be read: %2.", file.fileName().toStdString(),
                                  file.errorString().toStdString()));
}

} // namespace

void requireSmallEnough(qint64 bytes, qint64 mostBytes) {
    if (bytes > mostBytes) {
        throw Refusal(Fault::File,
                      tr("The file is larger than the limit of %1 MB.", mostBytes / 1'000'000));
    }
}

std::unique_ptr<QFile> openToRead(const QString& path, qint64 mostBytes) {
    if (QFileInfo(path).isDir()) {
        throw Refusal(Fault::File,
                      tr("“%1” is a folder. Choose a file in it.", path.toStdString()));
    }
    auto file = std::make_unique<QFile>(path);
    if (!file->open(QIODevice::ReadOnly)) {
        refuseUnreadable(*file);
    }
    requireSmallEnough(file->size(), mostBytes);
    return file;
}

QByteArray readSome(QIODevice& file, qint64 mostBytes) {
    QByteArray bytes = file.read(mostBytes);
    if (const auto* onDisk = qobject_cast<QFile*>(&file);
        onDisk != nullptr && onDisk->error() != QFile::NoError) {
        refuseUnreadable(*onDisk);
    }
    return bytes;
}

QByteArray readAll(QIODevice& file, qint64 mostBytes, const ReadProgress& progress) {
    // A pipe has no size, so the limit is also checked as it is read.
    QByteArray bytes;
    bytes.reserve(static_cast<qsizetype>(std::min(file.size(), mostBytes)));
    for (QByteArray more; !(more = readSome(file, 1 << 20)).isEmpty();) {
        requireSmallEnough(bytes.append(more).size(), mostBytes);
        progress.reach(bytes.size(), file.size());
    }
    return bytes;
}

std::optional<std::string> commitFailure(QSaveFile& file) {
    if (file.commit()) {
        return std::nullopt;
    }
    // Windows says only that access is denied.
    return file.error() == QFile::RenameError && QFile::exists(file.fileName())
               ? tr("the file there cannot be replaced. If another program such as Excel has it "
                    "open, close it there")
               : file.errorString().toStdString();
}

QByteArray fileBytes(const QString& path, qint64 mostBytes, const ReadProgress& progress) {
    return readAll(*openToRead(path, mostBytes), mostBytes, progress);
}

} // namespace neuronlab
