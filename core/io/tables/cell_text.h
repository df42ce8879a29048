// What the text of one cell means: nothing, a number in either notation, or a word.
#pragma once

#include <optional>
#include <string>
#include <string_view>

namespace neuronlab {

/// Without the spaces around it, no-break and zero-width ones too.
std::string_view trimmed(std::string_view text);

/// Empty, or a mark such as ? or NA that stands for no value in any column.
bool isMissingMark(std::string_view text);

/// Also marks such as - and None, which in a column of words are words.
bool isMissingNumber(std::string_view text);

/// "1,5" has only a comma reading and "1,234.5" only a point reading. "1,234" has two that differ.
struct NumberReadings {
    std::optional<double> byPoint;
    std::optional<double> byComma;
    std::string_view unit; ///< A currency sign or %, which is no part of the number.

    bool isNumber() const { return byPoint || byComma; }
    bool isAmbiguous() const { return byPoint && byComma && *byPoint != *byComma; }
};

NumberReadings numberReadings(std::string_view text);

inline bool isNumber(std::string_view text) {
    return numberReadings(text).isNumber();
}

/// A name or a word as it is shown: on one line, its accents composed, without single quotes.
std::string tidyWord(std::string_view text);

/// The same for all tidy words that differ only in letter case, width or a final full stop.
std::string wordKey(std::string_view word);

} // namespace neuronlab
