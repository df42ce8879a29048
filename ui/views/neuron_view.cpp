#include "ui/views/neuron_view.h"

#include "core/analysis/explanation.h"
#include "core/base/decimal.h"
#include "core/base/number_text.h"
#include "ui/views/neuron_painter.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/text.h"
#include "ui/widgets/theme.h"
#include "ui/widgets/words.h"

#include <QMouseEvent>
#include <QPainter>
#include <QScrollBar>

#include <cmath>
#include <utility>

namespace neuronlab {
namespace {

/// A tenth for weights of the usual size, and in proportion for much larger or smaller ones.
double nudgeFor(const Neuron& neuron) {
    double largest = std::abs(neuron.threshold);
    for (const double weight : neuron.weights) {
        largest = std::max(largest, std::abs(weight));
    }
    const int place = std::isnormal(largest) ? leadingPlace(largest) : 0;
    return std::pow(10.0, place < 0 ? place : place - 1);
}

bool hasNames(const Examples& examples) {
    for (std::size_t i = 0; i < examples.features.size(); ++i) {
        if (inputName(examples.features[i].name) != qt(subscripted("x", i))) {
            return true;
        }
    }
    return examples.scale != Scale::None;
}

bool hasLongNumbers(const Frame& frame) {
    const Examples& examples = *frame.examples;
    return frame.state.settings.rule == Rule::Gradient || examples.scale != Scale::None ||
           !examples.data->isTruthTable;
}

} // namespace

NeuronView::NeuronView(Session& session)
    : View(tr("Neuron"), session),
      threshold_(parameterField([this] { return frame()->state.network.thresholdIndex({}); })),
      combine_(new ChoiceBox(this)), activation_(new ChoiceBox(this)),
      scroll_(new QScrollBar(Qt::Vertical, this)) {
    setMouseTracking(true);
    threshold_->setObjectName("threshold");
    describe(combine_, tr("Joins its inputs by"), tr("How the weighted inputs become one number."));
    describe(activation_, tr("Activation"), tr("What turns that number into the output."));
    describe(scroll_, tr("Inputs shown"), tr("Scroll to reach the other inputs."));
    combine_->addItems(wordsFor(Combine{}));
    activation_->addItems(wordsFor(Activation{}));
    for (ChoiceBox* box : {combine_, activation_}) {
        box->setBare(true);
        box->hide();
    }
    scroll_->hide();
    connect(combine_, &QComboBox::activated, this, [&session](int index) {
        session.edit(static_cast<Combine>(index), tr("Change how inputs join"));
    });
    connect(activation_, &QComboBox::activated, this, [&session](int index) {
        session.edit(static_cast<Activation>(index), tr("Change activation"));
    });
    connect(scroll_, &QScrollBar::actionTriggered, this, &NumberField::finishTyping);
    connect(scroll_, &QScrollBar::valueChanged, this, &NeuronView::arrange);

    flow_.setStartValue(0.0);
    flow_.setEndValue(1.0);
    flow_.setDuration(450);
    flow_.setEasingCurve(QEasingCurve::InOutQuad);
    connect(&flow_, &QVariantAnimation::valueChanged, this, qOverload<>(&QWidget::update));
    followTheme(this, [this] { arrange(); });
}

NumberField* NeuronView::parameterField(const std::function<std::size_t()>& parameter) {
    auto* field = new NumberField(NumberField::Shape::Pill, this);
    field->hide();
    connect(field, &NumberField::edited, this, [=, this](double value, bool continues) {
        const double stored = field == threshold_ ? shownThreshold(value, notation_) : value;
        session().edit(Parameters{parameter(), {stored}},
                       tr("Change %1").arg(field->accessibleName()), gestureThat(continues));
    });
    connect(field, &NumberField::held, &session(), &Session::setHeld);
    connect(field, &NumberField::hovered, this, [=, this](bool hovered) {
        session().point({.parameter = hovered ? std::optional(parameter()) : std::nullopt});
    });
    return field;
}

void NeuronView::addSlot() {
    const auto input = [this, slot = slots_.size()] { return scroll_->value() + slot; };
    const Slot added{new NumberField(NumberField::Shape::Pill, this), parameterField(input)};
    connect(added.value, &NumberField::edited, this, [this, input](double value) {
        Probe probe{frame()->focus.inputs};
        probe.inputs.at(input()) = value;
        session().setProbe(std::move(probe));
    });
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

void NeuronView::present(const Frame& frame) {
    if (frame.examples != examples_ || frame.notation != notation_ ||
        hasLongNumbers(frame) != longNumbers_) {
        examples_ = frame.examples;
        notation_ = frame.notation;
        longNumbers_ = hasLongNumbers(frame);
        arrange();
    }
    showNumbers();
    if (std::exchange(cursor_, frame.cursor()) != frame.cursor()) {
        flow_.stop();
        if (frame.phase == Phase::Sum || frame.phase == Phase::Compare) {
            flow_.start();
        }
    }
}

void NeuronView::arrange() {
    if (frame() == nullptr) {
        return;
    }
    const QRectF area = body().adjusted(0, 0, 0, isFigure() ? 0 : -theme().px(20));
    NeuronShape shape{.inputs = examples_->features.size(),
                      .named = hasNames(*examples_),
                      .longNumbers = longNumbers_,
                      .bias = notation_ == Notation::Bias};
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
        const NeuronLayout::Input& input = layout_.inputs[i];
        const Feature& feature = examples_->features[input.index];
        const QString name = inputName(feature.name);
        const QString symbol = qt(subscripted("w", input.index));
        place(weight, input.weight, 15);
        weight->setObjectName(QString("weight%1").arg(input.index + 1));
        weight->setPrefix(symbol + " = ");
        describe(weight, tr("weight %1").arg(symbol),
                 tr("How much %1 counts. Click to type; drag or scroll to nudge.").arg(name));
        place(value, input.value, longNumbers_ ? 15 : 21);
        value->setObjectName(QString("input%1").arg(input.index + 1));
        const Range both{feature.scaled(feature.range.low), feature.scaled(feature.range.high)};
        value->setRules(
            {.step = 0.1, .flips = feature.twoValued ? std::optional(both) : std::nullopt});
        describe(
            value, tr("input %1").arg(name),
            tr("Change %1 to see how the neuron answers. The data stay as they are.").arg(name));
    }
    const QString word = shape.bias ? tr("bias") : tr("threshold");
    place(threshold_, layout_.threshold, 15);
    threshold_->setPrefix(word + " " + qt(thresholdSymbol(notation_)) + " = ");
    describe(threshold_, word,
             shape.bias ? tr("Added to the sum. The larger it is, the sooner the neuron fires.")
                        : tr("What the sum must reach for the neuron to fire."));
    showNumbers();
}

void NeuronView::showNumbers() {
    const Neuron neuron = frame()->state.network.neuron();
    const NumberField::Rules rules{.step = nudgeFor(neuron)};
    for (std::size_t i = 0; i < layout_.inputs.size(); ++i) {
        const std::size_t input = layout_.inputs[i].index;
        slots_[i].value->setValue(frame()->focus.inputs[input]);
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
    followPointer();
}

void NeuronView::followPointer() {
    const std::optional<std::size_t> lit = session().pointer().parameter;
    for (std::size_t i = 0; i < layout_.inputs.size(); ++i) {
        slots_[i].weight->setLit(lit == layout_.inputs[i].index);
    }
    threshold_->setLit(examples_ && lit == examples_->features.size());
    update();
}

void NeuronView::paintBody(QPainter& painter) {
    if (frame() == nullptr) {
        return;
    }
    const bool flowing = flow_.state() == QAbstractAnimation::Running;
    paintNeuron(painter, {*frame(), layout_, session().pointer().parameter,
                          flowing ? std::optional(flow_.currentValue().toDouble()) : std::nullopt});
    QString hint = isFigure() ? "" : tr("Click a number to type it, or drag a wire up and down.");
    if (layout_.inputs.size() < examples_->features.size()) {
        hint.prepend(tr("Inputs %1 to %2 of %3. ")
                         .arg(layout_.inputs.front().index + 1)
                         .arg(layout_.inputs.back().index + 1)
                         .arg(examples_->features.size()));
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
        if (position.x() < layout_.sum.left() &&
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
    if (const auto slot = wireAt(event->position())) {
        dragged_ = slots_[*slot].weight;
        dragged_->beginDrag(event->globalPosition().y());
    } else if (layout_.activation.contains(event->position())) {
        activation_->showPopup();
    } else if (layout_.sum.contains(event->position())) {
        combine_->showPopup();
    }
}

void NeuronView::mouseMoveEvent(QMouseEvent* event) {
    const QPointF at = event->position();
    if (dragged_ != nullptr) {
        dragged_->dragTo(event->globalPosition().y());
    } else if (childAt(at.toPoint()) == nullptr) {
        const auto slot = wireAt(at);
        const bool opens = layout_.activation.contains(at) || layout_.sum.contains(at);
        setCursor(slot ? Qt::SizeVerCursor : opens ? Qt::PointingHandCursor : Qt::ArrowCursor);
        session().point(
            {.parameter = slot ? std::optional(layout_.inputs[*slot].index) : std::nullopt});
    }
}

void NeuronView::mouseReleaseEvent(QMouseEvent* /*event*/) {
    if (NumberField* field = std::exchange(dragged_, nullptr)) {
        field->endDrag();
    }
}

void NeuronView::leaveEvent(QEvent* /*event*/) {
    session().point({});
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
