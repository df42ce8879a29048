#include "core/base/translation.h"

#include <utility>

namespace neuronlab {
namespace {

struct Speech {
    Translator translator;
    std::string language = "en";
};

Speech& chosen() {
    static Speech speech;
    return speech;
}

thread_local bool isEnglishForced = false;

const Speech& current() {
    static const Speech english;
    return isEnglishForced ? english : chosen();
}

std::string joined(std::span<const std::string> items, std::string_view between) {
    std::string list;
    for (const std::string& item : items) {
        list.append(&item == items.data() ? "" : between).append(item);
    }
    return list;
}

std::string allButLast(std::span<const std::string> items) {
    return listWithCommas(items.first(items.size() - 1));
}

} // namespace

std::string translatedText(const Message& message, std::initializer_list<TextArgument> arguments) {
    const Translator& translator = current().translator;
    const std::string found = translator ? withDecimalMark(translator(message)) : "";
    const std::string_view pattern = !found.empty()                   ? std::string_view(found)
                                     : message.count.value_or(1) == 1 ? message.source
                                                                      : message.comment;
    std::string text;
    for (std::size_t at = 0; at < pattern.size(); ++at) {
        const char mark = pattern[at] == '%' && at + 1 < pattern.size() ? pattern[at + 1] : '\0';
        const auto place = static_cast<std::size_t>(mark - '1');
        if (mark == 'n' && message.count) {
            text += groupedText(*message.count);
            ++at;
        } else if (place < arguments.size()) {
            text += arguments.begin()[place].text();
            ++at;
        } else {
            text += pattern[at];
        }
    }
    return text;
}

std::string sentences(std::span<const std::string> all) {
    std::string text;
    for (const std::string& sentence : all) {
        if (!sentence.empty()) {
            //: Two sentences in a row.
            text = text.empty() ? sentence : tr("%1 %2", text, sentence);
        }
    }
    return text;
}

std::string sentences(std::initializer_list<std::string> all) {
    return sentences(std::span(all.begin(), all.size()));
}

std::string withFullStop(const std::string& text) {
    //: A full stop.
    const std::string stop = tr(".");
    return text.ends_with(stop) ? text : text + stop;
}

std::string listWithCommas(std::span<const std::string> items) {
    //: Between the items of a list.
    return joined(items, tr(", "));
}

std::string listOfNumbers(std::span<const std::string> items) {
    return joined(items, numberSeparator());
}

std::string listWithAnd(std::span<const std::string> items) {
    return items.size() < 2 ? sentences(items) : tr("%1 and %2", allButLast(items), items.back());
}

std::string listWithOr(std::span<const std::string> items) {
    return items.size() < 2 ? sentences(items) : tr("%1 or %2", allButLast(items), items.back());
}

void setTranslator(Translator translator, std::string language) {
    chosen() = {std::move(translator), std::move(language)};
}

const std::string& language() {
    return current().language;
}

InEnglish::InEnglish() : outer_(std::exchange(isEnglishForced, true)) {}

InEnglish::~InEnglish() {
    isEnglishForced = outer_;
}

} // namespace neuronlab
