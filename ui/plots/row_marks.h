// A frame's rows as points in a plot: by class or target, hollow if held out, ringed if wrong.
#pragma once

#include "core/analysis/frames/frame.h"
#include "ui/plots/legend.h"
#include "ui/plots/plot.h"

namespace neuronlab {

/// A row's place in a plot.
struct PlottedRow {
    std::uint32_t row = 0;
    QPointF at;
    bool onSlice = true; ///< Otherwise it is drawn small and pale.
};

/// Leaves out the held-out rows if they are to be hidden, and the final test while it is sealed.
void dropHiddenRows(std::vector<PlottedRow>& rows, const Frame& frame,
                    const ViewRequest& viewRequest);

double markerRadius(const Frame& frame);

/// `shadesTargets` colours a row to fit by its target, for a plot that has no axis for that.
void drawRows(QPainter& painter, const Frame& frame, std::span<const PlottedRow> rows,
              std::optional<std::uint32_t> pointed, bool shadesTargets);

/// Goes behind the row that is in the diagram.
void drawSpotlight(QPainter& painter, const Frame& frame, QPointF at);

/// A class whose name is a number or one letter is called "class 1".
QString className(const std::string& name);

std::vector<LegendEntry> legendOf(const Frame& frame, const ViewRequest& viewRequest,
                                  bool shadesTargets);

std::optional<std::uint32_t> rowAt(const Frame& frame, std::span<const PlottedRow> rows,
                                   QPointF position);

/// Where a row lies in the plane of inputs. With one input, its target goes up.
Point placeOf(const Frame& frame, std::uint32_t row);

/// The answer all over the plane. `twoTone` leaves out how sure it is.
void drawRegions(QPainter& painter, const Plot& plot, const Frame& frame, const Boundary& boundary,
                 bool twoTone = false);

/// Shades the two sides of a straight boundary.
void drawSides(QPainter& painter, const Plot& plot, const Line& line);

/// Pieces that join are drawn as one line.
void drawSegments(QPainter& painter, const Plot& plot, std::span<const Segment> segments);

} // namespace neuronlab
