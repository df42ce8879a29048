#include "core/io/experiments/json_writer.h"

#include <QString>

#include <fmt/format.h>

#include <array>
#include <cmath>

namespace neuronlab {
namespace {

constexpr const char* byteOrderMark = "\xEF\xBB\xBF";
constexpr std::size_t wrapAfter = 80;
constexpr std::size_t longestOneLiner = 260; // With its indents. An epoch's record fits.

std::string onOneLine(std::string_view lines) {
    std::string line;
    for (std::size_t at = 0; at < lines.size(); ++at) {
        if (lines[at] != '\n') {
            line += lines[at];
            continue;
        }
        at = lines.find_first_not_of(' ', at + 1) - 1;
        line += line.back() == ',' ? " " : "";
    }
    return line;
}

} // namespace

void JsonWriter::write(bool value) {
    text_ += value ? "true" : "false";
}

void JsonWriter::write(double value) {
    if (std::isnan(value)) {
        text_ += "null";
    } else if (std::isinf(value) || (value == 0 && std::signbit(value))) {
        text_ += fmt::format("\"{}\"", value); // Readers take a bare -0 for the whole number 0.
    } else {
        std::array<char, 32> digits{};
        text_.append(digits.data(), fmt::format_to(digits.data(), "{}", value));
    }
}

void JsonWriter::write(std::string_view text) {
    text_ += '"';
    // The way through QString mends bytes that are not UTF-8, which no reader would take. It would
    // also drop a byte-order mark that came first, and so would the reader unless it is escaped.
    const QByteArray mended = QString::fromStdString(" " + std::string(text)).toUtf8().mid(1);
    if (mended.startsWith(byteOrderMark)) {
        text_ += "\\ufeff";
    }
    for (const char byte : mended.mid(mended.startsWith(byteOrderMark) ? 3 : 0)) {
        if (byte == '"' || byte == '\\') {
            text_ += {'\\', byte};
        } else if (static_cast<unsigned char>(byte) < ' ') {
            text_ += fmt::format("\\u{:04x}", static_cast<int>(byte));
        } else {
            text_ += byte;
        }
    }
    text_ += '"';
}

void JsonWriter::writeWhole(std::uint64_t value) {
    const std::string digits = std::to_string(value);
    text_ += value <= std::uint64_t{1} << 53 ? digits : '"' + digits + '"';
}

std::size_t JsonWriter::open(char bracket) {
    text_ += bracket;
    ++depth_;
    isFirst_ = true;
    return text_.size() - 1;
}

void JsonWriter::close(char bracket, std::size_t start) {
    --depth_;
    isFirst_ = false;
    if (text_.size() - start <= longestOneLiner) {
        text_.replace(start, std::string::npos, onOneLine(std::string_view(text_).substr(start)));
        lineStart_ = text_.rfind('\n') + 1;
    } else {
        newLine();
    }
    text_ += bracket;
}

void JsonWriter::beginItem(bool onOwnLine) {
    if (!isFirst_) {
        text_ += ',';
    }
    if (isFirst_ || onOwnLine || text_.size() - lineStart_ > wrapAfter) {
        newLine();
    } else {
        text_ += ' ';
    }
    isFirst_ = false;
}

void JsonWriter::newLine() {
    text_ += '\n';
    lineStart_ = text_.size();
    text_.append(depth_, ' ');
}

} // namespace neuronlab
