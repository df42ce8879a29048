#include "ui/views/neuron/neuron_view.h"

#include "core/analysis/explanation/symbols.h"
#include "core/base/number_text.h"
#include "core/base/translation.h"
#include "core/teaching/lab/look.h"
#include "ui/plots/chain_colours.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"
#include "ui/style/words.h"
#include "ui/views/frame_words.h"
#include "ui/views/neuron/neuron_painter.h"
#include "ui/widgets/button.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/control_marks.h"
#include "ui/widgets/number_field.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

#include <cmath>
#include <ranges>
#include <utility>

namespace neuronlab {
namespace {

bool hasNames(const Examples& examples) {
    for (std::size_t i = 0; i < examples.features.size(); ++i) {
        if (inputName(examples, i) != qt(inputSymbol(examples, i))) {
            return true;
        }
    }
    return examples.scale != Scale::None || !examples.preparation.derived.empty();
}

/// How many can be opened, from the first on. A later one's inputs are answers that are still owed.
int openableNeurons(const Frame& frame, const ViewRequest& viewRequest) {
    const std::vector<Layer>& layers = frame.state.network.layers;
    const bool asks = viewRequest.awaitsPrediction || viewRequest.conceals;
    std::size_t count = layers.front().size;
    for (std::size_t layer = 1; layer < layers.size() && (!asks || frame.showsOutputsOf(layer - 1));
         ++layer) {
        count += layers[layer].size;
    }
    return static_cast<int>(count);
}

bool hasLongNumbers(const Frame& frame) {
    const Examples& examples = *frame.examples;
    return frame.state.settings.rule == Rule::Gradient || examples.scale != Scale::None ||
           !examples.data->isTruthTable;
}

} // namespace

NeuronView::NeuronView(ViewHost& host)
    : View(tr("Neuron"), host, Refresh::Half),
      threshold_(parameterField([this] { return frame()->state.network.thresholdIndex(id_); })),
      combine_(new ChoiceBox(this)), activation_(new ChoiceBox(this)), which_(new ChoiceBox),
      scroll_(new QScrollBar(Qt::Vertical, this)) {
    setMouseTracking(true);
    threshold_->setObjectName("threshold");
    setNameAndTip(combine_, tr("Joins its inputs by"),
                  tr("How the weighted inputs become one number."));
    setNameAndTip(activation_, tr("Activation"), tr("What turns that number into the output."));
    setNameAndTip(scroll_, tr("Inputs shown"), tr("Scroll to reach the other inputs."));
    combine_->addItems(wordsFor(Combine{}));
    activation_->addItems(wordsFor(Activation{}));
    for (ChoiceBox* box : {combine_, activation_}) {
        box->setBare(true);
        box->hide();
    }
    markAs(combine_, Control::Combine);
    markAs(activation_, Control::Activation);
    activation_->setEnabled(allows(Control::Activation));
    scroll_->hide();
    connect(combine_, &QComboBox::activated, this, [&host](int index) {
        host.edit(static_cast<Combine>(index), tr("Change how inputs join"));
    });
    connect(activation_, &QComboBox::activated, this, [this, &host](int index) {
        const auto activation = static_cast<Activation>(index);
        LayerActivations hidden{hiddenActivationsOf(host.experiment().setup.network)};
        const std::size_t layer = frame()->opened.value_or(NeuronId{}).layer;
        if (layer < hidden.value.size()) {
            hidden.value[layer] = activation;
        }
        host.edit(layer < hidden.value.size() ? Edit(hidden) : activation, tr("Change activation"));
    });
    addTools();
    connect(scroll_, &QScrollBar::actionTriggered, this, &NumberField::finishTyping);
    connect(scroll_, &QScrollBar::valueChanged, this, &NeuronView::arrange);

    flow_.setStartValue(0.0);
    flow_.setEndValue(1.0);
    flow_.setDuration(450);
    flow_.setEasingCurve(QEasingCurve::InOutQuad);
    connect(&flow_, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    followTheme(this, [this] { arrange(); });
}

ViewWords NeuronView::tabWords() {
    return {tr("Neuron"), tr("One neuron, with all its numbers.")};
}

QString NeuronView::spoken(const Frame& frame) const {
    return FrameWords(frame).neuron();
}

void NeuronView::addTools() {
    which_->setBare(true);
    setNameAndTip(which_, tr("Neuron shown"), tr("Which of the network's neurons this is."));
    connect(which_, &QComboBox::activated, this, [this](int index) {
        const NeuronId id = frame()->state.network.neurons().at(index);
        host().changeViewRequest([id](ViewRequest& viewRequest) { viewRequest.opened = id; });
    });
    grow_ = new Button(tr("Add a hidden layer"),
                       tr("Puts a layer of neurons before this one, which makes a network."),
                       Button::Appearance::Small);
    connect(grow_, &Button::clicked, this,
            [this] { host().edit(Hidden{{usualHiddenSize}}, tr("Add a hidden layer")); });
    markAs(grow_, Control::HiddenLayers);
    addTool(which_);
    addTool(grow_);
}

bool NeuronView::isOutput() const {
    return id_.layer + 1 == layers_.size();
}

void NeuronView::listNeurons() {
    const Network& network = frame()->state.network;
    which_->clear();
    const std::vector<NeuronId> all = network.neurons();
    for (const NeuronId id :
         all | std::views::take(openableNeurons(*frame(), host().viewRequest()))) {
        which_->addItem(qt(neuronName(network, id)));
        if (id == id_) {
            which_->setCurrentIndex(which_->count() - 1);
        }
    }
    which_->setVisible(!network.isOneNeuron());
    grow_->setVisible(network.isOneNeuron() && allows(Control::HiddenLayers));
    combine_->setEnabled(isOutput() && allows(Control::Combine));
}

NumberField* NeuronView::parameterField(const std::function<std::size_t()>& parameter) {
    auto* field = new NumberField(NumberField::Shape::Pill, this);
    field->hide();
    field->setEnabled(allows(Control::Weights));
    markAs(field, Control::Weights);
    connect(field, &NumberField::edited, this, [=, this](double value, bool continues) {
        const double stored = field == threshold_ ? shownThreshold(value, notation_) : value;
        host().edit(Parameters{parameter(), {stored}}, tr("Change %1").arg(field->accessibleName()),
                    gestureThat(continues));
    });
    connect(field, &NumberField::held, &host(), &ViewHost::setHeld);
    connect(field, &NumberField::clicked, this, [=, this] { host().follow(parameter()); });
    connect(field, &NumberField::hovered, this, [=, this](bool hovered) {
        host().point({.parameter = hovered ? std::optional(parameter()) : std::nullopt});
    });
    return field;
}

void NeuronView::addSlot() {
    const auto input = [this, slot = slots_.size()] { return scroll_->value() + slot; };
    const Slot added{new NumberField(NumberField::Shape::Pill, this), parameterField([this, input] {
                         return frame()->state.network.weightIndex(id_, input());
                     })};
    connect(added.value, &NumberField::edited, this, [this, input](double value) {
        Probe probe{frame()->shownRow.inputs};
        probe.inputs.at(input()) = value;
        host().setProbe(std::move(probe));
    });
    markAs(added.value, Control::Inputs);
    slots_.push_back(added);

    // Tab runs down the weights to the threshold, then down the inputs.
    QWidget* previous = activation_;
    const auto then = [&](QWidget* next) { setTabOrder(std::exchange(previous, next), next); };
    for (const Slot& slot : slots_) {
        then(slot.weight);
    }
    then(threshold_);
    for (const Slot& slot : slots_) {
        then(slot.value);
    }
}

void NeuronView::noteLook(Look& look) const {
    look.firstInput = scroll_->value();
}

void NeuronView::takeLook(const Look& look) {
    const auto first = static_cast<int>(look.firstInput);
    scroll_->setMaximum(std::max(scroll_->maximum(), first)); // Until it is laid out.
    scroll_->setValue(first);
}

void NeuronView::present(const Frame& frame) {
    if (frame.examples != examples_ || frame.notation != notation_ ||
        hasLongNumbers(frame) != longNumbers_ || frame.state.network.layers != layers_ ||
        frame.opened.value_or(NeuronId{}) != id_ ||
        which_->count() != openableNeurons(frame, host().viewRequest())) {
        layers_ = frame.state.network.layers;
        id_ = frame.opened.value_or(NeuronId{});
        examples_ = frame.examples;
        notation_ = frame.notation;
        longNumbers_ = hasLongNumbers(frame);
        listNeurons(); // Last, as showing a tool can resize the view at once.
        arrange();
    }
    showNumbers();
    if (std::exchange(cursor_, frame.cursor()) != frame.cursor()) {
        flow_.stop();
        if (!isFigure() && !theme().viewing.still &&
            (frame.unfolding.phase == Phase::Sum || frame.unfolding.phase == Phase::Compare)) {
            flow_.start();
        }
    }
}

void NeuronView::arrange() {
    arranging_.run([this] { arrangeOnce(); });
}

void NeuronView::arrangeOnce() {
    if (frame() == nullptr) {
        return;
    }
    NeuronShape shape{.inputs = frame()->state.network.fanIn(id_.layer),
                      .named = id_.layer == 0 && hasNames(*examples_),
                      .longNumbers = longNumbers_,
                      .bias = notation_ == Notation::Bias};
    const bool hasCaption = hasHints() || inputsThatFit(body(), shape) < shape.inputs;
    const QRectF area = body().adjusted(0, 0, 0, hasCaption ? -theme().px(20) : 0);
    const std::size_t shown = inputsThatFit(area, shape);
    {
        const QSignalBlocker quiet(scroll_);
        scroll_->setRange(0, static_cast<int>(shape.inputs - shown));
    }
    scroll_->setPageStep(static_cast<int>(shown));
    scroll_->setGeometry(QRectF(2, area.top(), theme().px(10), area.height()).toRect());
    scroll_->setVisible(shown < shape.inputs && !isFigure());
    shape.first = scroll_->value();
    layout_ = layOutNeuron(area, shape);
    const auto& inputs = layout_.inputs;

    while (slots_.size() < shown) {
        addSlot();
    }
    const auto place = [&](NumberField* field, const QRectF& where, double textSize) {
        field->setGeometry(where.toRect());
        field->setTextSize(textSize * layout_.scale);
        field->show();
    };
    for (std::size_t i = 0; i < slots_.size(); ++i) {
        const auto [value, weight] = slots_[i];
        if (i >= shown) {
            value->hide();
            weight->hide();
            continue;
        }
        const NeuronLayout::Input& input = inputs[i];
        const Feature feature =
            id_.layer == 0
                ? examples_->features[input.index]
                : Feature{neuronName(frame()->state.network, {id_.layer - 1, input.index})};
        const QString name = id_.layer == 0 ? inputName(*examples_, input.index) : qt(feature.name);
        const QString symbol = qt(subscripted("w", input.index));
        place(weight, input.weight, 15);
        weight->setObjectName(QString("weight%1").arg(input.index + 1));
        weight->setPrefix(symbol + " = ");
        setNameAndTip(weight, tr("weight %1").arg(symbol),
                      tr("How much %1 counts. Click to type; drag or scroll to nudge.").arg(name));
        place(value, input.value, longNumbers_ ? 15 : 21);
        value->setEnabled(allows(Control::Inputs) && id_.layer == 0 &&
                          input.index < examples_->ownInputs());
        value->setObjectName(QString("input%1").arg(input.index + 1));
        const Range both{feature.scaled(feature.range.low), feature.scaled(feature.range.high)};
        value->setRules(
            {.step = 0.1, .flips = feature.twoValued ? std::optional(both) : std::nullopt});
        setNameAndTip(
            value, tr("input %1").arg(name),
            tr("Change %1 to see how the neuron answers. The data stay as they are.").arg(name));
    }
    const QString word = shape.bias ? tr("bias") : tr("threshold");
    place(threshold_, layout_.threshold, 15);
    threshold_->setPrefix(word + " " + qt(thresholdSymbol(notation_)) + " = ");
    setNameAndTip(threshold_, word,
                  shape.bias
                      ? tr("Added to the sum. The larger it is, the sooner the neuron fires.")
                      : tr("What the sum must reach for the neuron to fire."));
    showNumbers();
}

void NeuronView::showNumbers() {
    const Neuron neuron = frame()->state.network.neuron(id_);
    const std::vector<double> inputs = frame()->shownRow.into(id_.layer);

    const NumberField::Rules rules{.step = nudgeFor(neuron)};
    for (std::size_t i = 0; i < layout_.inputs.size(); ++i) {
        const std::size_t input = layout_.inputs[i].index;
        slots_[i].value->setValue(inputs[input]);
        slots_[i].weight->setValue(neuron.weights[input]);
        slots_[i].weight->setRules(rules);
    }
    threshold_->setValue(shownThreshold(neuron.threshold, notation_));
    threshold_->setRules(rules);

    const auto crown = [&](ChoiceBox* box, auto choice, const QRectF& part) {
        box->setCurrentIndex(static_cast<int>(choice));
        const QSize size = box->sizeHint();
        box->setGeometry({{qRound(part.center().x()) - size.width() / 2,
                           qRound(part.top()) - size.height() - theme().px(3)},
                          size});
        box->show();
    };
    crown(combine_, neuron.combine, layout_.sum);
    crown(activation_, neuron.activation, layout_.activation);
    followHover();
}

void NeuronView::followHover() {
    if (frame() == nullptr) {
        return;
    }
    const std::optional<std::size_t> lit = host().hover().parameter;
    const Network& network = frame()->state.network;
    for (std::size_t i = 0; i < layout_.inputs.size(); ++i) {
        const std::size_t parameter = network.weightIndex(id_, layout_.inputs[i].index);
        slots_[i].weight->setLit(lit == parameter);
        slots_[i].weight->setTint(colourOnTheWay(*frame(), parameter));
    }
    threshold_->setTint(colourOnTheWay(*frame(), network.thresholdIndex(id_)));
    threshold_->setLit(lit == network.thresholdIndex(id_));
    update();
}

void NeuronView::paintBody(QPainter& painter) {
    if (frame() == nullptr) {
        return;
    }
    const bool flowing = flow_.state() == QAbstractAnimation::Running;
    paintNeuron(painter, {*frame(), layout_, host().hover().parameter,
                          flowing ? std::optional(flow_.currentValue().toDouble()) : std::nullopt});
    QString hint = !hasHints() || !allows(Control::Weights)
                       ? ""
                       : tr("Click a number to type it, or drag a wire up and down.");
    if (const std::size_t all = frame()->state.network.fanIn(id_.layer);
        layout_.inputs.size() < all) {
        hint = sentences({tr("Inputs %1 to %2 of %3.")
                              .arg(layout_.inputs.front().index + 1)
                              .arg(layout_.inputs.back().index + 1)
                              .arg(all),
                          hint});
    }
    drawText(painter, {body().center().x(), body().bottom()}, Qt::AlignBottom, hint,
             {theme().font(Type::Caption), theme().quiet}, body().width());
}

void NeuronView::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

std::optional<std::size_t> NeuronView::wireAt(QPointF position) const {
    const double reach = 7 * layout_.scale;
    const QRectF near(position - QPointF(reach, reach), QSizeF(2 * reach, 2 * reach));
    for (std::size_t slot = 0; slot < layout_.inputs.size(); ++slot) {
        if (allows(Control::Weights) && position.x() < layout_.sum.left() &&
            QPainterPathStroker().createStroke(layout_.inputs[slot].wire).intersects(near)) {
            return slot;
        }
    }
    return std::nullopt;
}

void NeuronView::mousePressEvent(QMouseEvent* event) {
    if (event->button() != Qt::LeftButton) {
        return;
    }
    // A field that is locked leaves its click to the view.
    for (const NeuronLayout::Input& input : layout_.inputs) {
        if (input.weight.contains(event->position())) {
            host().follow(frame()->state.network.weightIndex(id_, input.index));
        }
    }
    if (frame() != nullptr && layout_.threshold.contains(event->position())) {
        host().follow(frame()->state.network.thresholdIndex(id_));
    }
    if (const auto slot = wireAt(event->position())) {
        dragged_ = slots_[*slot].weight;
        dragged_->beginDrag(event->globalPosition().y());
    } else if (layout_.activation.contains(event->position()) && activation_->isEnabled()) {
        activation_->showPopup();
    } else if (layout_.sum.contains(event->position()) && combine_->isEnabled()) {
        combine_->showPopup();
    }
}

void NeuronView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF at = event->position();
    if (dragged_ != nullptr) {
        dragged_->dragTo(event->globalPosition().y());
    } else if (childAt(at.toPoint()) == nullptr) {
        const auto slot = wireAt(at);
        const bool opens = (layout_.activation.contains(at) && activation_->isEnabled()) ||
                           (layout_.sum.contains(at) && combine_->isEnabled());
        setCursor(slot ? Qt::SizeVerCursor : opens ? Qt::PointingHandCursor : Qt::ArrowCursor);
        host().point({.parameter = slot ? std::optional(frame()->state.network.weightIndex(
                                              id_, layout_.inputs[*slot].index))
                                        : std::nullopt});
    }
}

void NeuronView::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (NumberField* field = std::exchange(dragged_, nullptr)) {
        field->endDrag();
    }
}

void NeuronView::leaveEvent(QEvent* /*event*/) {
    host().point({});
}

void NeuronView::wheelEvent(QWheelEvent* event) {
    NumberField::finishTyping();
    const int delta = event->angleDelta().y();
    scroll_->setValue(scroll_->value() + (delta < 0 ? 1 : delta > 0 ? -1 : 0));
}

/// Tab scrolls on past the last weight in view, so that it reaches every one.
bool NeuronView::focusNextPrevChild(bool next) {
    if (!layout_.inputs.empty()) {
        const Slot& edge = next ? slots_[layout_.inputs.size() - 1] : slots_.front();
        if ((edge.weight->hasFocus() || edge.value->hasFocus()) &&
            scroll_->value() != (next ? scroll_->maximum() : 0)) {
            scroll_->setValue(scroll_->value() + (next ? 1 : -1));
            return true;
        }
    }
    return View::focusNextPrevChild(next);
}

} // namespace neuronlab
