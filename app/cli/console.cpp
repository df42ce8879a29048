#include "app/cli/console.h"

#include "app/cli/system.h"
#include "core/base/refusal.h"
#include "core/base/translation.h"
#include "ui/style/line_breaks.h"

#include <fmt/format.h>

#include <algorithm>
#include <array>
#include <cerrno>
#include <cstdio>
#include <system_error>

namespace neuronlab {
namespace {

bool outlastsOutput = false;
int outputError = 0;

/// In the order of the enum.
constexpr std::array headings{LaterText(),
                              trLater("Best"),
                              trLater("Classes"),
                              trLater("Credit"),
                              trLater("Data"),
                              trLater("Defaults"),
                              trLater("Filled"),
                              trLater("Goal"),
                              trLater("Held out"),
                              trLater("Inputs"),
                              trLater("Left out"),
                              trLater("Limit"),
                              trLater("Network"),
                              trLater("Neuron"),
                              trLater("Pocket"),
                              trLater("Proof"),
                              trLater("Rule"),
                              trLater("Run"),
                              trLater("Saved at"),
                              trLater("Seeds"),
                              trLater("Separable"),
                              trLater("Start"),
                              trLater("Steps", "how they are made"),
                              trLater("Target"),
                              trLater("Training"),
                              trLater("Try"),
                              trLater("Weights")};
static_assert(headings.size() == static_cast<std::size_t>(Heading::Weights) + 1);

void refuseFailedOutput() {
    // A reader that has had enough, as head does, is no fault in a command that writes a file.
    if (outputError != 0 && (!outlastsOutput || outputError != EPIPE)) {
        throw Refusal(Fault::File, tr("Cannot write to standard output: %1.",
                                      std::generic_category().message(outputError)));
    }
}

/// A failure here has nowhere to be reported.
void printAside(std::string_view text) {
    std::fwrite(text.data(), 1, text.size(), stderr);
}

bool isWide(QChar letter) {
    return (letter >= u'\u2e80' && letter < u'\ud7a4') ||
           (letter >= u'\uff01' && letter < u'\uff61');
}

/// Chinese has no spaces, and a line may end after most of its letters.
std::string_view firstPieceOf(std::string_view word) {
    const QStringList pieces = unspacedPieces(QString::fromUtf8(QByteArrayView(word)));
    return word.substr(0, pieces.size() > 1 ? pieces.front().toUtf8().size() : word.size());
}

} // namespace

void print(std::string_view text) {
    if (isOutputOpen() && std::fwrite(text.data(), 1, text.size(), stdout) != text.size()) {
        outputError = lastWriteError();
    }
    if (!outlastsOutput) {
        refuseFailedOutput();
    }
}

void finishPrinting() {
    if (isOutputOpen() && std::fflush(stdout) != 0) {
        outputError = lastWriteError();
    }
    refuseFailedOutput();
}

void outlastOutput() {
    outlastsOutput = true;
    surviveClosedPipes();
}

bool isOutputOpen() {
    return outputError == 0;
}

void printNotes(std::span<const std::string> notes) {
    for (const std::string& note : notes) {
        printAside(tr("Note: %1", note) + "\n");
    }
}

void printError(std::string_view message) {
    printAside(fmt::format("neuronlab: {}\n", message));
}

std::size_t widthOf(std::string_view utf8) {
    const QString letters = QString::fromUtf8(QByteArrayView(utf8));
    return letters.size() + std::ranges::count_if(letters, isWide);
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
        const std::string_view word = firstPieceOf(text.substr(from, end - from));
        const bool isSpaced = from > 0 && text[from - 1] == ' ';
        if (column > indent && column + 1 + widthOf(word) > width) {
            lines += "\n" + std::string(indent, ' ');
            column = indent;
        } else if (column > indent && isSpaced) {
            lines += ' ';
            ++column;
        }
        lines += word;
        column += widthOf(word);
        from = from + word.size() == end ? end + 1 : from + word.size();
    }
    return lines + "\n";
}

std::string clauses(std::span<const std::string> all) {
    std::string text;
    for (const std::string& clause : all) {
        //: Two statements in one sentence.
        text = text.empty() ? clause : tr("%1, %2", text, clause);
    }
    return text;
}

std::string labelled(Heading heading, std::string_view text) {
    const auto wordsOf = [](const LaterText& later) {
        return later.empty() ? "" : later.translated();
    };
    std::size_t indent = 0;
    for (const LaterText& each : headings) {
        indent = std::max(indent, widthOf(wordsOf(each)) + 1);
    }
    const std::string words = wordsOf(headings.at(static_cast<std::size_t>(heading)));
    return words + std::string(indent - widthOf(words), ' ') + wrapped(text, indent);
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
    width_ = std::max(width_, widthOf(text));
    printAside(fmt::format("\r{:<{}}", text, width_));
    shownAt_ = std::chrono::steady_clock::now();
}

} // namespace neuronlab
