#include "core/teaching/worksheets/worksheet_drawing.h"

#include "core/analysis/explanation/symbols.h"
#include "core/base/number_text.h"
#include "core/base/translation.h"

#include <fmt/format.h>

#include <cmath>

namespace neuronlab {

void Drawing::addArrow(Point from, Point to) {
    constexpr double head = 1.5;
    const double share = head / std::hypot(to.x - from.x, to.y - from.y);
    const Point back{(from.x - to.x) * share, (from.y - to.y) * share};
    strokes.push_back({from, to});
    for (const double side : {-0.4, 0.4}) {
        strokes.push_back({{to.x + back.x - side * back.y, to.y + back.y + side * back.x}, to});
    }
}

void Drawing::addBox(Point low, Point high) {
    strokes.insert(strokes.end(), {{low, {high.x, low.y}},
                                   {{high.x, low.y}, high},
                                   {high, {low.x, high.y}},
                                   {{low.x, high.y}, low}});
}

Drawing diagramOf(const WorksheetPlan& plan, const Exercise& exercise) {
    using Align = Drawing::Caption::Align;
    const Examples& examples = *plan.setup.examples;
    const bool biased = plan.notation == Notation::Bias;
    const std::size_t inputs = examples.features.size();
    const double middle = drawingHeight / 2;
    const Point body{35, middle};
    const double radius = 4.2;
    Drawing drawing{.width = 60, .height = drawingHeight};

    // A wire runs level under its weight, and then turns to the neuron.
    const std::size_t wires = inputs + (biased ? 1 : 0);
    const double gap = std::min(16.0, 44 / static_cast<double>(wires));
    for (std::size_t wire = 0; wire < wires; ++wire) {
        const double y =
            middle + gap * (static_cast<double>(wires - 1) / 2 - static_cast<double>(wire));
        const Point bend{25, y};
        const double share = radius / std::hypot(bend.x - body.x, bend.y - body.y);
        const bool isBias = wire == inputs;
        drawing.rings.push_back({{4, y}, 3.9});
        drawing.captions.push_back({{4, y},
                                    fmt::format("${}$", isBias ? "1" : inputSymbol(examples, wire)),
                                    Align::Middle,
                                    !isBias && wire >= examples.ownInputs()});
        drawing.strokes.push_back({{7.9, y}, bend});
        drawing.addArrow(bend, {body.x + (bend.x - body.x) * share, body.y + (y - body.y) * share});
        drawing.captions.push_back(
            {{16.8, y + 2.4},
             fmt::format("${} = {}$", isBias ? "b" : subscripted("w", wire),
                         numberText(isBias ? shownThreshold(exercise.start.back(), plan.notation)
                                           : exercise.start[wire]))});
    }
    drawing.rings.push_back({body, radius});
    drawing.captions.push_back({body, "$Σ$"});
    drawing.addArrow({body.x + radius, middle}, {43, middle});
    drawing.addBox({43, middle - 4.5}, {52, middle + 4.5});
    drawing.strokes.insert(drawing.strokes.end(),
                           {{{44.5, middle - 2.5}, {47.5, middle - 2.5}, 0.45},
                            {{47.5, middle - 2.5}, {47.5, middle + 2.5}, 0.45},
                            {{47.5, middle + 2.5}, {50.5, middle + 2.5}, 0.45}});
    drawing.captions.push_back({{47.5, middle + 6.8},
                                std::string(definitionOf(Activation::Step).symbol),
                                Align::Middle,
                                true});
    drawing.captions.push_back(
        {{47.5, middle - 7.3},
         biased ? tr("at $0$") : fmt::format("$θ = {}$", numberText(exercise.start.back()))});
    drawing.addArrow({52, middle}, {56.5, middle});
    drawing.captions.push_back({{57.2, middle}, "$y$", Align::Left});
    return drawing;
}

} // namespace neuronlab
