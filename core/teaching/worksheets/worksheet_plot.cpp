#include "core/analysis/explanation/symbols.h"
#include "core/analysis/geometry/clipping.h"
#include "core/base/decimal.h"
#include "core/base/number_text.h"
#include "core/base/translation.h"
#include "core/teaching/worksheets/worksheet_drawing.h"

#include <fmt/format.h>

#include <array>
#include <cmath>
#include <set>

namespace neuronlab {
namespace {

using Align = Drawing::Caption::Align;

struct Axis {
    std::string title; ///< Empty for the height of a plot that has one input, and no ticks there.
    Range range{-1, 1};
    double tick = 1;
    int parts = 1; ///< Grid lines to a tick.
};

struct Mark {
    Point at;
    bool fires = false;
};

struct Panel {
    Point low;
    Point high;
    Axis across;
    Axis up;
    std::string title;
    std::vector<Mark> marks;
    Line line;

    Point placeOf(Point point) const {
        return {Range{low.x, high.x}.at(across.range.fractionOf(point.x)),
                Range{low.y, high.y}.at(up.range.fractionOf(point.y))};
    }
};

/// From tick to tick, with room around the values.
Axis axisAround(Range values, std::string title) {
    if (values.span() == 0) {
        values = values.widened(1);
    }
    const double tick = roundBelow(values.span() / 2);
    const double low = std::floor(values.low / tick - 0.4);
    const double high = std::ceil(values.high / tick + 0.4);
    const bool inTwos = std::lround(tick / std::pow(10.0, leadingPlace(tick))) == 2;
    return {std::move(title), {low * tick, high * tick}, tick, inTwos ? 4 : 5};
}

std::set<double> valuesOf(const Examples& examples, std::size_t input) {
    std::set<double> values;
    for (const std::uint32_t row : examples.training) {
        values.insert(examples.row(row)[input]);
    }
    return values;
}

Axis inputAxis(const Examples& examples, std::size_t input) {
    const std::set<double> values = valuesOf(examples, input);
    return axisAround({*values.begin(), *values.rbegin()},
                      fmt::format("${}$", inputSymbol(examples, input)));
}

void addGrid(Drawing& drawing, const Panel& panel, bool isAcross, bool isLabelled) {
    const Axis& axis = isAcross ? panel.across : panel.up;
    if (axis.title.empty()) {
        return;
    }
    const long lines = std::lround(axis.range.span() / axis.tick) * axis.parts;
    for (long index = 0; index <= lines; ++index) {
        const double value = roundedToPlace(
            axis.range.at(static_cast<double>(index) / static_cast<double>(lines)), -6);
        const Point place = panel.placeOf({value, value});
        const Point from = isAcross ? Point{place.x, panel.low.y} : Point{panel.low.x, place.y};
        const Point to = isAcross ? Point{place.x, panel.high.y} : Point{panel.high.x, place.y};
        const bool isTick = index % axis.parts == 0;
        drawing.strokes.push_back({from, to, isTick ? 0.2 : 0.1, isTick ? 0.55 : 0.8});
        // A slice's last label would run into the next slice's first.
        const bool endsSlice = isAcross && index == lines && !panel.title.empty();
        if (isTick && isLabelled && !endsSlice) {
            drawing.captions.push_back(
                {isAcross ? Point{from.x, from.y - 2.2} : Point{from.x - 0.9, from.y},
                 fmt::format("${}$", numberText(value)), isAcross ? Align::Middle : Align::Right,
                 true});
        }
    }
    if (isAcross) {
        drawing.captions.push_back(
            {{(panel.low.x + panel.high.x) / 2, panel.low.y - 5.4}, axis.title});
    } else if (isLabelled) {
        drawing.captions.push_back({{panel.low.x - 3.5, panel.high.y + 3.6}, axis.title});
    }
}

void addMark(Drawing& drawing, Point at, bool fires) {
    if (!fires) {
        drawing.rings.push_back({at, 1.4});
        return;
    }
    const std::array<Point, 3> corners{
        {{at.x - 1.6, at.y - 0.95}, {at.x + 1.6, at.y - 0.95}, {at.x, at.y + 1.85}}};
    for (std::size_t corner = 0; corner < corners.size(); ++corner) {
        drawing.strokes.push_back({corners[corner], corners[(corner + 1) % corners.size()], 0.4});
    }
}

/// An arrow from the line points to the side that fires. It stands where it is clearest of the
/// marks and the frame.
void addFiringSide(Drawing& drawing, const Panel& panel, Point from, Point to) {
    const double length = std::hypot(to.x - from.x, to.y - from.y);
    const Point left{(from.y - to.y) / length, (to.x - from.x) / length};
    const auto beside = [&](double share, double away) {
        return Point{std::lerp(from.x, to.x, share) + left.x * away,
                     std::lerp(from.y, to.y, share) + left.y * away};
    };
    const double labelAway = 5.5 + 2 * std::abs(left.x);
    const auto roomAt = [&](double share) {
        const Point label = beside(share, labelAway);
        double room = 2 + std::min({label.x - panel.low.x - 2, panel.high.x - label.x - 2,
                                    label.y - panel.low.y, panel.high.y - label.y});
        for (const Mark& mark : panel.marks) {
            const Point place = panel.placeOf(mark.at);
            for (const Point part : {label, beside(share, 2)}) {
                room = std::min(room, std::hypot(place.x - part.x, place.y - part.y));
            }
        }
        return room;
    };
    const double share =
        std::ranges::max({0.5, 0.4, 0.6, 0.3, 0.7, 0.2, 0.8, 0.1, 0.9}, {}, roomAt);
    drawing.addArrow(beside(share, 0), beside(share, 3.6));
    if (roomAt(share) > 2.5) {
        drawing.captions.push_back({beside(share, labelAway), tr("fires"), Align::Middle, true});
    }
}

void addSolution(Drawing& drawing, const Panel& panel) {
    for (const Mark& mark : panel.marks) {
        addMark(drawing, panel.placeOf(mark.at), mark.fires);
    }
    if (const auto part = visiblePart(panel.line, panel.across.range, panel.up.range)) {
        const Point from = panel.placeOf(part->from);
        const Point to = panel.placeOf(part->to);
        if (std::hypot(to.x - from.x, to.y - from.y) > 0.5) {
            drawing.strokes.push_back({from, to, 0.55});
            addFiringSide(drawing, panel, from, to);
            return;
        }
    }
    const double excess = panel.line.excess({panel.across.range.middle(), panel.up.range.middle()});
    drawing.captions.push_back({{(panel.low.x + panel.high.x) / 2, panel.high.y - 2.4},
                                std::abs(excess) < 1e-9 ? tr("ties everywhere")
                                : excess > 0            ? tr("fires everywhere")
                                                        : tr("rests everywhere"),
                                Align::Middle,
                                true});
}

/// Of the rows whose third input is `third`, if they have one.
Panel inputPanel(const Examples& examples, const Exercise& exercise, std::optional<double> third) {
    const std::vector<double>& w = exercise.result;
    const bool isFlat = examples.features.size() == 1;
    Panel panel{.low = {9, isFlat ? 18.0 : 7.0},
                .high = {isFlat ? 59.0 : 51.0, isFlat ? 36.0 : 47.0},
                .across = inputAxis(examples, 0),
                .up = isFlat ? Axis{} : inputAxis(examples, 1),
                .line = {w[0], isFlat ? 0 : w[1], w.back() - (third ? w[2] * *third : 0)}};
    for (const std::uint32_t row : examples.training) {
        const std::span<const double> x = examples.row(row);
        if (!third || x[2] == *third) {
            panel.marks.push_back({{x[0], isFlat ? 0 : x[1]}, examples.classOf(row) != 0});
        }
    }
    return panel;
}

/// Its height reaches as far below 0 as above, so that the empty plot tells little.
Panel sumsPanel(const WorksheetPlan& plan, const Exercise& exercise) {
    const Examples& examples = *plan.setup.examples;
    const double bias = plan.notation == Notation::Bias ? -exercise.result.back() : 0;
    const double limit = exercise.result.back() + bias;
    Panel panel{.low = {9, 7},
                .high = {58, 47},
                .across = {tr("row"), {0, examples.training.back() + 2.0}},
                .line = {0, 1, limit}};
    panel.across.tick = std::max(1.0, std::ceil(panel.across.range.high / 12));
    panel.across.range.high =
        std::ceil(panel.across.range.high / panel.across.tick) * panel.across.tick;
    double reach = std::max(1.0, std::abs(limit));
    for (std::size_t index = 0; index < exercise.sums.size(); ++index) {
        const std::uint32_t row = examples.training[index];
        panel.marks.push_back(
            {{row + 1.0, exercise.sums[index] + bias}, examples.classOf(row) != 0});
        reach = std::max(reach, std::abs(panel.marks.back().at.y));
    }
    panel.up = axisAround({-reach, reach}, tr("$sum$"));
    return panel;
}

std::vector<Panel> panelsOf(const WorksheetPlan& plan, const Exercise& exercise) {
    const Examples& examples = *plan.setup.examples;
    const PlotKind kind = plotKindOf(examples);
    if (kind != PlotKind::Slices) {
        return {kind == PlotKind::Sums ? sumsPanel(plan, exercise)
                                       : inputPanel(examples, exercise, std::nullopt)};
    }
    std::vector<Panel> panels;
    for (const double third : valuesOf(examples, 2)) {
        const double left = panels.empty() ? 8 : 40.5;
        Panel& panel = panels.emplace_back(inputPanel(examples, exercise, third));
        panel.low = {left, 12};
        panel.high = {left + 30, 42};
        panel.title = fmt::format("${} = {}$", inputSymbol(examples, 2), numberText(third));
    }
    return panels;
}

} // namespace

PlotKind plotKindOf(const Examples& examples) {
    const std::size_t inputs = examples.features.size();
    if (inputs <= 2) {
        return inputs == 1 ? PlotKind::Axis : PlotKind::Plane;
    }
    return inputs == 3 && valuesOf(examples, 2).size() <= 2 ? PlotKind::Slices : PlotKind::Sums;
}

Drawing plotOf(const WorksheetPlan& plan, const Exercise& exercise, bool isSolved) {
    const std::vector<Panel> panels = panelsOf(plan, exercise);
    Drawing drawing{.width = panels.back().high.x + 0.5, .height = drawingHeight};
    for (const Panel& panel : panels) {
        addGrid(drawing, panel, true, true);
        addGrid(drawing, panel, false, &panel == &panels.front());
        drawing.addBox(panel.low, panel.high);
        if (!panel.title.empty()) {
            drawing.captions.push_back(
                {{(panel.low.x + panel.high.x) / 2, panel.high.y + 2.8}, panel.title});
        }
        if (isSolved) {
            addSolution(drawing, panel);
        }
    }
    return drawing;
}

} // namespace neuronlab
