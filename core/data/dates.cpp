#include "core/data/dates.h"

#include "core/data/names.h"

namespace neuronlab {
namespace {

bool isDigit(char byte) {
    return byte >= '0' && byte <= '9';
}

bool isLetter(char byte) {
    return byte >= 'a' && byte <= 'z';
}

bool isMonth(std::string_view letters) {
    return letters.size() >= 3 &&
           std::ranges::any_of(
               std::initializer_list<std::string_view>{"january", "february", "march", "april",
                                                       "may", "june", "july", "august", "september",
                                                       "october", "november", "december"},
               [&](std::string_view month) { return month.starts_with(letters); });
}

/// A letter for each part of the word: 1, 2 or 4 for that many digits, m for a month's name, a
/// colon for itself, and x for other letters or digits. Other marks only divide the parts.
std::string shapeOf(std::string_view word) {
    const std::string lower = lowerCase(word);
    std::string shape;
    for (auto start = lower.begin(), end = start; start != lower.end(); start = end) {
        if (isDigit(*start)) {
            end = std::find_if_not(start, lower.end(), isDigit);
            const auto digits = end - start;
            shape += digits == 1 ? '1' : digits == 2 ? '2' : digits == 4 ? '4' : 'x';
        } else if (isLetter(*start)) {
            end = std::find_if_not(start, lower.end(), isLetter);
            shape += isMonth({start, end}) ? 'm' : 'x';
        } else {
            shape += *start == ':' ? ":" : "";
            ++end;
        }
    }
    return shape;
}

} // namespace

bool isDateOrTime(std::string_view word) {
    constexpr std::size_t longestDate = 48;
    if (word.size() > longestDate) {
        return false;
    }
    const std::string shape = shapeOf(word);
    // A weekday may come first, and a time may follow.
    const std::string_view rest = std::string_view(shape).substr(shape.starts_with('x') ? 1 : 0);
    const auto begins = [](std::string_view text, std::initializer_list<std::string_view> starts) {
        return std::ranges::any_of(starts, [&](auto start) { return text.starts_with(start); });
    };
    return begins(rest, {"411", "412", "421", "422", "114", "124", "214", "224", "1m4", "2m4",
                         "m14", "m24"}) ||
           begins(shape, {"112", "122", "212", "222", "1m2", "2m2", "1:2", "2:2"}) ||
           (isAmong(shape, {"11", "12", "21", "22"}) && word.ends_with('.')) ||
           isAmong(shape, {"42", "m4", "1m", "2m"});
}

} // namespace neuronlab
