// Reads the files in a zip archive a piece at a time, and packs files into one, with minizip.
#pragma once

#include "core/io/files/file_set.h"

#include <QByteArray>
#include <QIODevice>

#include <cstdint>
#include <string>
#include <vector>

namespace neuronlab {

/// By a file's first four bytes.
bool isZip(const QByteArray& start);

QByteArray zipped(std::span<const NamedFile> files);

/// All of it throws a Refusal for a damaged archive.
class ZipArchive {
public:
    /// `file` must allow seeking, and outlive this.
    explicit ZipArchive(QIODevice& file);
    ZipArchive(const ZipArchive&) = delete;
    ZipArchive& operator=(const ZipArchive&) = delete;
    ~ZipArchive();

    bool has(const std::string& name);

    /// Turns to this entry, in any letter case, and gives its unpacked size. No more than that is
    /// ever read from it, whatever it holds.
    std::uint64_t open(const std::string& name);

    /// Of the first entries, up to `most`.
    QStringList names(qsizetype most);

    /// Turns to the entry at this place among the names().
    void open(qsizetype place);

    /// The open entry's next bytes. Empty at its end, where its checksum is tested.
    QByteArray read(qsizetype most);

private:
    void* archive_;
    std::vector<std::int64_t> offsets_; ///< Of the entries that names() gave.
    bool isOpen_ = false;
};

} // namespace neuronlab
