#include "ui/views/boundary/boundary_pen.h"

#include "core/base/decimal.h"
#include "core/data/editing/by_hand.h"
#include "ui/style/theme.h"

#include <QLineF>
#include <QRandomGenerator>

#include <cmath>
#include <utility>

namespace neuronlab {
namespace {

/// To about a pixel, or to the nearer of an input's two values.
double tidy(double value, Range axis, const Feature& feature) {
    if (feature.twoValued && !(feature.range.span() > axis.span() * 0.6)) {
        const double nearer =
            value < feature.range.middle() ? feature.range.low : feature.range.high;
        if (std::abs(value - nearer) < axis.span() / 30) {
            return nearer;
        }
    }
    return roundedToPlace(value, leadingPlace(axis.span() / 100));
}

void moveTo(RowContent& row, const Frame& frame, const Plot& plot, QPointF position) {
    const Examples& examples = *frame.examples;
    const Axes& axes = frame.plane.axes;
    const Point point =
        plot.pointAt({std::clamp(position.x(), plot.area.left(), plot.area.right()),
                      std::clamp(position.y(), plot.area.top(), plot.area.bottom())});
    row.inputs[axes.across] = tidy(point.x, plot.across, examples.features[axes.across]);
    if (axes.up) {
        row.inputs[*axes.up] = tidy(point.y, plot.up, examples.features[*axes.up]);
    } else if (!examples.classifies()) {
        row.targets[frame.output] = tidy(point.y, plot.up, {});
    }
}

/// What the plot does not show is taken from the nearest row.
RowContent newRowAt(const Frame& frame, const Plot& plot, std::span<const PlottedRow> rows,
                    QPointF position, std::size_t kind) {
    const auto nearest = std::ranges::min_element(rows, {}, [&](const PlottedRow& row) {
        const bool otherClass =
            frame.examples->classifies() && frame.examples->classOf(row.row) != kind;
        return std::pair(otherClass, QLineF(row.at, position).length());
    });
    RowContent row = rowLike(*frame.examples, nearest == rows.end() ? 0 : nearest->row);
    moveTo(row, frame, plot, position);
    if (frame.examples->classifies()) {
        row.targets = {static_cast<double>(kind)};
    }
    return row;
}

} // namespace

std::optional<RowEdit> Pen::touch(const Frame& frame, const Plot& plot,
                                  std::span<const PlottedRow> rows, QPointF position) {
    const double reach = theme().px(13);
    const bool first = !last_;
    if (!first && QLineF(*last_, position).length() < (use_ == Use::Add ? reach / 2 : 1)) {
        return std::nullopt;
    }
    last_ = position;
    switch (use_) {
    case Use::Add:
        if (!first) {
            QRandomGenerator& random = *QRandomGenerator::global();
            position +=
                QLineF::fromPolar(reach * std::sqrt(random.generateDouble()), random.bounded(360.0))
                    .p2();
        }
        if (plot.area.contains(position)) {
            return RowEdit{RowEdit::Kind::Add, {}, {newRowAt(frame, plot, rows, position, kind_)}};
        }
        break;
    case Use::Move:
        if (first) {
            carried_ = rowAt(frame, rows, position);
        } else if (carried_ && *carried_ < frame.rows.size()) {
            RowContent row = contentOf(*frame.examples, *carried_);
            moveTo(row, frame, plot, position);
            return RowEdit{RowEdit::Kind::Change, {*carried_}, {row}};
        }
        break;
    case Use::Erase: {
        RowEdit edit{RowEdit::Kind::Erase};
        const std::optional<std::uint32_t> nearest = rowAt(frame, rows, position);
        for (const PlottedRow& row : rows) {
            if (first ? row.row == nearest : QLineF(row.at, position).length() < reach) {
                edit.rows.push_back(row.row);
            }
        }
        return edit.rows.empty() ? std::nullopt : std::optional(edit);
    }
    }
    return std::nullopt;
}

} // namespace neuronlab
