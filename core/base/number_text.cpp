#include "core/base/number_text.h"

#include "core/base/translation.h"

#include <fast_float/fast_float.h>
#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cmath>
#include <memory>
#include <utility>

namespace neuronlab {
namespace {

constexpr int usualDigits = 4;
thread_local int digitsShown = usualDigits;
bool isCommaUsed = false;
thread_local bool isPointForced = false;
constexpr int shortDigits = 6;
constexpr int trustedDigits = 12; // What lies beyond is the noise of binary arithmetic.
constexpr std::string_view minus = "−";

using Digits = std::array<std::string_view, 10>;
constexpr Digits raised{"⁰", "¹", "²", "³", "⁴", "⁵", "⁶", "⁷", "⁸", "⁹"};
constexpr Digits lowered{"₀", "₁", "₂", "₃", "₄", "₅", "₆", "₇", "₈", "₉"};

std::string written(std::size_t number, const Digits& digits) {
    std::string text;
    for (const char digit : std::to_string(number)) {
        text += digits.at(digit - '0');
    }
    return text;
}

std::string withoutTrailingZeros(std::string text) {
    if (text.find('.') != std::string::npos) {
        text.erase(text.find_last_not_of('0') + 1);
        if (text.back() == '.') {
            text.pop_back();
        }
    }
    return withDecimalMark(std::move(text));
}

bool isDigit(char letter) {
    return letter >= '0' && letter <= '9';
}

} // namespace

void setDecimalComma(bool isUsed) {
    isCommaUsed = isUsed;
}

bool hasDecimalComma() {
    return isCommaUsed && !isPointForced;
}

DecimalPoints::DecimalPoints() : outer_(std::exchange(isPointForced, true)) {}

DecimalPoints::~DecimalPoints() {
    isPointForced = outer_;
}

std::string withDecimalMark(std::string text) {
    for (std::size_t at = 1; hasDecimalComma() && at + 1 < text.size(); ++at) {
        if (text[at] == '.' && isDigit(text[at - 1]) && isDigit(text[at + 1])) {
            text[at] = ',';
        }
    }
    return text;
}

std::string_view numberSeparator() {
    return hasDecimalComma() ? "; " : ", ";
}

std::string numberText(double value, int digits) {
    if (std::isnan(value)) {
        return tr("undefined");
    }
    if (value == 0) {
        return "0";
    }
    const std::string sign(value < 0 ? minus : "");
    const double size = std::abs(value);
    if (std::isinf(size)) {
        return sign + "∞";
    }
    const std::string scientific = fmt::format("{:.{}e}", size, digits - 1);
    const std::size_t mark = scientific.find('e');
    const int exponent = std::stoi(scientific.substr(mark + 1));
    if (exponent >= -5 && exponent < 7) {
        const int decimals = std::max(0, digits - 1 - exponent);
        return sign + withoutTrailingZeros(fmt::format("{:.{}f}", size, decimals));
    }
    return sign + withoutTrailingZeros(scientific.substr(0, mark)) + "×10" +
           (exponent < 0 ? "⁻" : "") + written(std::abs(exponent), raised);
}

ShownDigits::ShownDigits(std::int64_t digits)
    : outer_(std::exchange(digitsShown, static_cast<int>(digits))) {}

ShownDigits::~ShownDigits() {
    digitsShown = outer_;
}

std::string numberText(double value) {
    std::string whole = numberText(value, std::max(shortDigits, digitsShown));
    return whole == numberText(value, trustedDigits) ? whole : numberText(value, digitsShown);
}

bool isShownExactly(double value) {
    return numberText(value) == numberText(value, trustedDigits);
}

std::pair<std::string, std::string> comparedTexts(double left, double right) {
    const bool apart = numberText(left, usualDigits) != numberText(right, usualDigits);
    if (left == right || apart || std::isnan(left - right)) {
        return {numberText(left), numberText(right)};
    }
    for (int digits = usualDigits + 1; digits <= trustedDigits; ++digits) {
        std::pair texts{numberText(left, digits), numberText(right, digits)};
        if (texts.first != texts.second) {
            return texts;
        }
    }
    const std::string both = numberText(right, trustedDigits);
    return {fmt::format("{} {} {}", both, left < right ? minus : "+",
                        numberText(std::abs(left - right), 2)),
            both};
}

std::string plainText(double value) {
    return value == 0 ? "0" : fmt::format("{:.{}g}", value, trustedDigits);
}

std::string editedText(double value) {
    return withDecimalMark(plainText(value));
}

std::string groupedText(std::int64_t count) {
    std::string text = std::to_string(count);
    // A point could be taken for a decimal one. With spaces, four digits stay together.
    const bool isSpaced = hasDecimalComma();
    const int first = count < 0 ? 1 : 0;
    const int end = static_cast<int>(text.size());
    for (int place = isSpaced && end - first == 4 ? 0 : end - 3; place > first; place -= 3) {
        text.insert(place, isSpaced ? "\u00a0" : ",");
    }
    return text;
}

std::string subscripted(std::string_view symbol, std::size_t index) {
    return std::string(symbol) + written(index + 1, lowered);
}

std::string superscript(std::int64_t exponent) {
    return written(static_cast<std::size_t>(exponent), raised);
}

std::optional<double> parseNumber(std::string_view text) {
    double sign = 1;
    if (text.starts_with(minus) || text.starts_with('-')) {
        sign = -1;
        text.remove_prefix(text.starts_with('-') ? 1 : minus.size());
    } else if (text.starts_with('+')) {
        text.remove_prefix(1);
    }
    double value = 0;
    const char* begin = std::to_address(text.begin());
    const char* end = begin + text.size();
    const auto [stop, error] = fast_float::from_chars(begin, end, value);
    // What is too near 0 is read as 0, which only some versions of the library call an error.
    if (error == std::errc::invalid_argument || stop != end || text.starts_with('-') ||
        !std::isfinite(value)) {
        return std::nullopt;
    }
    return value == 0 ? 0 : sign * value;
}

} // namespace neuronlab
