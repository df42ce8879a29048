// The outlines of a nerve cell, in units of its own, with the soma's centre at the origin.
#pragma once

#include <QPainterPath>

#include <vector>

namespace neuronlab {

struct CellShape {
    static constexpr double height = 220;
    static constexpr double leastLeft = 262;  ///< From the start of the incoming axons to the soma.
    static constexpr double leastRight = 318; ///< From the soma to the end of the terminals.
    static constexpr double somaRadius = 31;  ///< Of a circle that fits inside it.
    static constexpr double largestKnob = 14; ///< The radius of the strongest synapse.
    static constexpr std::size_t mostSynapses = 4;

    struct Synapse {
        QPointF tip;     ///< Of the dendrite that it meets.
        QPolygonF fibre; ///< The course of the incoming axon.

        QRectF bounds() const { return {tip + QPointF(-36, -19), QSizeF(42, 38)}; }
    };

    struct Sheath {
        QPainterPath outline;
        QPolygonF course;
    };

    std::vector<Synapse> synapses;
    /// Limb by limb: one path of them all takes many times as long to paint.
    std::vector<QPainterPath> dendrites;
    QPainterPath soma;
    QPainterPath axon; ///< From the hillock to the terminals' branches.
    QPolygonF axonCourse;
    std::vector<Sheath> myelin;
    std::vector<QPolygonF> terminals; ///< The course of each branch.
    QPointF onDendrite;               ///< Where a label may point.
};

/// More room on the left lengthens the incoming axons, and on the right the cell's own.
CellShape shapeCell(std::size_t synapses, double left, double right);

/// The point that lies `share` of the way along a course.
QPointF along(const QPolygonF& course, double share);

} // namespace neuronlab
