#include "ui/style/text.h"
#include "ui/style/theme.h"
#include "ui/views/biology/biology_painter.h"

#include <QCoreApplication>
#include <QPainter>

#include <algorithm>

namespace neuronlab {
namespace {

void label(QPainter& painter, const BiologyLayout& layout, const QRectF& box, const QString& text,
           bool lit) {
    if (lit) {
        painter.setPen(Qt::NoPen);
        painter.setBrush(theme().accent);
        painter.drawRoundedRect(box, box.height() / 2, box.height() / 2);
    }
    drawText(painter, box.center(), Qt::AlignCenter, text,
             {layout.font(QFont::DemiBold), lit ? theme().onAccent : theme().ink});
}

void leader(QPainter& painter, const BiologyLayout::Labels& labels, double scale, bool lit) {
    const QRectF& box = labels.inCell;
    const QPointF to = labels.pointsAt;
    const QPointF from =
        to.x() < box.left() || to.x() > box.right()
            ? QPointF(std::clamp(to.x(), box.left(), box.right()), box.center().y())
            : QPointF(to.x(), box.bottom());
    const QColor& colour = lit ? theme().accent : theme().quiet;
    painter.setPen(QPen(colour, 0.9 * scale));
    painter.setBrush(colour);
    painter.drawLine(from, to);
    painter.drawEllipse(to, 1.2 * scale, 1.2 * scale);
}

} // namespace

void paintCellLabels(QPainter& painter, const BiologyScene& scene) {
    const Theme& t = theme();
    const BiologyLayout& layout = scene.layout;
    const CellReading& reading = scene.reading;
    for (const CellPart part : cellParts) {
        const bool lit = scene.part == part;
        leader(painter, layout.of(part), layout.scale, lit);
        label(painter, layout, layout.of(part).inCell, nameInCell(part), lit);
        label(painter, layout, layout.of(part).inModel, nameInModel(part, reading.notation), lit);
    }
    for (std::size_t i = 0; i < layout.rows.size(); ++i) {
        const QRectF& box = layout.rows[i].source;
        drawText(painter, {box.right(), box.center().y()}, Qt::AlignRight, reading.inputs[i].symbol,
                 {layout.font(), t.quiet}, box.width());
    }
    if (const std::size_t more = reading.allInputs - reading.inputs.size(); more > 0) {
        drawText(painter, {layout.more.left(), layout.more.center().y()}, Qt::AlignLeft,
                 QCoreApplication::translate("BiologyView", "and %1 more")
                     .arg(shownCount(static_cast<std::int64_t>(more))),
                 {layout.font(), t.quiet}, layout.more.width());
    }
    if (reading.output) {
        drawText(painter, layout.verdict.center(), Qt::AlignCenter,
                 reading.fires ? QCoreApplication::translate("BiologyView", "fires")
                               : QCoreApplication::translate("BiologyView", "rests"),
                 {t.font(17 * layout.scale, QFont::Bold),
                  reading.fires ? mixed(t.classColour(1), t.ink, 0.15) : t.quiet});
    }
}

} // namespace neuronlab
