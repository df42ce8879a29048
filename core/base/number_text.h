// Numbers as people read and type them.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>
#include <utility>

namespace neuronlab {

/// Call it while no other thread makes text. Numbers for programs always have a point.
void setDecimalComma(bool isUsed);
bool hasDecimalComma();

/// While it lives, numbers have a point on this thread, as they must wherever a program reads them.
class DecimalPoints {
public:
    DecimalPoints();
    ~DecimalPoints();
    DecimalPoints(const DecimalPoints&) = delete;
    DecimalPoints& operator=(const DecimalPoints&) = delete;

private:
    bool outer_;
};

/// Each point between two digits becomes the reader's decimal mark.
std::string withDecimalMark(std::string text);

/// What parts two numbers: ", ", or "; " where the comma marks decimals.
std::string_view numberSeparator();

/// `value` to at most `digits` significant digits, in mathematical type: −0.25, 1.5×10⁻⁹.
std::string numberText(double value, int digits);

/// A short decimal in full, any other number to four digits.
std::string numberText(double value);

/// While it lives, that rounds to these digits on this thread.
class ShownDigits {
public:
    explicit ShownDigits(std::int64_t digits);
    ~ShownDigits();
    ShownDigits(const ShownDigits&) = delete;
    ShownDigits& operator=(const ShownDigits&) = delete;

private:
    int outer_;
};

/// Whether numberText(value) drops nothing but rounding noise.
bool isShownExactly(double value);

/// Both numbers, with as many digits as it takes for the texts to compare as the numbers do.
/// Where they differ only by rounding noise, one text is the other plus that difference.
std::pair<std::string, std::string> comparedTexts(double left, double right);

/// Twelve digits in ASCII with a point, for files and programs.
std::string plainText(double value);

/// Likewise with the reader's mark, for a field that is being edited.
std::string editedText(double value);

/// A whole number with its thousands grouped: 12,345, or 12 345 where the comma marks decimals.
std::string groupedText(std::int64_t count);

/// A symbol with a subscript counted from one: subscripted("w", 0) is w₁.
std::string subscripted(std::string_view symbol, std::size_t index);

/// A power's exponent, such as ¹².
std::string superscript(std::int64_t exponent);

/// A finite number such as "-1.5", "+.28", "−2" or "1e-9"; nothing for any other text.
std::optional<double> parseNumber(std::string_view text);

} // namespace neuronlab
