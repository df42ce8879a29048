// Figures of a run that is trained for them, with no session and no window.
#pragma once

#include "core/teaching/lab/lab_state.h"
#include "ui/export/figure_layout.h"

namespace neuronlab {

struct FigureRun {
    LabState lab;
    /// The steps that it is taken to in turn, so that a rewound figure knows what lay ahead.
    std::vector<std::int64_t> stops;
};

/// Gives the request the facts about its rows, if its views draw those.
void addFacts(Request& request);

std::unique_ptr<Figure> runFigure(const FigureLayout& layout, const FigureRun& run,
                                  FigureOptions options);

/// Of one view, as viewLayout() has it.
std::unique_ptr<Figure> runFigure(ViewKind viewKind, const FigureRun& run, FigureOptions options);

} // namespace neuronlab
