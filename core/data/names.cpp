#include "core/data/names.h"

#include "core/base/translation.h"

#include <utf8proc.h>

#include <array>

namespace neuronlab {
namespace {

bool continuesCharacter(char byte) {
    return (static_cast<unsigned char>(byte) & 0xc0) == 0x80;
}

/// A long list ends with how many more there are.
std::vector<std::string> quotedItems(std::span<const std::string> names) {
    std::vector<std::string> items(names.size() > 15 ? 12 : names.size());
    std::ranges::transform(names.first(items.size()), items.begin(), inQuotes);
    if (items.size() < names.size()) {
        items.push_back(trn("%n more", "%n more", names.size() - items.size()));
    }
    return items;
}

} // namespace

std::string lowerCase(std::string_view text) {
    std::string lower;
    while (!text.empty()) {
        utf8proc_int32_t letter = 0;
        const auto length = utf8proc_iterate(reinterpret_cast<const utf8proc_uint8_t*>(text.data()),
                                             std::ssize(text), &letter);
        if (length < 0) { // No UTF-8.
            lower += text.front();
        } else {
            std::array<utf8proc_uint8_t, 4> small{};
            lower.append(small.begin(),
                         small.begin() +
                             utf8proc_encode_char(utf8proc_tolower(letter), small.data()));
        }
        text.remove_prefix(std::max<utf8proc_ssize_t>(length, 1));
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
    //: A name in quotation marks.
    return tr("“%1”", length < text.size() ? shown + "…" : shown);
}

std::string quotedList(std::span<const std::string> names) {
    return listWithAnd(quotedItems(names));
}

std::string quotedAlternatives(std::span<const std::string> names) {
    return listWithOr(quotedItems(names));
}

} // namespace neuronlab
