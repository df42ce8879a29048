// What is printed on a worksheet and in its key, for the PDF and the LaTeX source alike.
// Lengths are in millimetres. In a text $…$ encloses mathematics, and $$ is a dollar sign.
#pragma once

#include "core/teaching/worksheets/worksheet.h"
#include "core/teaching/worksheets/worksheet_drawing.h"

namespace neuronlab {

/// Online is an exercise that is asked without its paper: with no table or plot to fill in.
enum class Booklet { Exercises, Key, Online };

inline constexpr double sheetMargin = 12; ///< Above and below.
inline constexpr double sheetWidth = 186; ///< In the middle of either paper.
inline constexpr double sheetGutter = 5;  ///< Between tables that stand side by side.

constexpr double paperWidth(Paper paper) {
    return paper == Paper::A4 ? 210 : 215.9;
}

constexpr double sheetHeight(Paper paper) {
    return (paper == Paper::A4 ? 297 : 279.4) - 2 * sheetMargin;
}

/// Its headings and cells are mathematics without the dollar signs, or else plain text.
struct SheetTable {
    struct Group {
        std::string title;
        std::size_t columns = 0;
    };
    struct Line {
        std::vector<std::string> cells;
        bool opensBlock = false; ///< A heavier rule goes above it.
        bool isBold = false;
    };

    std::vector<Group> groups; ///< None, or enough to span the headings.
    std::vector<std::string> headings;
    std::vector<Line> lines;
    double columnWidth = 0;
    double lineHeight = 0;
    bool isText = false;
    bool isBeside = false; ///< To the right of the table before it, and no longer than that.

    /// With its headings.
    std::size_t height() const { return lines.size() + (groups.empty() ? 1 : 2); }
};

struct Instruction {
    std::string lead;
    std::string text;
};

/// An empty value is a blank to fill in.
struct SheetField {
    std::string label;
    std::string value;
};

/// From the top down. The rows, the diagram and the plot stand side by side, if there are any.
struct SheetPage {
    std::string title;
    bool asksName = false;
    std::string student; ///< Whose it is, if that is known.
    std::vector<Instruction> instructions;
    SheetTable rows;
    Drawing diagram;
    Drawing plot;
    std::vector<SheetTable> tables;
    std::vector<SheetField> answers;
    std::string footer;
    Paper paper = Paper::A4;
};

SheetPage pageOf(const Worksheets& sheets, std::size_t exercise, Booklet booklet);

/// Page n is exercise n. The key then lists who has which, and all the results, for marking.
std::vector<SheetPage> pagesOf(const Worksheets& sheets, Booklet booklet);

} // namespace neuronlab
