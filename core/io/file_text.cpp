#include "core/io/file_text.h"

#include "core/base/refusal.h"

#include <QRegularExpression>
#include <QStringDecoder>

#include <fmt/format.h>

#include <algorithm>

namespace neuronlab {
namespace {

constexpr std::string_view saveAsUtf8 =
    "Save it again as UTF-8: in a spreadsheet, choose the type “CSV UTF-8”.";

void refuseOtherFormats(const QByteArray& bytes) {
    if (bytes.startsWith("PK\x03\x04") || bytes.startsWith("\xd0\xcf\x11\xe0")) {
        throw Refusal(Fault::File, "The file is a workbook or a zip archive. Save the sheet as CSV "
                                   "or unpack the archive, and open that.");
    }
    if (bytes.startsWith("\x1f\x8b")) {
        throw Refusal(Fault::File, "The file is compressed. Unpack it, and open what it holds.");
    }
    if (bytes.startsWith("%PDF-") || bytes.startsWith("\x89PNG") || bytes.startsWith("{\\rtf") ||
        bytes.startsWith("\xff\xd8\xff")) {
        throw Refusal(Fault::File,
                      "The file is a document or a picture, not a table. Save the data as CSV.");
    }
}

void refuseMarkup(const QString& text) {
    static const QRegularExpression page(
        R"(\A\s*<(!doctype|!--|\?xml|(html|head|body|table)[\s>]))",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression json(R"(\A\s*(\{\s*"|\[\s*[\[{]))");
    const QString start = text.left(1000);
    if (page.match(start).hasMatch()) {
        throw Refusal(Fault::File, "The file is a web page (HTML or XML), not a table. If it was "
                                   "downloaded, fetch the raw data file instead.");
    }
    if (json.match(start).hasMatch()) {
        throw Refusal(Fault::File, "The file holds JSON, not a table. Save the data as CSV.");
    }
}

/// Gathers UTF-8 text piece by piece, with one kind of line end.
class TextBuilder {
public:
    explicit TextBuilder(qsizetype bytes) { text_.reserve(bytes); }

    void add(QStringView piece) {
        QByteArray bytes = piece.toUtf8();
        char* const start = bytes.data();
        char* end = start;
        for (const char byte : bytes) {
            // Exports pad with a few zero bytes, and DOS ends a file with Ctrl+Z.
            if (byte == '\0' || byte == '\x1a') {
                ++padding_;
                continue;
            }
            if (byte != '\n' || previous_ != '\r') {
                *end++ = byte == '\r' ? '\n' : byte;
            }
            previous_ = byte;
        }
        text_.append(start, end);
    }

    std::string& text() { return text_; }
    bool isMostlyPadding() const { return padding_ * 2 > text_.size(); }

private:
    std::string text_;
    std::size_t padding_ = 0;
    char previous_ = 0;
};

/// Where the piece that begins at `start` ends: never within a character.
qsizetype pieceEnd(const QByteArray& bytes, qsizetype start, QStringConverter::Encoding encoding) {
    qsizetype end = start + (1 << 18);
    if (end + 1 >= bytes.size()) {
        return bytes.size();
    }
    if (encoding == QStringConverter::Utf8) {
        for (int back = 0; back < 3 && (bytes[end] & 0xc0) == 0x80; ++back) {
            --end;
        }
    } else if (encoding == QStringConverter::Utf16LE || encoding == QStringConverter::Utf16BE) {
        const char high = bytes[encoding == QStringConverter::Utf16LE ? end + 1 : end];
        end -= (high & 0xfc) == 0xdc ? 2 : 0; // The second half of a surrogate pair.
    }
    return end;
}

} // namespace

std::string fileText(const QByteArray& bytes, const ReadProgress& progress) {
    using Flag = QStringDecoder::Flag;
    refuseOtherFormats(bytes);
    const auto encoding = QStringConverter::encodingForData(bytes).value_or(QStringDecoder::Utf8);
    TextBuilder builder(bytes.size());
    for (qsizetype start = 0, end = 0; start < bytes.size(); start = end) {
        progress.reach(start, bytes.size());
        end = pieceEnd(bytes, start, encoding);
        QStringDecoder::Flags flags = Flag::Stateless;
        QStringDecoder decoder(encoding, flags.setFlag(Flag::ConvertInitialBom, start > 0));
        const QString piece = decoder(QByteArrayView(bytes).sliced(start, end - start));
        if (start == 0) {
            refuseMarkup(piece);
        }
        if (decoder.hasError()) {
            builder.add(QStringView(piece).left(piece.indexOf(QChar::ReplacementCharacter)));
            throw Refusal(Fault::File,
                          fmt::format("Line {} is not UTF-8 text. {}",
                                      std::ranges::count(builder.text(), '\n') + 1, saveAsUtf8));
        }
        builder.add(piece);
    }
    if (builder.isMostlyPadding()) {
        throw Refusal(Fault::File, fmt::format("The file is not UTF-8 text. {}", saveAsUtf8));
    }
    return std::move(builder.text());
}

} // namespace neuronlab
