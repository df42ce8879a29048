#include "ui/views/biology/biology_layout.h"

#include "ui/style/around.h"
#include "ui/style/theme.h"

#include <QFontMetricsF>

#include <algorithm>

namespace neuronlab {
namespace {

// Before scaling.
constexpr double line = 17;
constexpr double leastPitch = 17;
constexpr double leastCell = 96;

/// The theme's zoom; more in a large card, and less only where nothing else would fit.
double scaleFor(const QRectF& area) {
    const auto against = [&](double width, double height) {
        return std::min(area.width() / width, area.height() / height);
    };
    return std::min(against(400, 168), std::max(theme().zoom, against(680, 350)));
}

QRectF labelAround(const BiologyLayout& layout, QPointF centre, const QString& text) {
    const double width = QFontMetricsF(layout.font(QFont::DemiBold)).horizontalAdvance(text);
    return around(centre, width + 12 * layout.scale, line * layout.scale);
}

void placeSchematic(BiologyLayout& layout, const QRectF& area, const CellReading& reading) {
    const double s = layout.scale;
    const double width = std::min(area.width() - 4 * s, 600 * s);
    const double spare = width / s - 396;
    const double inputWidth = (72 + spare * 0.08) * s;
    const double weightWidth = (78 + spare * 0.1) * s;
    const double sumWidth = (126 + spare * 0.06) * s;
    const double outputWidth = (66 + spare * 0.1) * s;
    const double gaps = width - inputWidth - weightWidth - sumWidth - outputWidth;
    const double left = area.center().x() - width / 2;
    const double height = area.height() - (line + 1) * s;
    const double middle = area.top() + height / 2;
    const auto count = static_cast<double>(layout.rows.size());
    const double pitch = std::min(height / count, 26 * s);
    const double pill = std::min(pitch - 2 * s, 21 * s);

    double y = middle - pitch * count / 2 + (pitch - pill) / 2;
    for (BiologyLayout::Row& row : layout.rows) {
        row.value = {left, y, inputWidth, pill};
        row.weight = {row.value.right() + gaps * 0.2, y, weightWidth, pill};
        y += pitch;
    }
    const BiologyLayout::Row& first = layout.rows.front();
    const double box = std::min(height - 2 * s, 40 * s);
    layout.sum = {first.weight.right() + gaps * 0.4, middle - box / 2, sumWidth, box};
    layout.output = around({left + width - outputWidth / 2, middle}, outputWidth, 23 * s);

    const std::array columns{first.value, first.weight, layout.sum, layout.output};
    for (std::size_t i = 0; i < columns.size(); ++i) {
        layout.labels.at(i).inModel =
            labelAround(layout, {columns.at(i).center().x(), area.bottom() - line * s / 2},
                        nameInModel(cellParts.at(i), reading.notation));
    }
}

void placeCell(BiologyLayout& layout, const QRectF& area, const CellReading& reading) {
    const double s = layout.scale;
    double names = 0;
    for (const CellReading::Input& input : reading.inputs) {
        names = std::max(names, QFontMetricsF(layout.font()).horizontalAdvance(input.symbol) + 1);
    }
    names = std::min(names, 56 * s);
    const double room = area.width() - names - 5 * s;
    constexpr double leastWidth = CellShape::leastLeft + CellShape::leastRight;
    const double size = std::min(area.height() / CellShape::height, room / leastWidth);
    const double spare = std::min(room / size - leastWidth, 330.0);
    const double left = CellShape::leastLeft + spare * 0.3;
    const double right = CellShape::leastRight + spare * 0.7;
    layout.cell = shapeCell(layout.rows.size(), left, right);
    layout.cellToView =
        QTransform::fromTranslate(area.right() - (room - (left + right) * size) / 2 - right * size,
                                  area.center().y())
            .scale(size, size);

    const auto at = [&](double x, double y) { return layout.cellToView.map(QPointF(x, y)); };
    const double start = at(-left, 0).x() - 5 * s - names;
    for (std::size_t i = 0; i < layout.rows.size(); ++i) {
        const QPointF from = layout.cellToView.map(layout.cell.synapses[i].fibre.front());
        layout.rows[i].source = {start, from.y() - 7.5 * s, names, 15 * s};
    }

    // Type does not shrink with the cell, so each label grows away from the drawing.
    const auto label = [&](CellPart part, QPointF anchor, double side, QPointF pointsAt) {
        BiologyLayout::Labels& labels = layout.labels.at(static_cast<std::size_t>(part));
        labels.inCell = labelAround(layout, anchor, nameInCell(part));
        labels.inCell.translate(side * labels.inCell.width() / 2, 0);
        labels.pointsAt = layout.cellToView.map(pointsAt);
    };
    const double edge = CellShape::height / 2 - line * s / size / 2;
    const CellShape::Sheath& sheath = layout.cell.myelin[layout.cell.myelin.size() * 2 / 3];
    const QPointF onAxon = along(sheath.course, 0.5) - QPointF(0, 9);
    label(CellPart::Dendrites, at(112, -edge + 6), 1, layout.cell.onDendrite);
    label(CellPart::Synapses, at(-188, -edge), -1,
          layout.cell.synapses.front().tip + QPointF(-5, -9));
    label(CellPart::Soma, at(108, 52), 1, {31, 16});
    label(CellPart::Axon, at(onAxon.x(), -30) - QPointF(0, line * s / 2), 0, onAxon);
    layout.verdict = {at(right, 60) - QPointF(60 * s, 0), QSizeF(60 * s, 21 * s)};
    layout.more = {QPointF(at(-left, 0).x(), at(0, CellShape::height / 2).y() - 14 * s),
                   at(-130, CellShape::height / 2)};
}

} // namespace

QFont BiologyLayout::font(QFont::Weight weight) const {
    return theme().font(12 * scale, weight);
}

std::optional<CellTarget> BiologyLayout::targetAt(QPointF position) const {
    for (const CellPart part : cellParts) {
        if (of(part).inCell.contains(position) || of(part).inModel.contains(position)) {
            return CellTarget{part};
        }
    }
    const QPointF at = cellToView.inverted().map(position);
    const QRectF reach = around(at, 14, 14);
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const CellShape::Synapse& synapse = cell.synapses[i];
        if (rows[i].weight.contains(position) || synapse.bounds().contains(at)) {
            return CellTarget{CellPart::Synapses, i};
        }
        if (rows[i].value.contains(position) || rows[i].source.contains(position) ||
            synapse.fibre.boundingRect().intersects(reach)) {
            return CellTarget{CellPart::Dendrites, i};
        }
    }
    if (sum.contains(position) || cell.soma.contains(at)) {
        return CellTarget{CellPart::Soma};
    }
    if (output.contains(position) || verdict.contains(position) ||
        cell.axon.intersects(around(at, 24, 24))) {
        return CellTarget{CellPart::Axon};
    }
    if (std::ranges::any_of(cell.dendrites, [&](const QPainterPath& limb) {
            return limb.intersects(around(at, 24, 24));
        })) {
        return CellTarget{CellPart::Dendrites};
    }
    return std::nullopt;
}

std::size_t synapsesThatFit(const QRectF& area) {
    const double room = area.height() / scaleFor(area) - leastCell - 2 * line - 3;
    return std::clamp<std::size_t>(static_cast<std::size_t>(room / leastPitch), 2,
                                   CellShape::mostSynapses);
}

BiologyLayout layOutBiology(const QRectF& area, const CellReading& reading) {
    BiologyLayout layout{.scale = scaleFor(area)};
    layout.rows.resize(reading.inputs.size());
    const double s = layout.scale;
    const double height = area.height() / s;
    const double count = std::max(2.0, static_cast<double>(layout.rows.size()));
    const double gap = std::clamp((height - 190) / 14, 1.0, 12.0) * s;
    const double schematic =
        (count * std::clamp(height * 0.25 / count, leastPitch, 26.0) + line) * s;
    const double cell =
        std::min(area.height() - schematic - line * s - 3 * gap, area.width() * 0.42);
    const double margin = (area.height() - cell - schematic - line * s - 3 * gap) / 3;

    layout.foot = {area.left(), area.bottom() - line * s, area.width(), line * s};
    placeCell(layout, {area.left(), area.top() + gap + margin, area.width(), cell}, reading);
    placeSchematic(
        layout,
        {area.left(), layout.foot.top() - gap - margin - schematic, area.width(), schematic},
        reading);
    return layout;
}

} // namespace neuronlab
