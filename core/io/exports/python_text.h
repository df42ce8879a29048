// Numbers and lists as Python writes them.
#pragma once

#include <fmt/format.h>

#include <string>

namespace neuronlab::python {

/// The shortest text that gives the same bits.
inline std::string literal(double value) {
    const std::string text = fmt::to_string(value + 0.0);
    return text.find_first_of(".e") == std::string::npos ? text + ".0" : text;
}

/// A list whose further lines, if it needs any, are indented by `indent`.
template <class Items, class Text>
std::string listOf(const Items& items, Text textOf, std::size_t indent) {
    std::string list = "[";
    std::size_t column = indent;
    for (const auto& item : items) {
        const std::string& text = textOf(item);
        if (column > indent) {
            const bool fits = column + text.size() <= 96;
            list += fits ? ", " : ",\n" + std::string(indent, ' ');
            column = fits ? column : indent;
        }
        list += text;
        column += text.size() + 2;
    }
    return list + "]";
}

} // namespace neuronlab::python
