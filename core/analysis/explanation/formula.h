// Lines of arithmetic, in pieces that a view can colour, wrap and point at.
#pragma once

#include "core/training/cursor.h"

#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace neuronlab {

enum class Tone { Plain, Quiet, Result, Changed, Wrong };

/// A piece that is never broken across lines.
struct Span {
    std::string text;
    Tone tone = Tone::Plain;
    std::optional<std::size_t> parameter; ///< The weight or threshold that it is about.
};

/// Builds one line, and knows whether any number in it had to be rounded.
class Formula {
public:
    Formula(std::string label, Phase phase) : label_(std::move(label)), phase_(phase) {}

    /// A number's text, to go into a span of this line.
    std::string number(double value);

    /// Likewise, in brackets if it is negative, to follow an operator.
    std::string factor(double value);

    Formula& add(std::string text, Tone tone = Tone::Plain,
                 std::optional<std::size_t> parameter = std::nullopt);

    /// Prose, which may be broken at any space. A part between asterisks is the line's result.
    Formula& addWords(std::string_view words, Tone tone = Tone::Plain);

    /// Says that the result is not exact, even though its digits look so.
    void markRounded() { exact_ = false; }

    /// Adds "= value", or "≈ value" if the numbers shown do not give exactly that.
    Formula& equals(double value, Tone tone = Tone::Result,
                    std::optional<std::size_t> parameter = std::nullopt);

    const std::string& label() const { return label_; }
    Phase phase() const { return phase_; } ///< When it appears.
    const std::vector<Span>& spans() const { return spans_; }
    std::string text() const;

private:
    std::string label_;
    Phase phase_;
    std::vector<Span> spans_;
    bool exact_ = true;
};

struct Explanation {
    std::string title;
    std::vector<Formula> lines;

    /// The lines under the title, with their labels in a column.
    std::string text() const;
};

} // namespace neuronlab
