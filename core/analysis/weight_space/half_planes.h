// Each training row as a demand on two parameters of a step neuron, and where all are met.
#pragma once

#include "core/analysis/weight_space/weight_window.h"

namespace neuronlab {

/// A summing neuron's net for one row, as it depends on the pair: the line's excess at that point.
Line netOver(ParameterPair pair, const Neuron& neuron, std::span<const double> inputs);

struct HalfPlane {
    std::uint32_t row = 0;
    /// The row is right where the excess is positive; on the line, the tie convention decides.
    /// There is no line if the pair has no say in this row.
    Line line;
    bool right = false; ///< With the parameters as they are, and so everywhere if there is no line.
};

/// Whether the network is one step neuron that sums, on two classes.
bool hasHalfPlanes(const Network& network, const Examples& examples);

/// One for each training row, with the other parameters held. None unless hasHalfPlanes().
std::vector<HalfPlane> halfPlanesOf(const Network& network, const Settings& settings,
                                    const Examples& examples, ParameterPair pair);

/// The corners, anticlockwise, of the part of the window on a line's good side.
std::vector<Point> goodSideIn(const WeightWindow& window, const Line& line);

/// The part of a line within the window, with the good side on its left.
std::optional<Segment> edgeIn(const WeightWindow& window, const Line& line);

/// The corners of the part of the window where every row is right. None if it has no area.
std::vector<Point> solutionsIn(const WeightWindow& window, std::span<const HalfPlane> halfPlanes);

} // namespace neuronlab
