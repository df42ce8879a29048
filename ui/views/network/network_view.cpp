#include "ui/views/network/network_view.h"

#include "core/analysis/explanation/symbols.h"
#include "core/analysis/logic/threshold_network.h"
#include "core/base/translation.h"
#include "core/teaching/lab/look.h"
#include "ui/plots/chain_colours.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"
#include "ui/views/frame_words.h"
#include "ui/views/network/network_painter.h"
#include "ui/views/network/network_sizer.h"
#include "ui/widgets/button.h"
#include "ui/widgets/control_marks.h"
#include "ui/widgets/number_field.h"

#include <QCoreApplication>
#include <QMouseEvent>
#include <QPainter>

#include <utility>

namespace neuronlab {
namespace {

bool haveSameShape(const Frame& a, const Frame& b) {
    return a.examples == b.examples && a.notation == b.notation &&
           a.state.network.layers == b.state.network.layers &&
           a.formulas.size() == b.formulas.size() &&
           hasChainRule(a.state) == hasChainRule(b.state) &&
           a.chain.has_value() == b.chain.has_value() &&
           a.experiment.writing == b.experiment.writing;
}

} // namespace

NetworkView::NetworkView(ViewHost& host) : View(tr("Network"), host, Refresh::Half) {
    setMouseTracking(true);
    addTools();
    followTheme(this, [this] { arrange(); });
}

ViewWords NetworkView::tabWords() {
    return {tr("Network"), tr("All the neurons and their wires.")};
}

QString NetworkView::spoken(const Frame& frame) const {
    const FrameWords said(frame);
    return sentences({said.shape(), said.outputs()});
}

void NetworkView::addTools() {
    const auto tool = [this](const QString& text, const QString& idea,
                             const std::function<void()>& act) {
        auto* button = new Button(text, idea, Button::Appearance::Small);
        connect(button, &Button::clicked, this, act);
        addTool(button);
        return button;
    };
    build_ =
        tool(tr("Build it for me"),
             tr("Wires step neurons that get this truth table right, with no training."), [this] {
                 if (!whyNoThresholdNetwork(*frame()->examples)) {
                     host().edit(
                         thresholdNetwork(*frame()->examples, frame()->state.settings.conventions),
                         tr("Build a network"));
                 }
             });
    removeLayer_ = tool(tr("Remove layer"), tr("Removes the last hidden layer."), [this] {
        resizeLayer(host().experiment().setup.network.layers.size() - 2, 0, false);
    });
    addLayer_ =
        tool(tr("Add layer"), tr("Adds a hidden layer before the output, and restarts the run."),
             [this] {
                 const std::vector<std::size_t> sizes =
                     hiddenSizesOf(host().experiment().setup.network);
                 resizeLayer(sizes.size(), sizes.empty() ? usualHiddenSize : sizes.back(), false);
             });
}

void NetworkView::resizeLayer(std::size_t layer, std::size_t size, bool continues) {
    std::vector<std::size_t> sizes = hiddenSizesOf(host().experiment().setup.network);
    if (layer > sizes.size() || (continues && size == 0)) {
        return; // A nudge stops at one neuron, or the next would land on another layer.
    }
    sizes.resize(std::max(sizes.size(), layer + 1));
    sizes[layer] = size;
    std::erase(sizes, 0);
    host().edit(Hidden{sizes}, tr("Change the layers"), gestureThat(continues));
}

void NetworkView::ask(ViewRequest& viewRequest, bool visible) const {
    viewRequest.thumbnails += visible ? 1 : -1;
}

void NetworkView::noteLook(Look& look) const {
    const bool isScrolled =
        std::ranges::any_of(firsts_, [](std::size_t first) { return first > 0; });
    look.firstNeurons = isScrolled ? firsts_ : std::vector<std::size_t>{};
}

void NetworkView::takeLook(const Look& look) {
    firsts_ = look.firstNeurons;
    arrange();
}

void NetworkView::present(const Frame& frame) {
    if (arrangedFor_ == nullptr || !haveSameShape(*arrangedFor_, frame)) {
        hovered_.reset();
        arrange();
    }
    showNumbers();
}

void NetworkView::arrange() {
    arranging_.run([this] { arrangeOnce(); });
}

void NetworkView::arrangeOnce() {
    arrangedFor_ = frame();
    if (arrangedFor_ == nullptr) {
        return;
    }
    const Theme& t = theme();
    const Examples& examples = *frame()->examples;
    const Network& network = frame()->state.network;
    const bool sized = network.hasHiddenLayers() && !isFigure() && allows(Control::HiddenLayers) &&
                       !frame()->chain &&
                       (hasHints() || !network.isSmall() || examples.data->rows() > 4);
    const double scale =
        std::clamp(std::min(width() / 640.0, height() / 345.0), 0.9 * t.zoom, 2 * t.zoom);
    double names = 0;
    for (std::size_t input = 0; input < network.inputs; ++input) {
        names = std::max(
            names, QFontMetricsF(t.font(12 * scale)).horizontalAdvance(inputName(examples, input)));
    }
    const bool isImage = examples.data->table->image.has_value();
    const NetworkRoom room{body().adjusted(0, sized ? t.px(24) : 0, 0, hasHints() ? -t.px(18) : 0),
                           scale,
                           isImage ? 0
                                   : std::clamp(names, 22 * scale, (isFigure() ? 130 : 84) * scale),
                           isImage,
                           !frame()->formulas.empty(),
                           hasChainRule(frame()->state),
                           !frame()->chain && examples.data->rows() > 2,
                           0.62 * std::min(t.zoom, 1.2)};
    layout_ = layOutNetwork(network, room, firsts_);

    std::vector<std::pair<std::size_t, QRectF>> places(1);
    for (std::size_t layer = 0; layer < network.layers.size(); ++layer) {
        for (const auto& tile : layout_.columns[layer + 1].tiles) {
            for (const auto& wire : layout_.wires) {
                if (!wire.weight.isEmpty() &&
                    ownerOf(network, wire.parameter) == NeuronId{layer, tile.index}) {
                    places.emplace_back(wire.parameter, wire.weight);
                }
            }
            if (!tile.threshold.isEmpty()) {
                places.emplace_back(network.thresholdIndex({layer, tile.index}), tile.threshold);
            }
        }
    }
    for (std::size_t place = 0; place < places.size(); ++place) {
        placePill(place, places[place].first, places[place].second);
    }
    pillsInUse_ = places.size();
    for (std::size_t unused = pillsInUse_; unused < pills_.size(); ++unused) {
        pills_[unused].field->hide();
    }

    const std::size_t hidden = network.layers.size() - 1;
    while (sizers_.size() < hidden) {
        auto* sizer = new LayerSizer(sizers_.size(), this);
        connect(sizer, &LayerSizer::resized, this,
                [this, layer = sizers_.size()](std::size_t size, bool continues) {
                    resizeLayer(layer, size, continues);
                });
        markAs(sizer, Control::HiddenLayers);
        sizers_.push_back(sizer);
    }
    for (std::size_t layer = 0; layer < sizers_.size(); ++layer) {
        if (layer < hidden && sized) {
            sizers_[layer]->place(network.layers[layer].size,
                                  {layout_.columns[layer + 1].x, body().top()}, layout_.gap);
        } else {
            sizers_[layer]->hide();
        }
    }
    addLayer_->setEnabled(hidden < maxHiddenLayers);
    removeLayer_->setEnabled(hidden > 0);
    addLayer_->setVisible(allows(Control::HiddenLayers));
    removeLayer_->setVisible(allows(Control::HiddenLayers));
    build_->setVisible(allows(Control::Others) && !whyNoThresholdNetwork(examples));
    showNumbers();
}

void NetworkView::placePill(std::size_t place, std::size_t parameter, const QRectF& where) {
    if (place == pills_.size()) {
        auto* field = new NumberField(NumberField::Shape::Pill, this);
        connect(field, &NumberField::edited, this, [this, place](double value, bool continues) {
            const auto [edited, index] = pills_[place];
            host().edit(Parameters{index, {frame()->subject().shown(index, value)}},
                        tr("Change %1").arg(edited->accessibleName()), gestureThat(continues));
        });
        connect(field, &NumberField::held, &host(), &ViewHost::setHeld);
        connect(field, &NumberField::clicked, this,
                [this, place] { host().follow(pills_[place].parameter); });
        connect(field, &NumberField::hovered, this, [this, place](bool hovered) {
            host().point(
                {.parameter = hovered ? std::optional(pills_[place].parameter) : std::nullopt});
        });
        field->setEnabled(allows(Control::Weights));
        markAs(field, Control::Weights);
        pills_.push_back({field});
    }
    pills_[place].parameter = parameter;
    NumberField* field = pills_[place].field;
    const QString name = qt(frame()->nameOf(parameter));
    setNameAndTip(field, name, tr("%1. Click to type; drag or scroll to nudge.").arg(name));
    field->setPrefix(isThreshold(frame()->state.network, parameter)
                         ? qt(thresholdSymbol(frame()->notation)) + " "
                         : "");
    field->setTextSize(12 * layout_.scale);
    field->setGeometry(where.toRect());
    field->setVisible(!where.isEmpty());
}

void NetworkView::showNumbers() {
    const Network& network = frame()->state.network;
    for (const auto& [field, parameter] : std::span(pills_).first(pillsInUse_)) {
        const double value = network.parameters[parameter];
        field->setValue(frame()->subject().shown(parameter, value));
        field->setTint(colourOnTheWay(*frame(), parameter));
        field->setRules({.step = nudgeFor(network.neuron(ownerOf(network, parameter))),
                         .brief = !layout_.hasCards});
    }
    followHover();
}

void NetworkView::followHover() {
    for (const auto& [field, parameter] : pills_) {
        field->setLit(host().hover().parameter == parameter);
    }
    update();
}

void NetworkView::paintBody(QPainter& painter) {
    if (frame() == nullptr) {
        return;
    }
    paintNetwork(painter,
                 {*frame(), layout_, host().hover().parameter, hovered_, !host().isBlur()});
    const bool scrolls =
        std::ranges::any_of(layout_.columns, [](const auto& c) { return c.tiles.size() < c.size; });
    const QString meaning =
        frame()->concealed && !frame()->shows(Phase::Sum) ? QString()
        : layout_.hasCards && !layout_.cardsHavePictures  ? tr("Click a neuron to open it.")
        : frame()->examples->data->table->image
            ? tr("A square shows a neuron's weights; click to open it.")
            : tr("A square maps a neuron's output over the plot; click to open it.");
    const QString whole =
        sentences({meaning, scrolls ? tr("Scroll or drag a layer for the rest.")
                            : hasChainRule(frame()->state) && !layout_.wires.empty() &&
                                    (frame()->chain || allows(Control::Others))
                                ? tr("Click a weight to follow it to the loss.")
                            : allows(Control::Weights) && !layout_.wires.empty()
                                ? tr("Click or drag a wire to change it.")
                                : ""});
    const bool fits =
        QFontMetricsF(theme().font(Type::Caption)).horizontalAdvance(whole) <= body().width();
    drawHint(painter, fits ? whole : meaning);
}

void NetworkView::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

void NetworkView::mousePressEvent(QMouseEvent* event) {
    if (frame() == nullptr || event->button() != Qt::LeftButton) {
        return;
    }
    NumberField::finishTyping();
    pills_.front().field->hide();
    // Showing it again must find no layout pending: see ReentrancyGuard.
    QCoreApplication::sendPostedEvents(nullptr, QEvent::LayoutRequest);
    if (const auto id = layout_.neuronAt(event->position())) {
        press_ = Press{*id, event->position().y()};
    } else if (const NetworkLayout::Wire* wire = layout_.wireAt(event->position());
               wire != nullptr && allows(Control::Weights)) {
        const QSizeF size = QSizeF(70, 22) * layout_.scale;
        const QPointF middle = (wire->path.front() + wire->path.back()) / 2;
        placePill(0, wire->parameter,
                  wire->weight.isEmpty()
                      ? QRectF(middle - QPointF(size.width(), size.height()) / 2, size)
                      : wire->weight);
        showNumbers();
        pills_.front().field->raise();
        pills_.front().field->beginDrag(event->globalPosition().y());
        dragging_ = true;
    } else if (const auto parameter =
                   layout_.parameterAt(event->position(), frame()->state.network)) {
        host().follow(*parameter);
    }
}

void NetworkView::mouseMoveEvent(QMouseEvent* event) {
    if (dragging_) {
        pills_.front().field->dragTo(event->globalPosition().y());
    } else if (press_) {
        constexpr double pixelsPerNeuron = 24;
        const int by = static_cast<int>((press_->y - event->position().y()) / pixelsPerNeuron);
        if (by != 0 && scrollColumn(press_->neuron.layer + 1, by)) {
            press_ = Press{press_->neuron, press_->y - by * pixelsPerNeuron, true};
        }
    } else if (childAt(event->pos()) == nullptr) {
        const std::optional<NeuronId> id = layout_.neuronAt(event->position());
        const NetworkLayout::Wire* wire = id ? nullptr : layout_.wireAt(event->position());
        setCursor(id                ? Qt::PointingHandCursor
                  : wire != nullptr ? Qt::SizeVerCursor
                                    : Qt::ArrowCursor);
        host().point(
            {.parameter = wire != nullptr ? std::optional(wire->parameter) : std::nullopt});
        if (std::exchange(hovered_, id) != id) {
            update();
        }
    }
}

void NetworkView::mouseReleaseEvent(QMouseEvent* event) {
    if (const std::optional<Press> press = std::exchange(press_, std::nullopt);
        press && !press->hasDragged && layout_.neuronAt(event->position()) == press->neuron) {
        host().changeViewRequest(
            [press](ViewRequest& viewRequest) { viewRequest.opened = press->neuron; });
    }
    if (std::exchange(dragging_, false)) {
        NumberField* field = pills_.front().field;
        event->button() == Qt::LeftButton ? field->release() : field->endDrag();
    }
}

void NetworkView::leaveEvent(QEvent* /*event*/) {
    hovered_.reset();
    host().point({});
    update();
}

/// Unless all of it is shown.
bool NetworkView::scrollColumn(std::size_t column, int by) {
    if (column >= layout_.columns.size() ||
        layout_.columns[column].tiles.size() >= layout_.columns[column].size) {
        return false;
    }
    const std::size_t step = (1 + layout_.columns[column].size / 40) * std::abs(by);
    std::size_t& first = firsts_[column];
    first = by > 0 ? first + step : first - std::min(first, step);
    NumberField::finishTyping();
    arrange();
    return true;
}

void NetworkView::wheelEvent(QWheelEvent* event) {
    for (std::size_t c = 0; c < layout_.columns.size(); ++c) {
        if (std::abs(layout_.columns[c].x - event->position().x()) < layout_.gap / 2 &&
            scrollColumn(c, event->angleDelta().y() < 0 ? 1 : -1)) {
            return;
        }
    }
}

} // namespace neuronlab
