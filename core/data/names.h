// The names of columns and classes: comparing them, and quoting them in messages.
#pragma once

#include <algorithm>
#include <initializer_list>
#include <span>
#include <string>
#include <string_view>

namespace neuronlab {

/// UTF-8 text with its capitals made small.
std::string lowerCase(std::string_view text);

inline bool isAmong(std::string_view text, std::initializer_list<std::string_view> choices) {
    return std::ranges::find(choices, text) != choices.end();
}

/// In quotation marks, on one line, and cut short if it is long. It is the same in every
/// language, so a column can be found in notes that were saved in another.
std::string inQuotes(std::string_view text);

/// “a”, “b” and “c”. A long list ends with how many more there are.
std::string quotedList(std::span<const std::string> names);

/// Likewise, with "or".
std::string quotedAlternatives(std::span<const std::string> names);

} // namespace neuronlab
