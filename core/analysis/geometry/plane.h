// The plane of inputs that the boundary is drawn in.
#pragma once

#include "core/data/examples.h"

namespace neuronlab {

/// In the data's own units.
struct Point {
    double x = 0;
    double y = 0;

    bool operator==(const Point&) const = default;
};

/// Where the inputs that are not plotted stand. Along the rows, each follows its least-squares
/// trend with the plotted two, which is the flat slice that passes nearest to the rows.
enum class SliceAt { Means, CurrentRow, AlongRows };

/// Which inputs a person chose to plot.
struct Axes {
    std::size_t across = 0;
    std::optional<std::size_t> up; ///< With one input there is none, and the output goes up.
    SliceAt sliceAt = SliceAt::Means;

    bool operator==(const Axes&) const = default;
};

/// The two inputs that say most about the target; for a hand exercise, the first two.
Axes defaultAxes(const Examples& examples);

/// How much something changes for each unit of the two plotted inputs, as the model sees them.
struct PlaneSlope {
    double across = 0;
    double up = 0;
};

/// A weighted sum of all inputs, as it depends on the plotted two.
struct SumOnPlane {
    PlaneSlope slope;
    double constant = 0;
};

struct Plane {
    Axes axes;
    Range across; ///< These depend on the data alone, so the axes stay still during training.
    Range up;
    std::vector<double> held; ///< Every input as the model sees it; the plotted ones are replaced.
    /// When the plane lies along the rows, how each input changes from `held`. Else empty.
    std::vector<PlaneSlope> inputSlopes;

    SumOnPlane sumOf(std::span<const double> weights) const;

    /// Writes the model's inputs at `point` into `inputs`, which starts as a copy of `held`.
    void inputsAt(Point point, const Examples& examples, std::vector<double>& inputs) const;

    Point pointOf(std::span<const double> inputs, const Examples& examples) const;

    /// Whether `inputs` differ from `held` only in the plotted inputs.
    bool contains(std::span<const double> inputs, const Examples& examples) const;
};

/// `outputs` is the range that goes up where there is only one input.
Plane planeOf(const Axes& axes, const Examples& examples, std::span<const double> currentRow,
              Range outputs);

} // namespace neuronlab
