#include "ui/views/network/network_cards.h"

#include "core/analysis/frames/frame.h"
#include "ui/plots/chain_colours.h"
#include "ui/style/exact_font.h"
#include "ui/style/text.h"

#include <QCoreApplication>
#include <QPainter>

namespace neuronlab {
namespace {

class Cards {
    Q_DECLARE_TR_FUNCTIONS(NetworkView)

public:
    Cards(QPainter& painter, const NetworkScene& scene)
        : painter_(painter), scene_(scene), frame_(scene.frame), examples_(*frame_.examples),
          network_(frame_.state.network), layout_(scene.layout), s_(layout_.scale) {}

    void paint() {
        if (frame_.chain) {
            loss();
        }
        for (const NetworkLayout::Tile& tile : layout_.columns.front().tiles) {
            input(tile);
        }
        for (const NeuronId id : network_.neurons()) {
            neuron(id, layout_.columns[id.layer + 1].tiles[id.index].picture);
        }
        for (const NetworkLayout::Tile& tile : layout_.columns.back().tiles) {
            target(tile);
        }
    }

private:
    void write(QPointF at, Qt::Alignment side, const QString& text, double size,
               const QColor& colour, double room, QFont::Weight weight = QFont::DemiBold) {
        drawText(painter_, at, side, text,
                 {shrunkToFit(exactFont(size * s_, weight), text, room), colour});
    }

    void outline(const QRectF& card, const std::optional<QColor>& colour) {
        painter_.setPen(colour ? QPen(*colour, 2.4 * s_)
                               : QPen(frame_.chain ? t_.faint : t_.quiet, 1));
        painter_.setBrush(Qt::NoBrush);
        painter_.drawRoundedRect(card.adjusted(-0.5, -0.5, 0.5, 0.5), 5 * s_, 5 * s_);
    }

    QString numberIf(bool isKnown, double value) const {
        return !scene_.followsSteps ? "" : isKnown ? shownNumber(value) : "?";
    }

    void input(const NetworkLayout::Tile& tile) {
        const QRectF& card = tile.picture;
        outline(card, colourOnTheWay(frame_, 0, tile.index));
        write(card.center(), Qt::AlignCenter, numberIf(true, frame_.shownRow.inputs[tile.index]),
              15, t_.ink, card.width() - 6 * s_);
        const QString name = inputName(examples_, tile.index);
        drawText(painter_, {card.left() - 6 * s_, card.center().y()}, Qt::AlignRight, name,
                 {t_.font((name.size() <= 3 ? 15 : 12) * s_), t_.quiet},
                 card.left() - layout_.area.left() + 4 * s_);
    }

    void neuron(NeuronId id, const QRectF& card) {
        outline(card,
                scene_.hovered == id ? t_.accent : colourOnTheWay(frame_, id.layer + 1, id.index));
        const QRectF text = card.adjusted(pictureIn(layout_, card).width() + 3 * s_, 0, -3 * s_, 0);
        const auto at = [&](double share) {
            return QPointF(text.center().x(), text.top() + share * text.height());
        };
        const bool hasSignal = hasChainRule(frame_.state);
        const bool isKnown = frame_.showsOutputsOf(id.layer);
        write(at(hasSignal ? 0.17 : 0.26), Qt::AlignCenter, qt(neuronName(network_, id)), 12.5,
              t_.quiet, text.width(), QFont::Normal);
        write(at(hasSignal ? 0.49 : 0.68), Qt::AlignCenter,
              numberIf(isKnown, frame_.shownRow.of(id).output), 15, isKnown ? t_.ink : t_.faint,
              text.width());
        if (frame_.backward && scene_.followsSteps && frame_.showsSignalsOf(id.layer)) {
            const Subject subject = frame_.subject();
            write(at(0.81), Qt::AlignCenter,
                  qt(subject.delta()) + " " +
                      shownNumber(subject.writing.delta(
                          frame_.backward->layers[id.layer][id.index].signal)),
                  12,
                  frame_.chain ? colourOnTheWay(frame_, id.layer + 1, id.index).value_or(t_.quiet)
                               : t_.accent,
                  text.width());
        }
    }

    /// Beside its output, or above it while the loss stands there.
    void target(const NetworkLayout::Tile& tile) {
        const ShownRow& shownRow = frame_.shownRow;
        const Dataset& data = *examples_.data;
        const bool hasTarget = scene_.followsSteps && !shownRow.targets.empty();
        const bool isJudged = scene_.followsSteps && frame_.shows(Phase::Compare) &&
                              examples_.classifies() &&
                              (network_.outputs() == 1 || shownRow.predicted == tile.index);
        const QColor colour = !isJudged        ? t_.quiet
                              : !hasTarget     ? t_.accent
                              : shownRow.wrong ? t_.wrong
                                               : t_.success;
        const QString wanted =
            hasTarget ? tr("target %1").arg(shownNumber(shownRow.targets[tile.index])) : "";
        const QRectF& card = tile.picture;
        if (frame_.chain) {
            write({card.center().x(), card.top() - 8 * s_}, Qt::AlignCenter, wanted, 12.5, colour,
                  card.width() + 30 * s_, QFont::Normal);
            return;
        }
        QString name = examples_.targetsAreScaled() ? tr("(scaled)")
                       : network_.outputs() == 1    ? ""
                       : examples_.classifies()
                           ? briefClassNames(data)[static_cast<qsizetype>(tile.index)]
                           : qt(data.table->columns[data.targetColumns[tile.index]].name);
        if (name == QString("t%1").arg(tile.index + 1)) {
            name.clear(); // It would only say "target" again.
        }
        const QPointF at(card.right() + 6 * s_, card.center().y());
        const double room = layout_.area.right() + 8 * s_ - at.x();
        write(at, name.isEmpty() ? Qt::AlignLeft : Qt::AlignLeft | Qt::AlignBottom, wanted, 12.5,
              colour, room, QFont::Normal);
        drawText(painter_, at, Qt::AlignLeft | Qt::AlignTop, name,
                 {t_.font(11 * s_, isJudged ? QFont::Bold : QFont::Normal), colour}, room);
    }

    void loss() {
        const QRectF& box = layout_.loss;
        const std::size_t last = network_.layers.size();
        const bool isShared = network_.layers.back().activation == Activation::Softmax;
        for (const NetworkLayout::Tile& tile : layout_.columns.back().tiles) {
            const bool leads = isShared || colourOnTheWay(frame_, last, tile.index);
            painter_.setPen(leads ? QPen(t_.onward, 3.5 * s_, Qt::SolidLine, Qt::FlatCap)
                                  : QPen(t_.faint, s_));
            const double y = tile.picture.center().y();
            painter_.drawLine(
                QPointF(tile.picture.right(), y),
                QPointF(box.center().x(), box.center().y() + 0.1 * (y - box.center().y())));
        }
        painter_.setPen(QPen(t_.ink, 1.6 * s_));
        painter_.setBrush(t_.card);
        painter_.drawRoundedRect(box, 7 * s_, 7 * s_);
        const bool inWords = frame_.experiment.writing.manner == Manner::Words;
        write(box.center() - QPointF(0, 9 * s_), Qt::AlignCenter,
              inWords ? tr("loss") : tr("loss %1").arg(qt(frame_.experiment.writing.book().loss)),
              12, t_.quiet, box.width(), QFont::Normal);
        write(box.center() + QPointF(0, 7 * s_), Qt::AlignCenter,
              numberIf(frame_.shows(Phase::Compare), frame_.chain->loss), 14, t_.ink,
              box.width() - 6 * s_);
    }

    QPainter& painter_;
    const NetworkScene& scene_;
    const Frame& frame_;
    const Examples& examples_;
    const Network& network_;
    const NetworkLayout& layout_;
    const Theme& t_ = theme();
    double s_;
};

} // namespace

void paintCards(QPainter& painter, const NetworkScene& scene) {
    Cards(painter, scene).paint();
}

QRectF pictureIn(const NetworkLayout& layout, const QRectF& card) {
    return layout.cardsHavePictures
               ? QRectF(card.topLeft(), QSizeF(card.height(), card.height())).adjusted(2, 2, 0, -2)
               : QRectF();
}

} // namespace neuronlab
