// A worksheet's sentences, which state every convention that its solution depends on.
#pragma once

#include "core/teaching/worksheets/worksheet_page.h"

namespace neuronlab {

std::vector<Instruction> instructionsFor(const WorksheetPlan& plan, const Exercise& exercise,
                                         Booklet booklet);

/// Names the set, so that a sheet finds its key.
std::string footerFor(const WorksheetPlan& plan);

struct TextSpan {
    std::string text;
    bool isMathematics = false;
};

/// A page's text, parted at its dollar signs.
std::vector<TextSpan> spansOf(std::string_view text);

} // namespace neuronlab
