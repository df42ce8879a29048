#include "ui/views/hidden_view.h"

#include "core/analysis/explanation/symbols.h"
#include "core/analysis/geometry/clipping.h"
#include "core/base/translation.h"
#include "core/teaching/lab/look.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"
#include "ui/views/frame_words.h"
#include "ui/widgets/choice_box.h"

#include <QMouseEvent>
#include <QPainter>

#include <utility>

namespace neuronlab {

HiddenView::HiddenView(ViewHost& host)
    : View(tr("Hidden space"), host), layer_(new ChoiceBox(this)) {
    setMouseTracking(true);
    layer_->setBare(true);
    layer_->hide();
    setNameAndTip(layer_, tr("Layer"), tr("The hidden layer whose outputs are plotted."));
    connect(layer_, &QComboBox::activated, this, [this](int layer) { choose(layer); });
}

void HiddenView::choose(std::optional<std::size_t> layer) {
    if (std::exchange(chosen_, layer) != layer && isVisible()) {
        host().changeViewRequest([this](ViewRequest& viewRequest) { ask(viewRequest, true); });
    }
}

void HiddenView::noteLook(Look& look) const {
    look.hiddenLayer = chosen_;
}

void HiddenView::takeLook(const Look& look) {
    choose(look.hiddenLayer);
}

ViewWords HiddenView::tabWords() {
    return {tr("Hidden space"), tr("The rows as a hidden layer sees them.")};
}

QString HiddenView::spoken(const Frame& frame) const {
    return !frame.hiddenSpace ? QString()
                              : tr("The rows as hidden layer %1 sees them. %2")
                                    .arg(frame.hiddenSpace->layer + 1)
                                    .arg(FrameWords(frame).score());
}

void HiddenView::ask(ViewRequest& viewRequest, bool visible) const {
    viewRequest.hiddenSpace =
        visible ? std::optional(chosen_.value_or(maxHiddenLayers)) : std::nullopt;
}

void HiddenView::present(const Frame& frame) {
    const auto layers = static_cast<int>(frame.state.network.layers.size()) - 1;
    if (layer_->count() != layers) {
        layer_->clear();
        for (int layer = 1; layer <= layers; ++layer) {
            layer_->addItem(tr("Layer %1").arg(layer));
        }
    }
    layer_->setCurrentIndex(frame.hiddenSpace ? static_cast<int>(frame.hiddenSpace->layer) : 0);
    layer_->setGeometry(
        {body().topLeft().toPoint() - QPoint(theme().px(6), theme().px(4)), layer_->sizeHint()});
    layer_->setVisible(layers > 1);
    rows_.clear();
    update();
}

std::pair<QString, QString> HiddenView::axisTitles() const {
    const HiddenSpace& space = *frame()->hiddenSpace;
    const Network& network = frame()->state.network;
    const std::size_t size = network.layers[space.layer].size;
    switch (space.kind) {
    case HiddenSpace::Kind::Neurons:
        return {qt(neuronName(network, {space.layer, 0})),
                size > 1 ? qt(neuronName(network, {space.layer, 1})) : ""};
    case HiddenSpace::Kind::AlongOutput:
        return {qt(trn("Σ w × h, the output's sum of this neuron",
                       "Σ w × h, the output's sum of these %n neurons", size)),
                tr("what that sum leaves out")};
    case HiddenSpace::Kind::Principal:
        break;
    }
    return {qt(trn("this neuron", "the mix of these %n neurons that varies most", size)),
            tr("the mix that varies next most")};
}

/// A truth table's rows by their inputs, so that one can see where each went. Some may coincide.
void HiddenView::nameRows(QPainter& painter, const Plot& plot) const {
    const Examples& examples = *frame()->examples;
    std::vector<std::pair<QPointF, QStringList>> places;
    for (const PlottedRow& plotted : rows_) {
        QStringList inputs;
        for (std::size_t input = 0; input < examples.ownInputs(); ++input) {
            inputs << shownInOwnUnits(examples.features[input], examples.row(plotted.row)[input]);
        }
        auto place = std::ranges::find_if(places, [&](const auto& other) {
            return QLineF(other.first, plotted.at).length() < theme().px(44);
        });
        if (place == places.end()) {
            place = places.insert(place, {plotted.at, {}});
        }
        place->first.setY(std::max(place->first.y(), plotted.at.y()));
        place->second << "(" + listOfNumbers(inputs) + ")";
    }
    for (const auto& [at, names] : places) {
        drawPlate(painter, at + QPointF(0, markerRadius(*frame()) * 1.6), Qt::AlignTop,
                  names.join(' '), {theme().font(Type::Caption), theme().ink}, plot.area);
    }
}

void HiddenView::paintBody(QPainter& painter) {
    if (frame() == nullptr || !frame()->hiddenSpace) {
        return;
    }
    const Theme& t = theme();
    const HiddenSpace& space = *frame()->hiddenSpace;
    const auto [acrossTitle, upTitle] = axisTitles();
    const double legendLeft =
        layer_->isVisible() ? layer_->geometry().right() + t.px(8) : body().left();
    const Legend legend(legendOf(*frame(), host().viewRequest(), true),
                        body().right() - legendLeft);
    QRectF area = body().adjusted(0, legend.height() + t.px(6), -t.px(4), -axisHeight());
    const AxisMarks up = marksFor(space.up, area.height(), upTitle);
    area.setLeft(area.left() + axisWidth(up));
    const Plot plot{area.toRect(), space.across, space.up};
    if (space.line) {
        drawSides(painter, plot, *space.line);
    }
    drawAxes(painter, plot, marksFor(space.across, area.width(), acrossTitle), up);
    if (const auto segment =
            space.line ? visiblePart(*space.line, plot.across, plot.up) : std::nullopt) {
        painter.setPen(QPen(t.ink, 2.6 * t.zoom, Qt::SolidLine, Qt::FlatCap));
        drawSegments(painter, plot, std::array{*segment});
    }
    rows_.clear();
    for (std::size_t i = 0; i < space.rows.size(); ++i) {
        rows_.push_back({space.rows[i], plot.pixelOf(space.points[i])});
        if (space.rows[i] == frame()->shownRow.row && frame()->probing) {
            drawSpotlight(painter, *frame(), rows_.back().at);
        }
    }
    dropHiddenRows(rows_, *frame(), host().viewRequest());
    drawRows(painter, *frame(), rows_, host().hover().row, true);
    if (frame()->examples->data->isTruthTable && rows_.size() <= 8) {
        nameRows(painter, plot);
    }
    legend.draw(painter, {legendLeft, body().top()});
}

void HiddenView::mouseMoveEvent(QMouseEvent* event) {
    if (frame() != nullptr) {
        host().point({.row = rowAt(*frame(), rows_, event->position())});
    }
}

void HiddenView::mousePressEvent(QMouseEvent* event) {
    if (frame() != nullptr) {
        const auto row = rowAt(*frame(), rows_, event->position());
        host().setProbe(row ? std::optional(Probe{.row = row}) : std::nullopt);
    }
}

void HiddenView::leaveEvent(QEvent* /*event*/) {
    host().point({});
}

} // namespace neuronlab
