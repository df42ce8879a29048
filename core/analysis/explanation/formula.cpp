#include "core/analysis/explanation/formula.h"

#include "core/base/number_text.h"

#include <fmt/format.h>

namespace neuronlab {

std::string Formula::number(double value) {
    exact_ = exact_ && isShownExactly(value);
    return numberText(value);
}

std::string Formula::factor(double value) {
    return value < 0 ? fmt::format("({})", number(value)) : number(value);
}

Formula& Formula::add(std::string text, Tone tone, std::optional<std::size_t> parameter) {
    spans_.push_back({std::move(text), tone, parameter});
    return *this;
}

Formula& Formula::addWords(std::string_view words, Tone tone) {
    bool isResult = false;
    while (!words.empty()) {
        const std::size_t end = std::min(words.find_first_of(" *"), words.size() - 1);
        const bool isMark = words[end] == '*';
        add(std::string(words.substr(0, isMark ? end : end + 1)), isResult ? Tone::Result : tone);
        isResult = isResult != isMark;
        words.remove_prefix(end + 1);
    }
    return *this;
}

Formula& Formula::equals(double value, Tone tone, std::optional<std::size_t> parameter) {
    std::string result = number(value);
    return add(exact_ ? " = " : " ≈ ", Tone::Plain, parameter)
        .add(std::move(result), tone, parameter);
}

std::string Formula::text() const {
    std::string text;
    for (const Span& span : spans_) {
        text += span.text;
    }
    return text;
}

std::string Explanation::text() const {
    std::string text = title + "\n";
    for (const Formula& line : lines) {
        text += fmt::format("  {:<9}{}\n", line.label(), line.text());
    }
    return text;
}

} // namespace neuronlab
