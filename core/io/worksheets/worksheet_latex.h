// Worksheets or their key as a LaTeX document, whose sentences and tables can be edited.
#pragma once

#include "core/teaching/worksheets/worksheet_page.h"

namespace neuronlab {

/// Needs only packages that every LaTeX has: geometry, array, color and graphicx.
std::string worksheetLatex(std::span<const SheetPage> pages);

} // namespace neuronlab
