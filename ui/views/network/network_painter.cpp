#include "ui/views/network/network_painter.h"

#include "core/analysis/explanation/symbols.h"
#include "core/analysis/pictures/handwriting.h"
#include "core/base/number_text.h"
#include "core/base/translation.h"
#include "ui/plots/chain_colours.h"
#include "ui/plots/shading.h"
#include "ui/style/around.h"
#include "ui/style/exact_font.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"
#include "ui/views/network/network_cards.h"

#include <QCoreApplication>
#include <QPainter>

#include <cmath>

namespace neuronlab {
namespace {

using Tile = NetworkLayout::Tile;

class Diagram {
    Q_DECLARE_TR_FUNCTIONS(NetworkView)

public:
    Diagram(QPainter& painter, const NetworkScene& scene)
        : painter_(painter), scene_(scene), frame_(scene.frame), examples_(*frame_.examples),
          network_(frame_.state.network), layout_(scene.layout), s_(layout_.scale),
          last_(network_.layers.size() - 1) {}

    void paint() {
        constexpr std::int64_t mostDigits = 6; // More would be too small to read.
        const ShownDigits digits(std::min(frame_.experiment.writing.digits, mostDigits));
        wires();
        if (examples_.data->table->image) {
            imageInput();
        } else if (!layout_.hasCards) {
            for (const Tile& tile : layout_.columns.front().tiles) {
                input(tile);
            }
        }
        std::size_t before = 0;
        for (std::size_t layer = 0; layer <= last_; ++layer) {
            for (const Tile& tile : layout_.columns[layer + 1].tiles) {
                neuron({layer, tile.index}, tile, before + tile.index);
            }
            before += network_.layers[layer].size;
        }
        if (layout_.hasCards) {
            paintCards(painter_, scene_);
        }
        std::ranges::for_each(layout_.columns, [this](const auto& column) { foot(column); });
        changes();
        litWeight();
    }

private:
    TextStyle ink(double size, const QColor& colour, QFont::Weight weight = QFont::Normal) const {
        return {t_.font(size * s_, weight), colour};
    }

    void wires() {
        std::vector<double> strongest(last_ + 1);
        for (const auto& wire : layout_.wires) {
            strongest[wire.layer] =
                std::max(strongest[wire.layer], std::abs(network_.parameters[wire.parameter]));
        }
        const bool dense = layout_.wires.size() > 40;
        for (const auto& wire : layout_.wires) {
            const double weight = network_.parameters[wire.parameter];
            const double share = weight == 0 ? 0 : std::abs(weight) / strongest[wire.layer];
            const bool lit = scene_.lit == wire.parameter;
            if (lit) {
                painter_.setPen(QPen(t_.wash(t_.accent, 0.35), 10 * s_));
                painter_.drawPolyline(wire.path);
            }
            const std::optional<QColor> onTheWay = colourOnTheWay(frame_, wire.parameter);
            QColor colour = onTheWay.value_or(
                weight == 0 || frame_.chain ? t_.faint : t_.classColour(weight > 0 ? 1 : 0));
            colour.setAlphaF(lit || onTheWay ? 1.0F
                                             : static_cast<float>(dense ? 0.2 + 0.7 * share
                                                                        : 0.5 + 0.5 * share));
            const double strength = !frame_.chain ? share : onTheWay ? 0.75 : 0;
            // A pen of one pixel is drawn many times faster than any wider one.
            const double width =
                dense && strength < 0.3 ? 1 : s_ * (1 + (dense ? 2 : 3.5) * strength);
            QPen pen(colour, width, Qt::SolidLine, Qt::FlatCap);
            if (weight < 0) {
                pen.setDashPattern({9 * s_ / width, 5 * s_ / width});
            }
            painter_.setPen(pen);
            for (qsizetype i = 1; i < wire.path.size();
                 i += 2) { // The weight's field covers the rest.
                painter_.drawLine(wire.path[i - 1], wire.path[i]);
            }
        }
    }

    void border(const QRectF& tile, const std::optional<QColor>& lit = {}) {
        painter_.setPen(QPen(lit.value_or(t_.quiet), lit ? 2.5 * s_ : 1, Qt::SolidLine,
                             Qt::SquareCap, Qt::MiterJoin));
        painter_.setBrush(Qt::NoBrush);
        painter_.drawRect(tile.adjusted(-0.5, -0.5, 0.5, 0.5));
    }

    void thumbnail(const QRectF& tile, std::span<const float> levels,
                   std::optional<std::size_t> ofClass = {}) {
        const NetworkPicture& pictures = frame_.thumbnails->neurons;
        const QSize size(static_cast<int>(pictures.width), static_cast<int>(pictures.height));
        if (frame_.thumbnails->areWeights) {
            drawPixels(painter_, tile, signedImage(levels, size, 0.8));
        } else if (size.height() == 1) {
            QPolygonF curve;
            for (int i = 0; i < size.width(); ++i) {
                curve << QPointF(tile.left() + tile.width() * i / (size.width() - 1),
                                 tile.center().y() - levels[i] * tile.height() * 0.4);
            }
            painter_.fillRect(tile, t_.card);
            painter_.setPen(QPen(t_.accent, 1.8 * s_));
            painter_.drawPolyline(curve);
        } else if (ofClass) {
            std::vector<float> shares(levels.size());
            std::ranges::transform(levels, shares.begin(),
                                   [](float level) { return (level + 1) / 2; });
            const std::vector<std::uint16_t> classes(levels.size(),
                                                     static_cast<std::uint16_t>(*ofClass));
            painter_.setRenderHint(QPainter::SmoothPixmapTransform);
            painter_.drawImage(tile, classImage(shares, classes, size, 0.65));
        } else {
            painter_.setRenderHint(QPainter::SmoothPixmapTransform);
            painter_.drawImage(tile, signedImage(levels, size, 0.65));
        }
    }

    /// What leaves a tile, on a tag at its corner, so that it is not taken for a wire's weight.
    void value(const QRectF& tile, const QString& text, const QColor& colour) {
        const QRectF beside(tile.right(), layout_.area.top(), 56 * s_, layout_.area.height());
        const bool crowded = std::ranges::any_of(
            layout_.wires, [&](const auto& wire) { return wire.weight.intersects(beside); });
        if (scene_.followsSteps && layout_.gap >= 105 * s_ && !crowded) {
            const TextStyle written =
                ink(tile.height() > 28 * s_ ? 12 : 11, colour, QFont::DemiBold);
            const QFontMetricsF metrics(written.font);
            const QRectF tag =
                QRectF(tile.right() + 1, tile.top(), metrics.horizontalAdvance(text) + 7 * s_,
                       std::min(metrics.height(), tile.height()))
                    .toRect();
            painter_.fillRect(tag, t_.window);
            border(tag);
            tags_.push_back(tag);
            drawText(painter_, tag.center(), Qt::AlignCenter, text, written);
        }
    }

    void input(const Tile& tile) {
        if (frame_.thumbnails && !frame_.thumbnails->inputs.empty()) {
            thumbnail(tile.picture, frame_.thumbnails->ofInput(tile.index));
        }
        border(tile.picture, colourOnTheWay(frame_, 0, tile.index));
        const QString name = inputName(examples_, tile.index);
        const QString number = briefNumber(frame_.shownRow.inputs[tile.index]);
        const QPointF at(tile.picture.left() - 6 * s_, tile.picture.center().y());
        const double room = tile.picture.left() - layout_.area.left() + 2 * s_;
        const bool twoLines = room >= 46 * s_ && tile.picture.height() >= 28 * s_;
        drawText(painter_, at, twoLines ? Qt::AlignRight | Qt::AlignBottom : Qt::AlignRight, name,
                 ink(name.size() <= 3 ? 15 : 12, t_.quiet), room);
        if (!twoLines) {
            value(tile.picture, number, t_.ink);
        } else if (scene_.followsSteps) {
            drawText(painter_, at, Qt::AlignRight | Qt::AlignTop, number,
                     {shrunkToFit(t_.font(12.5 * s_, QFont::DemiBold), number, room), t_.ink});
        }
    }

    void imageInput() {
        const ImageFormat& image = *examples_.data->table->image;
        const QRectF& tile = layout_.columns.front().tiles.front().picture;
        painter_.setPen(QPen(t_.faint, 1));
        for (const Tile& target : layout_.columns[1].tiles) {
            painter_.drawLine(QPointF(tile.right(), tile.center().y()),
                              QPointF(target.picture.left(), target.picture.center().y()));
        }
        drawPixels(painter_, tile,
                   inkImage(inkOf(frame_.shownRow.inputs, examples_),
                            QSize(static_cast<int>(image.width), static_cast<int>(image.height))));
        border(tile);
        drawText(painter_, {tile.center().x(), tile.bottom() + 4 * s_}, Qt::AlignTop,
                 qt(trn("%n pixel", "%n pixels", examples_.ownInputs())), ink(12, t_.quiet));
    }

    void neuron(NeuronId id, const Tile& tile, std::size_t ordinal) {
        const bool isClass = id.layer == last_ && examples_.classifies() && network_.outputs() > 1;
        if (const QRectF picture =
                layout_.hasCards ? pictureIn(layout_, tile.picture) : tile.picture;
            frame_.thumbnails && !picture.isEmpty()) {

            thumbnail(picture, frame_.thumbnails->neurons.of(id),
                      isClass ? std::optional(id.index) : std::nullopt);
        }
        formula(id, tile, ordinal);
        if (!layout_.hasCards) {
            numbers(id, tile);
        }
    }

    void formula(NeuronId id, const Tile& tile, std::size_t ordinal) {
        if (!frame_.formulas.empty() && id.layer == last_ && network_.outputs() == 1) {
            const QPointF corner(tile.picture.left() - 14 * s_,
                                 std::max(tile.picture.bottom(), tile.threshold.bottom()) + 4 * s_);
            const QRectF room(corner, layout_.area.bottomRight() + QPointF(8 * s_, 0));
            drawPlate(painter_, corner, Qt::AlignLeft | Qt::AlignTop,
                      qt(frame_.formulas[ordinal]).replace(" ∧ ", "\u00a0∧\u00a0"),
                      ink(12.5, t_.accent, QFont::DemiBold), room);
        } else if (!frame_.formulas.empty()) {
            const double half = std::max(layout_.gap * 0.5, 60 * s_);
            drawPlate(painter_, {tile.picture.center().x(), tile.picture.top() - 1},
                      Qt::AlignBottom, qt(frame_.formulas[ordinal]),
                      ink(12.5, t_.accent, QFont::DemiBold),
                      QRectF(tile.picture.center().x() - half, 0, 2 * half, layout_.area.bottom()) &
                          layout_.area.adjusted(0, -20 * s_, 8 * s_, 0));
        }
    }

    void numbers(NeuronId id, const Tile& tile) {
        border(tile.picture,
               scene_.hovered == id ? t_.accent : colourOnTheWay(frame_, id.layer + 1, id.index));
        if (tile.picture.height() >= 32 * s_ && !examples_.data->table->image) {
            drawText(painter_, tile.picture.topLeft() + QPointF(3 * s_, s_),
                     Qt::AlignLeft | Qt::AlignTop, qt(neuronName(network_, id)),
                     ink(11.5, t_.ink, QFont::DemiBold));
        }
        const Subject subject = frame_.subject();
        const bool backward = frame_.next && frame_.shows(Phase::Backward) &&
                              !frame_.shows(Phase::Whole) && frame_.showsSignalsOf(id.layer);
        const QString flowing =
            backward ? qt(subject.delta()) + " " +
                           briefNumber(subject.shownSignal(
                               frame_.next->rows.front().layers[id.layer][id.index].signal))
            : frame_.showsOutputsOf(id.layer) ? briefNumber(frame_.shownRow.of(id).output)
                                              : "?";
        if (id.layer < last_) {
            value(tile.picture, flowing, backward ? t_.accent : t_.ink);
        } else {
            output(id, tile.picture, scene_.followsSteps ? flowing : "",
                   backward ? t_.accent : t_.ink);
        }
    }

    void output(NeuronId id, const QRectF& tile, const QString& flowing, const QColor& colour) {
        const ShownRow& shownRow = frame_.shownRow;
        const QPointF at(tile.right() + 7 * s_, tile.center().y());
        const double room = layout_.area.right() + 8 * s_ - at.x();
        const bool judged =
            scene_.followsSteps && frame_.shows(Phase::Compare) && examples_.classifies();
        const QColor verdict = !judged || shownRow.targets.empty() ? t_.quiet
                               : shownRow.wrong                    ? t_.wrong
                                                                   : t_.success;
        QString name;
        TextStyle nameInk = ink(12.5, verdict);
        if (network_.outputs() > 1) {
            const Dataset& data = *examples_.data;
            name = examples_.classifies()
                       ? classNames_[static_cast<qsizetype>(id.index)]
                       : qt(data.table->columns[data.targetColumns[id.index]].name);
            const bool wins = judged && shownRow.predicted == id.index;
            nameInk = ink(12.5,
                          !wins                      ? t_.quiet
                          : shownRow.targets.empty() ? t_.accent
                                                     : verdict,
                          wins ? QFont::Bold : QFont::Normal);
        } else if (scene_.followsSteps && !shownRow.targets.empty()) {
            name = tr("target %1").arg(briefNumber(shownRow.targets.front()));
            nameInk.font = shrunkToFit(nameInk.font, name, room - 1);
            if (examples_.targetsAreScaled()) {
                drawText(painter_, at + QPointF(0, 15 * s_), Qt::AlignLeft | Qt::AlignTop,
                         tr("(scaled)"), ink(11, t_.quiet), room);
            }
        }
        // In a long column, a name under its number would be as near to the next number.
        if (tile.height() >= (network_.outputs() > 5 ? 40 : 28) * s_) {
            drawText(painter_, at, Qt::AlignLeft | Qt::AlignBottom, flowing,
                     {shrunkToFit(t_.font(15 * s_, QFont::DemiBold), flowing, room), colour});
            drawText(painter_, at, Qt::AlignLeft | Qt::AlignTop, name, nameInk, room);
        } else {
            const double used =
                drawText(painter_, at, Qt::AlignLeft, name, nameInk, room * 0.5).width();
            drawText(painter_, at + QPointF(std::max(used + 5 * s_, 16 * s_), 0), Qt::AlignLeft,
                     flowing, ink(11.5, colour));
        }
    }

    void foot(const NetworkLayout::Column& column) {
        if (column.tiles.size() < column.size) {
            const QString range = QString("%1–%2")
                                      .arg(column.tiles.front().index + 1)
                                      .arg(column.tiles.back().index + 1);
            drawText(painter_, {column.x, layout_.area.bottom()}, Qt::AlignBottom,
                     layout_.gap >= 85 * s_ ? tr("%1 of %2").arg(range).arg(column.size) : range,
                     ink(11, t_.quiet));
        }
    }

    /// In the update phase, what is about to be added to each number, wherever that has room.
    /// A threshold that does not learn says so instead.
    void changes() {
        const bool updates = frame_.unfolded().phase == Phase::Update && frame_.next;
        const bool areFixed = frame_.state.settings.thresholds == Thresholds::Fixed;
        for (const auto& wire : layout_.wires) {
            if (updates) {
                change(wire.parameter, wire.weight);
            }
        }
        for (std::size_t layer = 0; layer <= last_; ++layer) {
            for (const Tile& tile : layout_.columns[layer + 1].tiles) {
                const std::size_t parameter = network_.thresholdIndex({layer, tile.index});
                if (areFixed) {
                    note(parameter, tile.threshold, tr("fixed"), t_.quiet);
                } else if (updates) {
                    change(parameter, tile.threshold);
                }
            }
        }
    }

    void change(std::size_t parameter, const QRectF& number) {
        if (frame_.chain && frame_.chain->parameter != parameter) {
            return;
        }
        const double by = frame_.subject().shown(parameter, frame_.next->after[parameter] -
                                                                frame_.next->before[parameter]);
        note(parameter, number, (by > 0 ? "+" : "") + shownNumber(by, 2), t_.accent);
    }

    void note(std::size_t parameter, const QRectF& number, const QString& text,
              const QColor& colour) {
        if (number.isEmpty()) {
            return;
        }
        const TextStyle style{exactFont(11 * s_, QFont::DemiBold), colour};
        const QSizeF size(QFontMetricsF(style.font).horizontalAdvance(text) + 2 * s_, 13 * s_);
        const QPointF aside((number.width() + size.width()) / 2 + s_, 0);
        const QPointF above(0, (number.height() + size.height()) / 2 + 0.5 * s_);
        for (const QPointF shift : isThreshold(network_, parameter) ? std::array{aside, -aside}
                                                                    : std::array{-above, -aside}) {
            if (const QRectF place = around(number.center() + shift, size.width(), size.height());
                layout_.isFree(place) && !(frame_.chain && place.intersects(layout_.loss))) {
                painter_.fillRect(place, t_.card);
                drawText(painter_, place.center(), Qt::AlignCenter, text, style);
                return;
            }
        }
    }

    /// A wire without room for its number shows it while it is pointed at.
    void litWeight() {
        for (const auto& wire : layout_.wires) {
            const bool isFollowed = frame_.chain && frame_.chain->parameter == wire.parameter;
            if ((scene_.lit == wire.parameter || isFollowed) && wire.weight.isEmpty()) {
                const QString text = qt(frame_.nameOf(wire.parameter)) + " = " +
                                     shownNumber(network_.parameters[wire.parameter]);
                const TextStyle style = ink(13, t_.accent, QFont::DemiBold);
                const QSizeF size = QFontMetricsF(style.font).size(0, text) + QSizeF(t_.px(9), 0);
                drawPlate(painter_, freePlaceBy(wire, size), Qt::AlignCenter, text, style,
                          layout_.area);
            }
        }
    }

    /// As near to the wire's middle as a label can be without covering a neuron or a number.
    QPointF freePlaceBy(const NetworkLayout::Wire& wire, QSizeF size) const {
        const QPointF middle = (wire.path.front() + wire.path.back()) / 2;
        const double least = 8 * s_ + size.height() / 2;
        const auto tries = static_cast<int>(layout_.area.height() / (4 * s_));
        for (int further = 0; further < tries; ++further) {
            for (const int side : {-1, 1}) {
                const QPointF centre = middle + QPointF(0, side * (least + 4 * s_ * further));
                QRectF place = around(centre, size.width(), size.height());
                place.moveLeft(std::max(place.left(), layout_.area.left()));
                const auto isUnder = [&](const QRectF& tag) { return tag.intersects(place); };
                if (layout_.area.contains(place) && layout_.isFree(place) &&
                    std::ranges::none_of(tags_, isUnder) &&
                    !(frame_.chain && place.intersects(layout_.loss))) {
                    return place.center();
                }
            }
        }
        return middle - QPointF(0, least);
    }

    QPainter& painter_;
    const NetworkScene& scene_;
    const Frame& frame_;
    const Examples& examples_;
    const QStringList classNames_ = briefClassNames(*examples_.data);
    const Network& network_;
    const NetworkLayout& layout_;
    const Theme& t_ = theme();
    double s_;
    std::size_t last_;
    std::vector<QRectF> tags_; ///< Those drawn so far.
};

} // namespace

void paintNetwork(QPainter& painter, const NetworkScene& scene) {
    Diagram(painter, scene).paint();
}

} // namespace neuronlab
