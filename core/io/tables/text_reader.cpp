#include "core/io/tables/text_reader.h"

#include "core/base/translation.h"
#include "core/data/names.h"
#include "core/data/size_limits.h"
#include "core/io/files/file_bytes.h"

#include <QList>
#include <QRegularExpression>

#include <algorithm>
#include <utility>

namespace neuronlab {
namespace {

constexpr qint64 pieceBytes = 1 << 20;

void refuseOtherFormats(const QByteArray& bytes) {
    if (bytes.startsWith("\xd0\xcf\x11\xe0")) {
        throw Refusal(Fault::File,
                      tr("The file is an old Excel workbook (.xls), or a workbook with a password. "
                         "Save it as .xlsx without a password, or as CSV, and open that."));
    }
    if (bytes.startsWith("\x1f\x8b")) {
        throw Refusal(Fault::File,
                      tr("The file is compressed. Unpack it, and open what it holds."));
    }
    if (bytes.startsWith("%PDF-") || bytes.startsWith("\x89PNG") || bytes.startsWith("{\\rtf") ||
        bytes.startsWith("\xff\xd8\xff")) {
        throw Refusal(
            Fault::File,
            tr("The file is a document or a picture, not a table. Save the data as CSV."));
    }
}

void refuseMarkup(const QString& text) {
    static const QRegularExpression page(
        R"(\A\s*<(!doctype|!--|\?xml|(html|head|body|table)[\s>]))",
        QRegularExpression::CaseInsensitiveOption);
    static const QRegularExpression json(R"(\A\s*(\{\s*"|\[\s*[\[{]))");
    const QString start = text.left(1000);
    if (page.match(start).hasMatch()) {
        throw Refusal(Fault::File, tr("The file is a web page (HTML or XML), not a table. If it "
                                      "was downloaded, fetch the raw data file instead."));
    }
    if (start.contains(R"("Neuron Lab hand-in")")) {
        throw Refusal(Fault::File, tr("The file is a student's hand-in, which is marked, not "
                                      "opened. To go on with your answers, open the lesson."));
    }
    if (json.match(start).hasMatch()) {
        throw Refusal(Fault::File, tr("The file holds JSON, not a table. Save the data as CSV."));
    }
}

/// The first few lines that are not all ASCII, each from near its first other letter.
QByteArray linesBeyondAscii(QByteArray bytes) {
    constexpr qsizetype mostLines = 6;
    constexpr qsizetype lead = 40;
    constexpr qsizetype longest = 160;
    QByteArray sample;
    for (const QByteArray& line : bytes.replace('\r', '\n').split('\n')) {
        const auto other = std::ranges::find_if(line, [](char byte) { return (byte & 0x80) != 0; });
        if (other != line.end() && sample.count('\n') < mostLines) {
            QByteArray part = line.mid(std::max<qsizetype>(0, other - line.begin() - lead));
            // It is cut only at a separator or a space, which is never part of another character.
            const auto isCut = [](unsigned char byte) { return byte < '0' || byte == ';'; };
            const auto end = part.begin() + std::min(part.size(), longest);
            part.truncate(std::find_if(end, part.end(), isCut) - part.begin());
            sample += part + '\n';
        }
    }
    return sample;
}

[[noreturn]] void refuseEncoding(std::size_t line, const std::string& encoding, QByteArray sample) {
    throw WrongEncoding(tr("Line %1 is not %2 text. Name the file's encoding (--encoding), or save "
                           "it again from a spreadsheet as “CSV UTF-8”.",
                           line, encoding),
                        std::move(sample));
}

} // namespace

TextReader::TextReader(QIODevice& file, const std::string& encoding, const ReadProgress& progress)
    : file_(file), progress_(progress), encoding_(encoding.empty() ? "UTF-8" : encoding) {
    const QByteArray start = file.peek(8);
    refuseOtherFormats(start);
    if (const auto marked = QStringConverter::encodingForData(start)) {
        encoding_ = QStringConverter::nameForEncoding(*marked);
    }
    const QTextCodec* codec = QTextCodec::codecForName(encoding_.c_str());
    if (codec == nullptr) {
        throw Refusal(Fault::Option,
                      tr("There is no encoding %1. Some common ones are windows-1252, "
                         "windows-1251, macintosh, gb18030 and shift_jis.",
                         inQuotes(encoding_)));
    }
    decoder_.reset(codec->makeDecoder());
    fill();
}

std::string TextReader::next() {
    std::string lines(peek());
    linesGiven_ += std::ranges::count(lines, '\n');
    text_.erase(0, wholeLines_);
    wholeLines_ = 0;
    fill();
    return lines;
}

void TextReader::fill() {
    while (!isAtEnd_ && std::cmp_less(wholeLines_, pieceBytes / 2)) {
        const QByteArray bytes = readSome(file_, pieceBytes);
        isAtEnd_ = bytes.isEmpty();
        // A character that the end of the file cuts short shows only when another byte follows.
        add(isAtEnd_ ? "\n" : bytes);
        bytesRead_ += bytes.size();
        requireSmallEnough(bytesRead_, maxFileBytes); // A pipe has no size to ask for.
        progress_.reach(bytesRead_, file_.size());
        wholeLines_ = isAtEnd_ ? text_.size() : text_.rfind('\n') + 1;
        if (text_.size() - wholeLines_ > maxLineBytes) {
            throw Refusal(Fault::File, tr("Line %1 is longer than the limit of %2 MB.",
                                          linesGiven_ + std::ranges::count(text_, '\n') + 1,
                                          maxLineBytes / 1'000'000));
        }
    }
}

void TextReader::add(const QByteArray& bytes) {
    const QString piece = decoder_->toUnicode(bytes);
    if (bytesRead_ == 0) {
        refuseMarkup(piece);
        // Text with a zero byte beside each letter is UTF-16 that lacks its mark.
        if (piece.count(QChar::Null) * 3 > piece.size()) {
            refuseEncoding(1, encoding_, bytes.left(1000));
        }
    }
    if (decoder_->hasFailure()) {
        append(QStringView(piece).left(piece.indexOf(QChar::ReplacementCharacter)));
        refuseEncoding(
            linesGiven_ + std::ranges::count(text_, '\n') + 1, encoding_,
            linesBeyondAscii(bytesRead_ == 0 ? bytes : bytes.mid(bytes.indexOf('\n') + 1)));
    }
    append(piece);
}

void TextReader::append(QStringView piece) {
    QByteArray bytes = encoder_(piece);
    char* const start = bytes.data();
    char* end = start;
    for (const char byte : bytes) {
        // Exports pad with a few zero bytes, and DOS ends a file with Ctrl+Z.
        if (byte == '\0' || byte == '\x1a') {
            continue;
        }
        if (byte != '\n' || previous_ != '\r') {
            *end++ = byte == '\r' ? '\n' : byte;
        }
        previous_ = byte;
    }
    text_.append(start, end);
}

} // namespace neuronlab
