#include "core/analysis/explanation/formula.h"

#include "core/base/number_text.h"

#include <fmt/format.h>
#include <fmt/ranges.h>

#include <algorithm>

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

Formula& Formula::addMatrix(std::size_t lines, std::size_t columns,
                            const std::function<double(std::size_t, std::size_t)>& at, Tone tone) {
    constexpr std::size_t most = 6;
    Span matrix{.tone = tone};
    std::vector<std::string> texts;
    for (std::size_t line = 0; line < std::min(lines, most); ++line) {
        std::vector<std::string>& cells = matrix.cells.emplace_back();
        for (std::size_t column = 0; column < std::min(columns, most); ++column) {
            const bool isCut =
                (lines > most && line + 1 == most) || (columns > most && column + 1 == most);
            cells.push_back(isCut ? "…" : number(at(line, column)));
        }
        texts.push_back(fmt::to_string(fmt::join(cells, " ")));
    }
    matrix.text = fmt::format("[{}]", fmt::join(texts, "; "));
    spans_.push_back(std::move(matrix));
    return *this;
}

Formula& Formula::equalsMatrix(std::size_t lines, std::size_t columns,
                               const std::function<double(std::size_t, std::size_t)>& at,
                               Tone tone) {
    addMatrix(lines, columns, at, tone);
    spans_.insert(spans_.end() - 1, {exact_ ? " = " : " ≈ "});
    return *this;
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
    std::ptrdiff_t column = 8;
    for (const Formula& line : lines) {
        const auto beginsLetter = [](unsigned char byte) { return (byte & 0xc0U) != 0x80; };
        column = std::max(column, std::ranges::count_if(line.label(), beginsLetter));
    }
    for (const Formula& line : lines) {
        text += fmt::format("  {:<{}} {}\n", line.label(), column, line.text());
    }
    return text;
}

} // namespace neuronlab
