#include "ui/views/network/network_sizer.h"

#include "core/model/network.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"
#include "ui/widgets/button.h"
#include "ui/widgets/number_field.h"

namespace neuronlab {

LayerSizer::LayerSizer(std::size_t layer, QWidget* parent)
    : QWidget(parent),
      fewer_(new Button("−", tr("Removes a neuron. With the last one, the layer goes."),
                        Button::Appearance::Flat, this)),
      count_(new NumberField(NumberField::Shape::Pill, this)),
      more_(new Button("+", tr("Adds a neuron, and restarts the run."), Button::Appearance::Flat,
                       this)) {
    fewer_->setAccessibleName(tr("Fewer neurons in layer %1").arg(layer + 1));
    more_->setAccessibleName(tr("More neurons in layer %1").arg(layer + 1));
    setNameAndTip(count_, tr("Neurons in layer %1").arg(layer + 1),
                  tr("How many neurons this layer has, up to %1. With 0, the layer goes.")
                      .arg(maxHiddenNeurons));
    count_->setRules({.allowed = {0, maxHiddenNeurons}, .whole = true, .step = 1});
    const auto ask = [this](double size, bool continues) {
        emit resized(static_cast<std::size_t>(size), continues);
    };
    connect(count_, &NumberField::edited, this, ask);
    connect(fewer_, &Button::clicked, this, [this, ask] { ask(count_->value() - 1, false); });
    connect(more_, &Button::clicked, this, [this, ask] { ask(count_->value() + 1, false); });
}

void LayerSizer::place(std::size_t size, QPointF top, double room) {
    const Theme& t = theme();
    const int side = t.px(22);
    const int number = t.px(40);
    const int button = room >= number + 2 * side + t.px(6) ? side : 0;
    setGeometry(qRound(top.x()) - number / 2 - button, qRound(top.y()), number + 2 * button, side);
    fewer_->setGeometry(0, 0, button, side);
    count_->setGeometry(button, 0, number, side);
    more_->setGeometry(button + number, 0, button, side);
    fewer_->setVisible(button > 0);
    more_->setVisible(button > 0);
    more_->setEnabled(size < maxHiddenNeurons);
    count_->setTextSize(12.5 * t.zoom);
    count_->setValue(static_cast<double>(size));
    show();
}

} // namespace neuronlab
