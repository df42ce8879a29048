#include "core/io/files/zip_archive.h"

#include "core/base/refusal.h"
#include "core/base/translation.h"

#include <unzip.h>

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

/// Lets minizip read from a QIODevice in place of a path.
zlib_filefunc64_def functionsFor(QIODevice& device) {
    zlib_filefunc64_def functions{};
    functions.opaque = &device;
    functions.zopen64_file = [](voidpf opaque, const void*, int) { return opaque; };
    functions.zread_file = [](voidpf, voidpf stream, void* into, uLong size) {
        const qint64 got = fileOf(stream).read(static_cast<char*>(into), static_cast<qint64>(size));
        return static_cast<uLong>(std::max<qint64>(got, 0));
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
