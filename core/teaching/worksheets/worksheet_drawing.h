// A worksheet's diagram and plot, in strokes that a PDF and plain LaTeX can both draw.
// Lengths are in millimetres, from the lower left corner.
#pragma once

#include "core/analysis/geometry/line.h"
#include "core/teaching/worksheets/worksheet.h"

namespace neuronlab {

struct Drawing {
    struct Stroke {
        Point from;
        Point to;
        double width = 0.25;
        double lightness = 0; ///< From black to white, at 1.
    };
    struct Ring {
        Point centre;
        double radius = 0;
    };
    struct Caption {
        enum class Align { Left, Middle, Right };

        Point at;
        std::string text; ///< $…$ encloses mathematics.
        Align align = Align::Middle;
        bool isSmall = false;
    };

    double width = 0;
    double height = 0;
    std::vector<Stroke> strokes;
    std::vector<Ring> rings;
    std::vector<Caption> captions;

    void addArrow(Point from, Point to);
    void addBox(Point low, Point high);
};

inline constexpr double drawingHeight = 52;

/// The neuron or the network, with its starting weights.
Drawing diagramOf(const WorksheetPlan& plan, const Exercise& exercise);

/// Slices are a plane for each of a third input's two values. Where no plane shows the rows, each
/// row's sum is plotted.
enum class PlotKind { Axis, Plane, Slices, Sums };

PlotKind plotKindOf(const Examples& examples);

/// Bare axes, or with the rows and the result's line.
Drawing plotOf(const WorksheetPlan& plan, const Exercise& exercise, bool isSolved);

} // namespace neuronlab
