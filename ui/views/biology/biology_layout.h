// Where the cell, the schematic beneath it and their labels stand, and what lies under a point.
#pragma once

#include "ui/views/biology/biology_reading.h"
#include "ui/views/biology/biology_shape.h"
#include "ui/views/biology/biology_words.h"

#include <QFont>
#include <QTransform>

namespace neuronlab {

/// What is pointed at: a part, and within it perhaps what belongs to one input.
struct CellTarget {
    CellPart part = CellPart::Dendrites;
    std::optional<std::size_t> input;

    bool operator==(const CellTarget&) const = default;
};

struct BiologyLayout {
    struct Labels {
        QRectF inCell;
        QPointF pointsAt;
        QRectF inModel;
    };

    struct Row {
        QRectF source; ///< The name at the start of the incoming axon.
        QRectF value;
        QRectF weight;
    };

    double scale = 1; ///< Of type and of the schematic.
    CellShape cell;
    QTransform cellToView;
    std::array<Labels, cellParts.size()> labels;
    QRectF verdict; ///< For "fires" or "rests".
    QRectF more;    ///< For the count of the inputs that are left out.
    std::vector<Row> rows;
    QRectF sum;
    QRectF output;
    QRectF foot;

    const Labels& of(CellPart part) const { return labels.at(static_cast<std::size_t>(part)); }

    /// The smallest type in the view.
    QFont font(QFont::Weight weight = QFont::Normal) const;

    std::optional<CellTarget> targetAt(QPointF position) const;
};

/// How many inputs there is room for.
std::size_t synapsesThatFit(const QRectF& area);

BiologyLayout layOutBiology(const QRectF& area, const CellReading& reading);

} // namespace neuronlab
