#include "core/data/names.h"

#include "core/base/number_text.h"

#include <fmt/format.h>

namespace neuronlab {
namespace {

bool continuesCharacter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xc0) == 0x80;
}

unsigned smallLetter(unsigned code) {
    const auto within = [code](unsigned first, unsigned last) {
        return first <= code && code <= last;
    };
    if ((within(U'À', U'Þ') && code != U'×') || within(U'Α', U'Ω') || within(U'А', U'Я')) {
        return code + 0x20;
    }
    if (within(U'Ѐ', U'Џ')) {
        return code + 0x50;
    }
    // Latin Extended-A alternates capital and small, and changes step twice.
    if (within(U'Ā', U'Į') || within(U'Ŋ', U'Ŷ')) {
        return code | 1;
    }
    return within(U'Ĺ', U'Ň') || within(U'Ź', U'Ž') ? code + code % 2 : code;
}

std::string joined(std::span<const std::string> names, std::string_view last) {
    const std::size_t shown = names.size() > 15 ? 12 : names.size();
    std::string list;
    for (std::size_t index = 0; index < shown; ++index) {
        if (index > 0) {
            list += index + 1 == names.size() ? last : ", ";
        }
        list += inQuotes(names[index]);
    }
    if (shown < names.size()) {
        list += fmt::format("{}{} more", last, groupedText(std::ssize(names.subspan(shown))));
    }
    return list;
}

} // namespace

std::string lowerCase(std::string_view text) {
    std::string lower(text);
    for (std::size_t at = 0; at < lower.size(); ++at) {
        const unsigned byte = static_cast<unsigned char>(lower[at]);
        if (byte >= 'A' && byte <= 'Z') {
            lower[at] = static_cast<char>(byte - 'A' + 'a');
        } else if ((byte & 0xe0) == 0xc0 && at + 1 < lower.size()) {
            const unsigned code = smallLetter((byte & 0x1f) << 6 | (lower[at + 1] & 0x3f));
            lower[at] = static_cast<char>(0xc0 | code >> 6);
            lower[++at] = static_cast<char>(0x80 | (code & 0x3f));
        }
    }
    return lower;
}

std::string inQuotes(std::string_view text) {
    std::size_t length = std::min<std::size_t>(text.size(), 60);
    while (length < text.size() && continuesCharacter(text[length])) {
        ++length;
    }
    std::string shown(text.substr(0, length));
    std::ranges::replace_if(shown, [](unsigned char byte) { return byte < ' '; }, ' ');
    return fmt::format("“{}{}”", shown, length < text.size() ? "…" : "");
}

std::string quotedList(std::span<const std::string> names) {
    return joined(names, " and ");
}

std::string quotedAlternatives(std::span<const std::string> names) {
    return joined(names, " or ");
}

} // namespace neuronlab
