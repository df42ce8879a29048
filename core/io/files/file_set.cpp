#include "core/io/files/file_set.h"

#include "core/base/refusal.h"
#include "core/base/translation.h"

#include <QDir>
#include <QTemporaryDir>

#include <vector>

namespace neuronlab {
namespace {

[[noreturn]] void refuse(const QString& path, const std::string& why) {
    throw Refusal(Fault::File, tr("“%1” cannot be written: %2.", path.toStdString(), why));
}

struct Move {
    QString from;
    QString to;
};

/// A rename never replaces a file, so one that has appeared meanwhile is safe too.
void moveAllOrNone(const std::vector<Move>& moves, const QString& folder, QTemporaryDir& staging) {
    for (auto move = moves.begin(); move != moves.end(); ++move) {
        QFile file(move->from);
        if (file.rename(move->to)) {
            continue;
        }
        std::string why = file.errorString().toStdString();
        bool isUndone = true;
        while (move != moves.begin()) {
            --move;
            isUndone = QFile::rename(move->to, move->from) && isUndone;
        }
        if (!isUndone) {
            staging.setAutoRemove(false);
            why = tr("%1. The older files are in “%2”", why, staging.path().toStdString());
        }
        refuse(folder, why);
    }
}

void makeFolder(const QString& folder) {
    if (!QDir().mkpath(folder)) {
        const QFileInfo parent(QFileInfo(folder).path());
        refuse(folder, QFileInfo::exists(folder) ? tr("it is a file, and a folder is needed")
                       : parent.isDir() && !parent.isWritable()
                           ? tr("the folder above it is read-only")
                           : tr("the folder cannot be made"));
    }
}

} // namespace

QStringList namesTakenIn(const QString& folder, const QStringList& names) {
    QStringList taken;
    for (const QString& name : names) {
        if (const QFileInfo file(QDir(folder), name); file.exists() || file.isSymLink()) {
            taken << name;
        }
    }
    return taken;
}

void writeFileSet(const QString& folder, std::span<const NamedFile> files, Existing existing) {
    const QDir target(folder);
    makeFolder(folder);
    // Within the folder, so that a rename copies nothing.
    QTemporaryDir staging(target.filePath(".neuronlab-XXXXXX"));
    if (!staging.isValid()) {
        refuse(folder, staging.errorString().toStdString());
    }
    std::vector<Move> moves;
    for (const auto& [name, bytes] : files) {
        const QString path = target.filePath(name);
        if (!namesTakenIn(folder, {name}).isEmpty()) {
            if (QFileInfo(path).isDir()) {
                refuse(path, tr("it is a folder"));
            }
            if (existing == Existing::Keep) {
                refuse(path, tr("it is already there"));
            }
            const QString older = staging.filePath("older " + name);
            makeFolder(QFileInfo(older).path());
            moves.push_back({path, older});
        }
        QFile file(staging.filePath(name));
        makeFolder(QFileInfo(file).path());
        if (!file.open(QIODevice::WriteOnly) ||
            file.write(bytes.data(), std::ssize(bytes)) != std::ssize(bytes) || !file.flush()) {
            refuse(path, file.errorString().toStdString());
        }
        moves.push_back({file.fileName(), path});
    }
    for (const Move& move : moves) {
        makeFolder(QFileInfo(move.to).path());
    }
    moveAllOrNone(moves, folder, staging);
}

} // namespace neuronlab
