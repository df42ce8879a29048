// Results go to standard output. Notes, errors and progress go to standard error.
#pragma once

#include <chrono>
#include <span>
#include <string>
#include <string_view>

namespace neuronlab {

/// These two throw a Refusal if standard output cannot be written, as on a full disk.
void print(std::string_view text);
void finishPrinting();

/// For a command that has a file to write. If standard output fails, print() does nothing from then
/// on, and only finishPrinting() throws.
void outlastOutput();
bool isOutputOpen();

void printNotes(std::span<const std::string> notes);
void printError(std::string_view message);

/// The columns that it takes in a terminal, where a Chinese letter takes two.
std::size_t widthOf(std::string_view utf8);

/// Broken between words to fit a terminal, for a text that starts in column `indent`. Ends its
/// line.
std::string wrapped(std::string_view text, std::size_t indent);

/// "a, b, c", for statements. Chinese parts them with another comma than it does names.
std::string clauses(std::span<const std::string> all);

/// What a line of a report is about. None goes on from the line before.
enum class Heading {
    None,
    Best,
    Classes,
    Credit,
    Data,
    Defaults,
    Filled,
    Goal,
    HeldOutRows,
    Inputs,
    LeftOut,
    Limit,
    Network,
    Neuron,
    Pocket,
    Proof,
    Rule,
    Run,
    SavedAt,
    Seeds,
    Separable,
    Start,
    Steps,
    Target,
    Training,
    Try,
    Weights
};

/// A heading, and beside it a wrapped text. The column suits the longest heading of the language.
std::string labelled(Heading heading, std::string_view text);

/// One line that is rewritten in place and erased at the end. It shows only on a terminal.
class ProgressLine {
public:
    ProgressLine();
    ~ProgressLine();
    ProgressLine(const ProgressLine&) = delete;
    ProgressLine& operator=(const ProgressLine&) = delete;

    /// Whether it is time to show something new. A short run never gets that far.
    bool isDue() const;
    void show(std::string_view text);

private:
    bool onTerminal_;
    std::chrono::steady_clock::time_point shownAt_;
    std::size_t width_ = 0;
};

} // namespace neuronlab
