// Cuts a lesson's Markdown into its sections, and their fenced blocks into settings.
#pragma once

#include "core/base/refusal.h"
#include "core/io/files/read_progress.h"

#include <QByteArray>
#include <QString>

#include <optional>
#include <string>
#include <vector>

namespace neuronlab {

/// A line "key: value" of a `lab` block.
struct LabLine {
    qsizetype line = 0; ///< From 1.
    std::string key;    ///< In small letters.
    std::string value;
};

struct Fence {
    qsizetype line = 0;
    QByteArray text;
};

struct Section {
    qsizetype line = 0;
    std::string title;
    std::string text;      ///< Before its `lab` block.
    std::string afterword; ///< After it.
    std::vector<LabLine> lab;
    std::optional<Fence> table;
    std::optional<Fence> experiment;
    int format = 1;                ///< Of a lesson that does not state one.
    std::uint64_t seed = 0;        ///< Of its drawn numbers, and of the order of a check's choices.
    std::vector<double> drawn;     ///< What the seed gave its `draw:` lines, in their order.
    bool hasLocalDecimals = false; ///< Its prose is shown with the reader's decimal mark.
};

/// The lesson's own section, under "#", and then each page's, under "##". Throws a Refusal.
std::vector<Section> outlineOf(const QByteArray& bytes, const ReadProgress& progress);

struct SectionHeading {
    bool isPage = false;
    QString title;
};

struct FenceOpening {
    QString marks; ///< A line of just these closes it.
    QString kind;  ///< In small letters.
};

/// What a line outside any fence begins, if anything.
std::optional<SectionHeading> sectionHeadingIn(const QString& line);
std::optional<FenceOpening> fenceOpeningIn(const QString& line);

/// None for a line without a name and a colon.
std::optional<LabLine> labLineIn(const QString& line, qsizetype number);

struct LineFault {
    qsizetype line = 0;
    std::string why;

    bool operator==(const LineFault&) const = default;
};

[[noreturn]] void refuseLine(qsizetype line, const std::string& why);

/// What refuseLine() was given, from any message that ends in its words.
std::optional<LineFault> lineFaultIn(const std::string& message);

/// Puts the line's number before any Refusal that `read` throws.
template <class Read>
auto atLine(qsizetype line, const Read& read) {
    try {
        return read();
    } catch (const Refusal& refusal) {
        refuseLine(line, refusal.what());
    }
}

} // namespace neuronlab
