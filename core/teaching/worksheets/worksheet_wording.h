// A worksheet's sentences, which state every convention that its solution depends on.
#pragma once

#include "core/teaching/worksheets/worksheet_page.h"

namespace neuronlab {

std::vector<Instruction> instructionsFor(const Worksheets& sheets, const Exercise& exercise,
                                         Booklet booklet);

/// Names the set, so that a sheet finds its key.
std::string setNameOf(const WorksheetPlan& plan);

/// A person's name for something, on one line and short enough to leave the page its room.
std::string asText(std::string_view name, int mostLetters = 32);

struct TextSpan {
    std::string text;
    bool isMathematics = false;
};

/// A page's text, parted at its dollar signs.
std::vector<TextSpan> spansOf(std::string_view text);

/// Without its dollar signs. A formula does not break across lines.
std::string plainTextOf(std::string_view text);

} // namespace neuronlab
