#include "core/io/file_text.h"

#include "core/base/refusal.h"

#include <QRegularExpression>
#include <QStringDecoder>

#include <fmt/format.h>

#include <algorithm>
#include <utility>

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

QString decoded(const QByteArray& bytes) {
    QStringDecoder decoder(QStringConverter::encodingForData(bytes).value_or(QStringDecoder::Utf8),
                           QStringDecoder::Flag::Stateless);
    QString text = decoder(bytes);
    refuseMarkup(text);
    if (decoder.hasError()) {
        const QStringView sound = QStringView(text).left(text.indexOf(QChar::ReplacementCharacter));
        throw Refusal(Fault::File, fmt::format("Line {} is not UTF-8 text. {}",
                                               std::max(sound.count(u'\n'), sound.count(u'\r')) + 1,
                                               saveAsUtf8));
    }
    return text;
}

void unifyLineEnds(std::string& text) {
    std::size_t length = 0;
    char previous = 0;
    for (const char byte : text) {
        if (byte != '\n' || previous != '\r') {
            text[length++] = byte == '\r' ? '\n' : byte;
        }
        previous = byte;
    }
    text.resize(length);
}

} // namespace

std::string fileText(QByteArray bytes) {
    refuseOtherFormats(bytes);
    // Each form is let go as soon as the next is made, which keeps the peak of memory down.
    bytes = decoded(std::exchange(bytes, {})).toUtf8();
    std::string text = std::exchange(bytes, {}).toStdString();

    // Exports pad with a few zero bytes, and DOS ends a file with Ctrl+Z. Many are no text.
    const std::size_t padding =
        std::erase_if(text, [](char byte) { return byte == '\0' || byte == '\x1a'; });
    if (padding * 2 > text.size()) {
        throw Refusal(Fault::File, fmt::format("The file is not UTF-8 text. {}", saveAsUtf8));
    }
    unifyLineEnds(text);
    return text;
}

} // namespace neuronlab
