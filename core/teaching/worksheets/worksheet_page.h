// What is printed on a worksheet and in its key, for the PDF and the LaTeX source alike.
// Lengths are in millimetres. In a text $…$ encloses mathematics, and $$ is a dollar sign.
#pragma once

#include "core/teaching/worksheets/worksheet.h"
#include "core/teaching/worksheets/worksheet_drawing.h"

namespace neuronlab {

enum class Booklet { Exercises, Key };

inline constexpr double sheetMargin = 12; ///< On A4.
inline constexpr double sheetWidth = 210 - 2 * sheetMargin;
inline constexpr double sheetHeight = 297 - 2 * sheetMargin;

/// Its headings and cells are mathematics without the dollar signs.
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
    std::vector<Instruction> instructions;
    SheetTable rows;
    Drawing diagram;
    Drawing plot;
    SheetTable table;
    std::vector<SheetField> answers;
    std::string footer;
};

/// Page n is exercise n. The key then lists all the results, for marking.
std::vector<SheetPage> pagesOf(const Worksheets& sheets, Booklet booklet);

} // namespace neuronlab
