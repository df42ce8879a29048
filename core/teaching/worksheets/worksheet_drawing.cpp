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

namespace {

using Align = Drawing::Caption::Align;

/// In a box that is 9 mm each way.
void addCurve(Drawing& drawing, Point centre, Activation activation) {
    std::vector<Point> points{{-3, -2.5}, {0, -2.5}, {0, 2.5}, {3, 2.5}};
    if (hasSlope(activation)) {
        constexpr int pieces = 12;
        const double reach = definitionOf(activation).plotReach;
        const Range outputs{activate(activation, -reach), activate(activation, reach)};
        points.clear();
        for (int piece = 0; piece <= pieces; ++piece) {
            const double across = 2.0 * piece / pieces - 1;
            points.push_back(
                {3 * across, 5 * outputs.fractionOf(activate(activation, reach * across)) - 2.5});
        }
    }
    const auto placed = [&](Point point) { return Point{centre.x + point.x, centre.y + point.y}; };
    for (std::size_t index = 1; index < points.size(); ++index) {
        drawing.strokes.push_back({placed(points[index - 1]), placed(points[index]), 0.45});
    }
}

Drawing neuronDiagram(const WorksheetPlan& plan, const Exercise& exercise) {
    const Activation activation = plan.setup.network.layers.back().activation;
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
    addCurve(drawing, {47.5, middle}, activation);
    // Formulas name every activation by its symbol, but for the step.
    const ActivationDefinition& definition = definitionOf(activation);
    const std::string name = activation == Activation::Step ? definition.label.translated()
                                                            : std::string(definition.symbol);
    drawing.captions.push_back({{47.5, middle + 6.8}, name, Align::Middle, true});
    if (!biased || !plan.descends()) {
        drawing.captions.push_back(
            {{47.5, middle - 7.3},
             biased ? tr("at $0$") : fmt::format("$θ = {}$", numberText(exercise.start.back()))});
    }
    drawing.addArrow({52, middle}, {56.5, middle});
    drawing.captions.push_back({{57.2, middle}, "$y$", Align::Left});
    return drawing;
}

/// Each weight has a plate on its wire, lest the wire be read as a minus sign. The plates before a
/// layer stand in one column, so no wire crosses another's.
Drawing networkDiagram(const WorksheetPlan& plan, const Exercise& exercise) {
    // Half the width and the height of each.
    constexpr double ring = 3.9;
    constexpr Point body{6.2, 4};
    constexpr Point plate{4, 1.9};
    const Network& network = plan.setup.network;
    const Examples& examples = *plan.setup.examples;
    const std::vector<double> start = plan.shown(exercise.start);
    const auto layers = static_cast<double>(network.layers.size());
    const double stride = std::min(48.0, 102 / layers);
    Drawing drawing{.width = 4.5 + layers * stride + body.x, .height = drawingHeight};
    /// From 0.5 at the top to −0.5 at the bottom.
    const auto levelOf = [](std::size_t index, std::size_t count) {
        return 0.5 - (static_cast<double>(index) + 0.5) / static_cast<double>(count);
    };
    const auto heightOf = [&](std::size_t index, std::size_t count) {
        return drawingHeight * (0.5 + levelOf(index, count));
    };
    const auto addBoxAround = [&](Point at, Point half) {
        drawing.addBox({at.x - half.x, at.y - half.y}, {at.x + half.x, at.y + half.y});
    };
    for (std::size_t input = 0; input < network.inputs; ++input) {
        const Point at{4, heightOf(input, network.inputs)};
        drawing.rings.push_back({at, ring});
        drawing.captions.push_back({at, fmt::format("${}$", inputSymbol(examples, input)),
                                    Align::Middle, input >= examples.ownInputs()});
    }
    for (const NeuronId id : network.neurons()) {
        const std::size_t fanIn = network.fanIn(id.layer);
        const std::size_t size = network.layers[id.layer].size;
        const double left = 4 + stride * static_cast<double>(id.layer);
        const Point at{left + stride, heightOf(id.index, size)};
        // This share of the way to the neuron's height spaces the plates evenly.
        const double share = static_cast<double>(size) / static_cast<double>(size + 1);
        const double room = drawingHeight / static_cast<double>(fanIn * (size + 1)) / 2;
        for (std::size_t input = 0; input < fanIn; ++input) {
            const Point source{left + (id.layer == 0 ? ring : body.x), heightOf(input, fanIn)};
            const Point weight{left + 0.54 * stride, std::lerp(source.y, at.y, share)};
            drawing.strokes.push_back({source, {weight.x - plate.x, weight.y}});
            addBoxAround(weight, {plate.x, std::min(plate.y, room)});
            drawing.addArrow({weight.x + plate.x, weight.y},
                             {at.x - body.x, at.y + 2 * body.y * levelOf(input, fanIn)});
            drawing.captions.push_back(
                {weight, fmt::format("${}$", numberText(start[network.weightIndex(id, input)])),
                 Align::Middle, room < plate.y});
        }
        addBoxAround(at, body);
        drawing.captions.push_back(
            {{at.x, at.y + 1.9}, fmt::format("${}$", neuronName(network, id))});
        drawing.captions.push_back({{at.x, at.y - 2},
                                    fmt::format("${} = {}$", thresholdSymbol(plan.notation),
                                                numberText(start[network.thresholdIndex(id)])),
                                    Align::Middle,
                                    true});
    }
    return drawing;
}

} // namespace

Drawing diagramOf(const WorksheetPlan& plan, const Exercise& exercise) {
    return plan.setup.network.isOneNeuron() ? neuronDiagram(plan, exercise)
                                            : networkDiagram(plan, exercise);
}

} // namespace neuronlab
