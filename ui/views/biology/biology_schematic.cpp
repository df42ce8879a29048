#include "core/analysis/explanation/symbols.h"
#include "core/base/number_text.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"
#include "ui/style/words.h"
#include "ui/views/biology/biology_painter.h"

#include <QPainter>

namespace neuronlab {
namespace {

/// The ways to write a number, from the fullest to the shortest.
QStringList formsOf(double value) {
    return {shownNumber(value), shownNumber(value, 3), shownNumber(value, 2),
            shownNumber(value, 1)};
}

QStringList formsOf(const QString& symbol, double value) {
    const QString start = symbol + " = ";
    return QStringList{start + shownNumber(value), start + shownNumber(value, 3),
                       start + shownNumber(value, 2)} +
           formsOf(value);
}

class Schematic {
public:
    Schematic(QPainter& painter, const BiologyScene& scene)
        : painter_(painter), scene_(scene), reading_(scene.reading), layout_(scene.layout),
          s_(layout_.scale) {}

    void paint() {
        for (std::size_t i = 0; i < layout_.rows.size(); ++i) {
            wire(i);
            input(i);
        }
        output();
        sum();
    }

private:
    /// Type keeps its size for the back row, so it is the digits that give way.
    void write(const QRectF& box, const QStringList& forms, const QColor& colour,
               QFont::Weight weight = QFont::DemiBold, double margin = 10) {
        const QFont font = layout_.font(weight);
        const auto fitting = std::ranges::find_if(forms, [&](const QString& form) {
            return QFontMetricsF(font).horizontalAdvance(form) <= box.width() - margin * s_;
        });
        drawText(painter_, box.center(), Qt::AlignCenter,
                 fitting != forms.end() ? *fitting : forms.back(), {font, colour});
    }

    void node(const QRectF& box, const QColor& fill, const QColor& edge, bool lit,
              double width = 1) {
        const double radius = std::min(box.height() / 2, 11.5 * s_);
        painter_.setBrush(fill);
        painter_.setPen(lit ? QPen(t_.accent, (width + 1) * s_) : QPen(edge, width * s_));
        painter_.drawRoundedRect(box, radius, radius);
    }

    QColor paper(bool lit) const { return lit ? t_.wash(t_.accent, 0.2) : t_.card; }

    void wire(std::size_t index) {
        const CellReading::Input& input = reading_.inputs[index];
        const BiologyLayout::Row& row = layout_.rows[index];
        const QPointF bend(row.weight.right(), row.weight.center().y());
        const double middle = layout_.sum.center().y();
        const QPointF end(layout_.sum.left(), middle + (bend.y() - middle) * 0.25);
        const QPointF reach((end.x() - bend.x()) / 2, 0);
        QPainterPath path({row.value.right(), bend.y()});
        path.lineTo(bend);
        path.cubicTo(bend + reach, end - reach, end);
        const QColor colour = synapseColour(input.weight);
        const double width = 1.2 + 2 * input.strength;
        QPen pen(input.value != 0 ? colour : t_.wash(colour, 0.45), width * s_, Qt::SolidLine,
                 Qt::FlatCap);
        if (input.weight < 0) {
            pen.setDashPattern({5 / width, 2.5 / width});
        }
        painter_.strokePath(path, pen);
    }

    void input(std::size_t index) {
        const CellReading::Input& input = reading_.inputs[index];
        const BiologyLayout::Row& row = layout_.rows[index];
        const bool lit = scene_.part == CellPart::Dendrites;
        node(row.value, paper(lit), input.active ? t_.ink : t_.faint, lit);
        write(row.value, formsOf(input.symbol, input.value), t_.ink);
        node(row.weight, paper(scene_.lightsSynapse(index)), t_.faint, scene_.lightsSynapse(index),
             scene_.parameter == input.parameter ? 1.8 : 1);
        write(row.weight, formsOf(qt(subscripted("w", index)), input.weight), t_.ink);
    }

    void sum() {
        const QRectF& box = layout_.sum;
        node(box, paper(scene_.lightsSoma()), t_.faint, scene_.lightsSoma());
        const auto cell = [&](int column, int row) {
            const double width = box.width() / 2 - 5 * s_;
            return QRectF(column == 0 ? box.left() + s_ : box.right() - width - s_,
                          box.center().y() + (row - 1) * 14.5 * s_, width, 14.5 * s_);
        };
        const bool bias = reading_.notation == Notation::Bias;
        const double threshold = reading_.threshold;
        QStringList left = reading_.sum ? formsOf(*reading_.sum) : QStringList{"?"};
        QStringList right = formsOf(shownThreshold(threshold, reading_.notation));
        QString sign = bias ? "+" : "";
        if (!bias && reading_.sum && reading_.output) {
            const double sum = *reading_.sum;
            sign = signBetween(sum, threshold, scene_.tie);
            const auto [exactSum, exactThreshold] = comparedTexts(sum, threshold);
            left.prepend(qt(exactSum));
            right.prepend(qt(exactThreshold));
        }
        const QString join = reading_.combine == Combine::Sum       ? "Σ"
                             : reading_.combine == Combine::Product ? "Π"
                                                                    : wordFor(reading_.combine);
        write(cell(0, 0), {join}, t_.quiet, QFont::Normal);
        write(cell(1, 0), {qt(thresholdSymbol(reading_.notation))}, t_.quiet, QFont::Normal);
        write(cell(0, 1), left, t_.ink, QFont::DemiBold, 2);
        write(cell(1, 1), right, t_.ink, QFont::DemiBold, 2);
        write(cell(0, 1) | cell(1, 1), {sign}, t_.ink);
    }

    void output() {
        const QRectF& box = layout_.output;
        const bool lit = scene_.part == CellPart::Axon;
        const QColor colour = reading_.fires ? t_.classColour(1) : t_.faint;
        const QLineF line(layout_.sum.right(), box.center().y(), box.left(), box.center().y());
        painter_.setPen(QPen(lit ? t_.accent : colour, (reading_.fires ? 2.6 : 1.4) * s_,
                             Qt::SolidLine, Qt::FlatCap));
        painter_.drawLine(line);
        const QString activation = wordFor(reading_.activation);
        if (QFontMetricsF(layout_.font()).horizontalAdvance(activation) < line.dx() - 4 * s_) {
            drawText(painter_, line.center() - QPointF(0, 2 * s_), Qt::AlignBottom, activation,
                     {layout_.font(), t_.quiet});
        }
        node(box, reading_.fires && !lit ? t_.wash(colour, 0.3) : paper(lit), colour, lit,
             reading_.fires ? 1.6 : 1);
        write(box,
              reading_.output ? formsOf(reading_.name, *reading_.output)
                              : QStringList{reading_.name + " = ?"},
              t_.ink);
    }

    QPainter& painter_;
    const BiologyScene& scene_;
    const CellReading& reading_;
    const BiologyLayout& layout_;
    const Theme& t_ = theme();
    double s_;
};

} // namespace

QString signBetween(double sum, double threshold, std::optional<Tie> tie) {
    if (tie == Tie::Fire && sum >= threshold) {
        return "≥";
    }
    if (tie == Tie::Rest && sum <= threshold) {
        return "≤";
    }
    return sum > threshold ? ">" : sum < threshold ? "<" : sum == threshold ? "=" : "";
}

void paintSchematic(QPainter& painter, const BiologyScene& scene) {
    Schematic(painter, scene).paint();
}

} // namespace neuronlab
