#include "core/io/tables/cell_text.h"

#include "core/base/number_text.h"
#include "core/data/names.h"

#include <QString>

#include <array>
#include <cmath>

namespace neuronlab {
namespace {

using Texts = std::span<const std::string_view>;

constexpr auto spaces = std::to_array<std::string_view>(
    {" ", "\t", "\n", "\u00a0", "\u202f", "\u3000", "\u200b", "\ufeff"});
constexpr auto units = std::to_array<std::string_view>({"%", "$", "€", "£", "¥"});
constexpr auto signs = std::to_array<std::string_view>({"-", "+", "−"});
constexpr auto groupers = std::to_array<std::string_view>({"\u00a0", "\u202f", " ", "'", "’"});

bool isDigit(char byte) {
    return byte >= '0' && byte <= '9';
}

bool isPlain(unsigned char byte) {
    return byte > ' ' && byte < 0x7f;
}

std::string_view takePrefix(std::string_view& text, Texts prefixes) {
    for (const std::string_view prefix : prefixes) {
        if (text.starts_with(prefix)) {
            text.remove_prefix(prefix.size());
            return prefix;
        }
    }
    return {};
}

std::string_view takeSuffix(std::string_view& text, Texts suffixes) {
    for (const std::string_view suffix : suffixes) {
        if (text.ends_with(suffix)) {
            text.remove_suffix(suffix.size());
            return suffix;
        }
    }
    return {};
}

std::string_view takeDigits(std::string_view& text) {
    const std::string_view digits =
        text.substr(0, std::ranges::find_if_not(text, isDigit) - text.begin());
    text.remove_prefix(digits.size());
    return digits;
}

/// An unsigned number whose thousands, if they are marked at all, are marked in threes.
std::optional<double> readWith(std::string_view text, char decimal, std::string_view thousands) {
    std::string plain(takeDigits(text));
    if (!plain.empty() && plain.size() <= 3 && plain.front() != '0' && !text.starts_with(decimal)) {
        while (!takePrefix(text, {&thousands, 1}).empty() || !takePrefix(text, groupers).empty()) {
            const std::string_view group = takeDigits(text);
            if (group.size() != 3 || text.starts_with('e') || text.starts_with('E')) {
                return std::nullopt;
            }
            plain += group;
        }
    }
    if (text.starts_with(decimal)) {
        plain += '.';
        text.remove_prefix(1);
    } else if (plain.empty() || text.starts_with(thousands)) {
        return std::nullopt;
    }
    return parseNumber(plain += text);
}

/// The quick way for a number as programs write it. Its point could mark thousands in 1.234 only.
std::optional<NumberReadings> plainReadings(std::string_view text) {
    const auto number = parseNumber(text);
    if (!number) {
        return std::nullopt;
    }
    const std::size_t point = text.find('.');
    if (point == std::string_view::npos) {
        return NumberReadings{number, number};
    }
    const bool couldBeGrouped = point + 4 == text.size() && std::abs(*number) >= 1 &&
                                std::abs(*number) < 1000 &&
                                std::ranges::all_of(text.substr(point + 1), isDigit);
    return NumberReadings{number, couldBeGrouped ? std::optional(std::round(*number * 1000))
                                                 : std::nullopt};
}

} // namespace

std::string_view trimmed(std::string_view text) {
    while (!text.empty() && !isPlain(text.front()) && !takePrefix(text, spaces).empty()) {
    }
    while (!text.empty() && !isPlain(text.back()) && !takeSuffix(text, spaces).empty()) {
    }
    return text;
}

bool isMissingMark(std::string_view text) {
    // "Na" and "Nan" are an element and a name, so letter case counts here.
    return isAmong(text,
                   {"", "?", "NA", "N/A", "n/a", "#N/A", "<NA>", "NaN", "nan", "NULL", "null"});
}

bool isMissingNumber(std::string_view text) {
    return text.size() <= 7 &&
           (isMissingMark(text) ||
            isAmong(lowerCase(text), {"na", "n/a", "n.a.", "nan", "null", "none", "missing", ".",
                                      "-", "--", "–", "—"}));
}

NumberReadings numberReadings(std::string_view text) {
    if (const auto plain = plainReadings(text)) {
        return *plain;
    }
    // Chinese and Japanese keyboards type digits at full width.
    if (text.find("\xef\xbc") != std::string_view::npos) {
        const std::string narrow = QString::fromUtf8(QByteArrayView(text))
                                       .normalized(QString::NormalizationForm_KC)
                                       .toStdString();
        return narrow == text ? NumberReadings{} : numberReadings(narrow);
    }
    // Nearly every other number is plain but for one decimal comma.
    if (const std::size_t comma = text.find(','); comma != std::string_view::npos) {
        std::string pointed(text);
        pointed[comma] = '.';
        if (const auto plain = plainReadings(pointed)) {
            return {.byPoint = plain->byComma, .byComma = plain->byPoint};
        }
    }
    NumberReadings readings;
    std::string_view sign = takePrefix(text, signs);
    if (!text.empty() && !(isDigit(text.front()) && isDigit(text.back()))) {
        readings.unit = takePrefix(text, units);
        if (readings.unit.empty()) {
            readings.unit = takeSuffix(text, units);
        } else if (sign.empty()) {
            sign = takePrefix(text, signs);
        }
        text = trimmed(text);
    }
    readings.byPoint = readWith(text, '.', ",");
    readings.byComma = readWith(text, ',', ".");
    for (std::optional<double>* reading : {&readings.byPoint, &readings.byComma}) {
        if (*reading && !sign.empty() && sign != "+") {
            *reading = 0 - **reading;
        }
    }
    return readings;
}

std::string tidyWord(std::string_view text) {
    if (text.size() > 2 && text.front() == '\'' && text.back() == '\'') {
        text = text.substr(1, text.size() - 2);
    }
    if (std::ranges::all_of(text, isPlain)) {
        return std::string(text);
    }
    QString word = QString::fromUtf8(QByteArrayView(text));
    std::ranges::replace_if(
        word, [](QChar letter) { return letter.category() == QChar::Other_Control; }, QChar(u' '));
    return word.simplified().normalized(QString::NormalizationForm_C).toStdString();
}

std::string wordKey(std::string_view word) {
    if (word.size() > 1 && word.ends_with('.')) {
        word.remove_suffix(1);
    }
    if (std::ranges::all_of(word, isPlain)) {
        return lowerCase(word);
    }
    return QString::fromUtf8(QByteArrayView(word))
        .normalized(QString::NormalizationForm_KC)
        .toCaseFolded()
        .toStdString();
}

} // namespace neuronlab
