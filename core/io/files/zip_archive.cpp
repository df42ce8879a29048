#include "core/io/files/zip_archive.h"

#include "core/base/refusal.h"
#include "core/base/translation.h"

#include <QBuffer>
#include <QDateTime>

#include <unzip.h>
#include <zip.h>

#include <array>

namespace neuronlab {
namespace {

constexpr int anyLetterCase = 2;

[[noreturn]] void refuseDamaged() {
    throw Refusal(Fault::File, tr("The file is a workbook or a zip archive, but is damaged or cut "
                                  "short. Save or download it again."));
}

QIODevice& fileOf(voidpf stream) {
    return *static_cast<QIODevice*>(stream);
}

/// Lets minizip use a QIODevice in place of a path.
zlib_filefunc64_def functionsFor(QIODevice& device) {
    zlib_filefunc64_def functions{};
    functions.opaque = &device;
    functions.zopen64_file = [](voidpf opaque, const void*, int) { return opaque; };
    functions.zread_file = [](voidpf, voidpf stream, void* into, uLong size) {
        const qint64 got = fileOf(stream).read(static_cast<char*>(into), static_cast<qint64>(size));
        return static_cast<uLong>(std::max<qint64>(got, 0));
    };
    functions.zwrite_file = [](voidpf, voidpf stream, const void* from, uLong size) {
        const qint64 put =
            fileOf(stream).write(static_cast<const char*>(from), static_cast<qint64>(size));
        return static_cast<uLong>(std::max<qint64>(put, 0));
    };
    functions.ztell64_file = [](voidpf, voidpf stream) {
        return static_cast<ZPOS64_T>(fileOf(stream).pos());
    };
    functions.zseek64_file = [](voidpf, voidpf stream, ZPOS64_T offset, int origin) -> long {
        QIODevice& file = fileOf(stream);
        const qint64 from = origin == ZLIB_FILEFUNC_SEEK_CUR   ? file.pos()
                            : origin == ZLIB_FILEFUNC_SEEK_END ? file.size()
                                                               : 0;
        const bool isWithin = offset <= static_cast<ZPOS64_T>(file.size() - from);
        return isWithin && file.seek(from + static_cast<qint64>(offset)) ? 0 : -1;
    };
    functions.zclose_file = [](voidpf, voidpf) { return 0; };
    functions.zerror_file = [](voidpf, voidpf) { return 0; };
    return functions;
}

} // namespace

bool isZip(const QByteArray& start) {
    return start.startsWith("PK\x03\x04");
}

QByteArray zipped(std::span<const NamedFile> files) {
    constexpr uLong namesAreUtf8 = 1U << 11;
    constexpr int usualMemory = 8;
    const QDateTime now = QDateTime::currentDateTime();
    zip_fileinfo info{};
    // Its fields are signed or not, by the version.
    using Field = decltype(info.tmz_date.tm_sec);
    info.tmz_date = {0,
                     static_cast<Field>(now.time().minute()),
                     static_cast<Field>(now.time().hour()),
                     static_cast<Field>(now.date().day()),
                     static_cast<Field>(now.date().month() - 1),
                     static_cast<Field>(now.date().year())};
    QBuffer buffer;
    buffer.open(QIODevice::ReadWrite);
    zlib_filefunc64_def functions = functionsFor(buffer);
    zipFile archive = zipOpen2_64("", APPEND_STATUS_CREATE, nullptr, &functions);
    const auto pack = [&](const NamedFile& file) {
        return zipOpenNewFileInZip4(archive, file.name.toUtf8().constData(), &info, nullptr, 0,
                                    nullptr, 0, nullptr, Z_DEFLATED, Z_BEST_SPEED, 0, -MAX_WBITS,
                                    usualMemory, Z_DEFAULT_STRATEGY, nullptr, 0, 0,
                                    namesAreUtf8) == ZIP_OK &&
               zipWriteInFileInZip(archive, file.bytes.data(),
                                   static_cast<unsigned>(file.bytes.size())) == ZIP_OK &&
               zipCloseFileInZip(archive) == ZIP_OK;
    };
    const bool isWhole = std::ranges::all_of(files, pack);
    if (zipClose(archive, nullptr) != ZIP_OK || !isWhole) {
        throw std::bad_alloc(); // Nothing else can go wrong in memory.
    }
    return buffer.data();
}

ZipArchive::ZipArchive(QIODevice& file) {
    zlib_filefunc64_def functions = functionsFor(file);
    archive_ = unzOpen2_64("", &functions);
    if (archive_ == nullptr) {
        refuseDamaged();
    }
}

ZipArchive::~ZipArchive() {
    unzClose(archive_);
}

bool ZipArchive::has(const std::string& name) {
    return unzLocateFile(archive_, name.c_str(), anyLetterCase) == UNZ_OK;
}

std::uint64_t ZipArchive::open(const std::string& name) {
    unz_file_info64 entry{};
    isOpen_ =
        has(name) &&
        unzGetCurrentFileInfo64(archive_, &entry, nullptr, 0, nullptr, 0, nullptr, 0) == UNZ_OK &&
        unzOpenCurrentFile(archive_) == UNZ_OK;
    if (!isOpen_) {
        refuseDamaged();
    }
    return entry.uncompressed_size;
}

QStringList ZipArchive::names(qsizetype most) {
    QStringList names;
    offsets_.clear();
    for (int status = unzGoToFirstFile(archive_); status == UNZ_OK && names.size() < most;
         status = unzGoToNextFile(archive_)) {
        std::array<char, 1024> name{};
        if (unzGetCurrentFileInfo64(archive_, nullptr, name.data(), name.size() - 1, nullptr, 0,
                                    nullptr, 0) != UNZ_OK) {
            refuseDamaged();
        }
        names << QString::fromUtf8(name.data());
        offsets_.push_back(static_cast<std::int64_t>(unzGetOffset64(archive_)));
    }
    return names;
}

void ZipArchive::open(qsizetype place) {
    isOpen_ = unzSetOffset64(archive_, offsets_.at(place)) == UNZ_OK &&
              unzOpenCurrentFile(archive_) == UNZ_OK;
    if (!isOpen_) {
        refuseDamaged();
    }
}

QByteArray ZipArchive::read(qsizetype most) {
    if (!isOpen_) {
        return {};
    }
    QByteArray bytes(most, Qt::Uninitialized);
    const int got = unzReadCurrentFile(archive_, bytes.data(), static_cast<unsigned>(most));
    isOpen_ = got > 0;
    if (got < 0 || (got == 0 && unzCloseCurrentFile(archive_) != UNZ_OK)) {
        refuseDamaged();
    }
    bytes.truncate(got);
    return bytes;
}

} // namespace neuronlab
