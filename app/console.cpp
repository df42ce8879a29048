#include "app/console.h"

#include "core/base/refusal.h"

#include <fmt/core.h>

#include <algorithm>
#include <cerrno>
#include <cstdio>
#include <system_error>

#ifdef _WIN32
#include <io.h>
#else
#include <unistd.h>
#endif

namespace neuronlab {
namespace {

bool errorsGoToTerminal() {
#ifdef _WIN32
    return _isatty(_fileno(stderr)) != 0;
#else
    return isatty(fileno(stderr)) != 0;
#endif
}

[[noreturn]] void refuseOutput() {
    throw Refusal(Fault::File, fmt::format("Cannot write to standard output: {}.",
                                           std::generic_category().message(errno)));
}

/// A failure here has nowhere to be reported.
void printAside(std::string_view text) {
    std::fwrite(text.data(), 1, text.size(), stderr);
}

} // namespace

void print(std::string_view text) {
    if (std::fwrite(text.data(), 1, text.size(), stdout) != text.size()) {
        refuseOutput();
    }
}

void finishPrinting() {
    if (std::fflush(stdout) != 0) {
        refuseOutput();
    }
}

void printNotes(std::span<const std::string> notes) {
    for (const std::string& note : notes) {
        printAside(fmt::format("Note: {}\n", note));
    }
}

void printError(std::string_view message) {
    printAside(fmt::format("neuronlab: {}\n", message));
}

std::size_t characters(std::string_view utf8) {
    return std::ranges::count_if(utf8, [](unsigned char byte) { return (byte & 0xc0) != 0x80; });
}

std::string wrapped(std::string_view text, std::size_t indent) {
    constexpr std::size_t width = 100;
    std::string lines;
    std::size_t column = indent;
    for (std::size_t from = 0; from < text.size();) {
        std::size_t end = std::min(text.find(' ', from), text.size());
        if (text.substr(end).starts_with(" = ")) { // "w₁ = 0.2" stays in one piece.
            end = std::min(text.find(' ', end + 3), text.size());
        }
        const std::string_view word = text.substr(from, end - from);
        if (column > indent && column + 1 + characters(word) > width) {
            lines += "\n" + std::string(indent, ' ');
            column = indent;
        } else if (column > indent) {
            lines += ' ';
            ++column;
        }
        lines += word;
        column += characters(word);
        from = end + 1;
    }
    return lines + "\n";
}

std::string labelled(std::string_view label, std::string_view text) {
    constexpr std::size_t indent = 10;
    return fmt::format("{:<{}}{}", label, indent, wrapped(text, indent));
}

ProgressLine::ProgressLine()
    : onTerminal_(errorsGoToTerminal()), shownAt_(std::chrono::steady_clock::now()) {}

ProgressLine::~ProgressLine() {
    if (width_ > 0) {
        std::fprintf(stderr, "\r%*s\r", static_cast<int>(width_), "");
    }
}

bool ProgressLine::isDue() const {
    constexpr std::chrono::milliseconds pause{200};
    return onTerminal_ && std::chrono::steady_clock::now() - shownAt_ >= pause;
}

void ProgressLine::show(std::string_view text) {
    width_ = std::max(width_, characters(text));
    printAside(fmt::format("\r{:<{}}", text, width_));
    shownAt_ = std::chrono::steady_clock::now();
}

} // namespace neuronlab
