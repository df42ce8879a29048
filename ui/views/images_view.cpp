#include "ui/views/images_view.h"

#include "core/analysis/explanation/symbols.h"
#include "core/teaching/lab/look.h"
#include "ui/plots/shading.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"
#include "ui/widgets/choice_box.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>
#include <utility>

namespace neuronlab {

ImagesView::ImagesView(ViewHost& host)
    : View(tr("Weight images"), host, Refresh::Half), layer_(new ChoiceBox) {
    layer_->setBare(true);
    setNameAndTip(
        layer_, tr("Layer"),
        tr("The first layer's images are its weights. A later layer's are the images before it, "
           "added up by its weights, which leaves the activations out."));
    addTool(layer_);
    connect(layer_, &QComboBox::activated, this, [this](int layer) {
        chosen_ = layer;
        update();
    });
}

ViewWords ImagesView::tabWords() {
    return {tr("Weight images"), tr("What each neuron looks for.")};
}

void ImagesView::ask(ViewRequest& viewRequest, bool visible) const {
    viewRequest.thumbnails += visible ? 1 : -1;
}

void ImagesView::noteLook(Look& look) const {
    look.imageLayer = chosen_;
}

void ImagesView::takeLook(const Look& look) {
    chosen_ = look.imageLayer;
    presentAgain();
}

void ImagesView::present(const Frame& frame) {
    const auto layers = static_cast<int>(frame.state.network.layers.size());
    if (layer_->count() != layers) {
        layer_->clear();
        for (int layer = 1; layer <= layers; ++layer) {
            layer_->addItem(layer == layers ? tr("Outputs") : tr("Layer %1").arg(layer));
        }
    }
    layer_->setCurrentIndex(std::cmp_less(chosen_, layers) ? static_cast<int>(chosen_) : 0);
    layer_->setVisible(layers > 1);
    update();
}

void ImagesView::paintBody(QPainter& painter) {
    tiles_.clear();
    if (frame() == nullptr || !frame()->thumbnails || !frame()->thumbnails->areWeights) {
        return;
    }
    const Theme& t = theme();
    const Network& network = frame()->state.network;
    const NetworkPicture& pictures = frame()->thumbnails->neurons;
    const auto layer = static_cast<std::size_t>(layer_->currentIndex());
    const auto count = static_cast<int>(network.layers[layer].size);
    const QRectF area = body().adjusted(0, 0, 0, -t.px(20));
    const double caption = count <= 64 ? t.px(16) : 0;

    // The number of columns that makes the images largest.
    const auto pitchWith = [&](int columns) {
        return std::min(area.width() / columns,
                        area.height() / std::ceil(1.0 * count / columns) - caption);
    };
    int columns = 1;
    for (int other = 2; other <= count; ++other) {
        columns = pitchWith(other) > pitchWith(columns) ? other : columns;
    }
    const double pitch = pitchWith(columns);
    const QPointF corner =
        area.center() -
        QPointF(pitch * columns, (pitch + caption) * std::ceil(1.0 * count / columns)) / 2;
    const bool areClasses = layer + 1 == network.layers.size() && network.outputs() > 1 &&
                            frame()->examples->classifies();
    for (int i = 0; i < count; ++i) {
        const auto [line, column] = std::div(i, columns);
        const NeuronId id{layer, static_cast<std::size_t>(i)};
        const QRectF tile = QRectF(corner + QPointF((column + 0.04) * pitch,
                                                    line * (pitch + caption) + pitch * 0.06),
                                   QSizeF(pitch, pitch) * 0.92)
                                .toRect();
        drawPixels(
            painter, tile,
            signedImage(pictures.of(id),
                        QSize(static_cast<int>(pictures.width), static_cast<int>(pictures.height)),
                        0.8));
        painter.setPen(t.border);
        painter.setBrush(Qt::NoBrush);
        painter.drawRect(tile.adjusted(-0.5, -0.5, 0.5, 0.5));
        if (caption > 0) {
            drawText(painter, {tile.center().x(), tile.bottom() + 1}, Qt::AlignTop,
                     qt(areClasses ? frame()->examples->data->classes[i] : neuronName(network, id)),
                     {t.font(Type::Caption), t.quiet}, pitch);
        }
        tiles_.push_back(tile);
    }
    drawText(painter, {body().center().x(), body().bottom()}, Qt::AlignBottom,
             tr("Ink on an orange pixel raises the neuron's sum; ink on a blue one lowers it."),
             {t.font(Type::Caption), t.quiet}, body().width());
}

void ImagesView::mousePressEvent(QMouseEvent* event) {
    for (std::size_t i = 0; i < tiles_.size(); ++i) {
        if (tiles_[i].contains(event->position())) {
            const NeuronId id{static_cast<std::size_t>(layer_->currentIndex()), i};
            host().changeViewRequest([id](ViewRequest& viewRequest) { viewRequest.opened = id; });
        }
    }
}

} // namespace neuronlab
