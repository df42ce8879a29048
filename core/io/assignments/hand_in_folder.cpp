#include "core/io/assignments/hand_in_folder.h"

#include "core/base/refusal.h"
#include "core/base/translation.h"
#include "core/io/assignments/hand_in_file.h"
#include "core/io/files/file_bytes.h"
#include "core/io/files/plain_line.h"
#include "core/io/files/zip_archive.h"

#include <QDirIterator>
#include <QRegularExpression>

#include <limits>

namespace neuronlab {
namespace {

constexpr qsizetype longestPath = 300;

/// Gives no more than one byte past the limit of a hand-in.
using StartOf = std::function<QByteArray(const QString& path)>;

void requireFew(const QStringList& paths) {
    if (paths.size() > mostFilesSearched) {
        throw Refusal(Fault::File, tr("There are more than %1 files. Choose the folder that holds "
                                      "just the hand-ins.",
                                      mostFilesSearched));
    }
}

FoundFile found(const QString& path, const StartOf& startOf) {
    FoundFile file{plainLine(path, longestPath)};
    try {
        const QByteArray bytes = startOf(path);
        if (looksLikeHandIn(bytes) || path.endsWith(handInSuffix, Qt::CaseInsensitive)) {
            file.handIn = readHandIn(bytes);
        } else {
            file.fault = isZip(bytes) && path.endsWith(".zip", Qt::CaseInsensitive)
                             ? tr("It is an archive. Unpack it, and mark again.")
                             : tr("It is not a hand-in.");
        }
    } catch (const Refusal& refusal) {
        file.fault = plainLine(refusal.what(), 2 * longestPath);
    }
    return file;
}

void readEach(QStringList paths, const StartOf& startOf, const ReadProgress& progress,
              const std::function<void(FoundFile)>& take) {
    static const QRegularExpression hidden(R"((\A|/)(\.|__MACOSX/)|/\z)");
    requireFew(paths);
    paths.removeIf([](const QString& path) { return path.contains(hidden); });
    paths.sort();
    for (qsizetype i = 0; i < paths.size(); ++i) {
        progress.reach(i, paths.size());
        take(found(paths[i], startOf));
    }
}

} // namespace

void findHandIns(const QString& folder, const ReadProgress& progress,
                 const std::function<void(FoundFile)>& take) {
    constexpr qint64 anySize = std::numeric_limits<qint64>::max();
    if (QFileInfo(folder).isDir()) {
        const QDir top(QFileInfo(folder).absoluteFilePath());
        QStringList paths;
        for (QDirIterator files(top.path(), QDir::Files | QDir::NoSymLinks,
                                QDirIterator::Subdirectories);
             files.hasNext(); requireFew(paths)) {
            paths << top.relativeFilePath(files.next());
        }
        const auto startOf = [&](const QString& path) {
            return readSome(*openToRead(top.filePath(path), anySize), mostHandInBytes + 1);
        };
        readEach(paths, startOf, progress, take);
        return;
    }
    const std::unique_ptr<QFile> file = openToRead(folder, anySize);
    if (!isZip(file->peek(4))) {
        readEach(
            {QFileInfo(folder).fileName()},
            [&](const QString&) { return readSome(*file, mostHandInBytes + 1); }, progress, take);
        return;
    }
    ZipArchive archive(*file);
    const QStringList names = archive.names(mostFilesSearched + 1);
    const auto startOf = [&](const QString& path) {
        archive.open(names.indexOf(path));
        return archive.read(mostHandInBytes + 1);
    };
    readEach(names, startOf, progress, take);
}

} // namespace neuronlab
