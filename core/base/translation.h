// Text for people, in their language. It needs no Qt, yet Qt's lupdate finds every call.
//
//     tr("Row %1 is wrong.", row + 1)
//     trn("%n row of “%1” is empty.", "%n rows of “%1” are empty.", count, name)
//
// Write whole sentences, as other languages order and inflect their words in other ways. A decimal
// in a text is shown with the reader's mark, so one that a program must read goes into a place.
#pragma once

#include "core/base/number_text.h"

#include <cstdint>
#include <functional>
#include <initializer_list>
#include <optional>
#include <span>
#include <string>
#include <string_view>
#include <type_traits>

namespace neuronlab {

/// What takes the place of %1, %2 and so on: a text, or a whole number. It is never searched for
/// further places, so a person's own "%2" stays as it is.
class TextArgument {
public:
    TextArgument(std::string_view text) : text_(text) {}
    template <class Whole>
        requires std::is_integral_v<Whole>
    TextArgument(Whole number) : text_(std::to_string(number)) {}

    /// A QString.
    template <class Text>
        requires requires(Text text) { text.toStdString(); }
    TextArgument(const Text& text) : text_(text.toStdString()) {}

    const std::string& text() const { return text_; }

private:
    std::string text_;
};

/// English text whose highest place, such as %2, the compiler holds to the number of arguments.
template <std::size_t Arguments>
struct SourceText {
    consteval SourceText(const char* literal) : text(literal) {
        std::size_t highest = 0;
        for (const char* at = literal; *at != '\0'; ++at) {
            if (*at == '%' && at[1] > static_cast<char>('0' + highest) && at[1] <= '9') {
                highest = at[1] - '0';
            }
        }
        if (highest != Arguments) {
            placesAndArgumentsDiffer();
        }
    }

    const char* text;

private:
    static void placesAndArgumentsDiffer();
};

/// A text as Qt's translation files know it.
struct Message {
    const char* source = "";
    const char* comment = nullptr; ///< The English plural, or else which meaning of a word it is.
    std::optional<std::int64_t> count;
};

std::string translatedText(const Message& message, std::initializer_list<TextArgument> arguments);

/// Text that a table or a constant holds until it is shown.
class LaterText {
public:
    constexpr LaterText() = default;

    template <class... Arguments>
    std::string translated(const Arguments&... arguments) const {
        return translatedText(message_, {TextArgument(arguments)...});
    }

    constexpr std::string_view english() const { return message_.source; }
    constexpr bool empty() const { return *message_.source == '\0'; }

private:
    constexpr explicit LaterText(Message message) : message_(message) {}
    friend constexpr LaterText trLater(const char* source, const char* meaning);

    Message message_;
};

/// `meaning` sets a word apart from the same word elsewhere: trLater("Step", "activation").
constexpr LaterText trLater(const char* source, const char* meaning = nullptr) {
    return LaterText({source, meaning});
}

template <class... Arguments>
std::string tr(SourceText<sizeof...(Arguments)> source, const Arguments&... arguments) {
    return translatedText({source.text}, {TextArgument(arguments)...});
}

/// For text that depends on a count, which takes the place of %n.
template <class... Arguments>
std::string trn(const char* one, SourceText<sizeof...(Arguments)> many, std::int64_t count,
                const Arguments&... arguments) {
    return translatedText({one, many.text, count}, {TextArgument(arguments)...});
}

/// One after the other, as the language joins them. Empty ones are left out.
std::string sentences(std::span<const std::string> all);
std::string sentences(std::initializer_list<std::string> all);

/// A clause, made to end as a sentence does. A sentence stays as it is.
std::string withFullStop(const std::string& text);

/// "a, b, c"
std::string listWithCommas(std::span<const std::string> items);

/// "a, b and c"
std::string listWithAnd(std::span<const std::string> items);

/// "a, b or c"
std::string listWithOr(std::span<const std::string> items);

/// "0.5, 2", or "0,5; 2" where the comma marks decimals: for items that hold such numbers.
std::string listOfNumbers(std::span<const std::string> items);

/// Gives a text's translation with its places still open, or an empty text if it has none.
using Translator = std::function<std::string(const Message& message)>;

/// Call it while no other thread makes text. Without a translator, text is English.
void setTranslator(Translator translator, std::string language = "en");

/// The code of the language in use, such as "es".
const std::string& language();

/// While it lives, this thread writes for programs: in English, and with decimal points.
class InEnglish {
public:
    InEnglish();
    ~InEnglish();
    InEnglish(const InEnglish&) = delete;
    InEnglish& operator=(const InEnglish&) = delete;

private:
    bool outer_;
    DecimalPoints points_;
};

} // namespace neuronlab
