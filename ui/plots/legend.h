// What a plot's marks mean, on one line or two above it.
#pragma once

#include "ui/plots/marker.h"

#include <QString>

#include <vector>

namespace neuronlab {

using LegendEntry = std::pair<Marker, QString>;

class Legend {
public:
    Legend() = default;

    /// Where the lines are too short, the longest names are cut. Where that would leave nothing to
    /// read, the last classes are only counted.
    Legend(std::vector<LegendEntry> entries, double width, int mostLines = 2);

    double height() const;
    void draw(QPainter& painter, QPointF corner) const;

private:
    struct Placed {
        Marker marker;
        QString text;
        double width = 0;
        QPointF at;
    };

    bool place(double width, double widestName, int lines);

    std::vector<Placed> placed_;
    double widest_ = 0; ///< Longer names are cut.
};

} // namespace neuronlab
