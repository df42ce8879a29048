#include "ui/views/neuron/neuron_layout.h"

#include "ui/style/around.h"

#include <algorithm>

namespace neuronlab {
namespace {

constexpr double leastPitch = 46;

double scaleFor(const QRectF& area, const NeuronShape& shape) {
    const double width = 570 + (shape.named ? 62 : 0) + (shape.longNumbers ? 58 : 0);
    return std::max(0.3, std::min(area.width() / width, area.height() / 250));
}

} // namespace

std::size_t inputsThatFit(const QRectF& area, const NeuronShape& shape) {
    const double room = std::max(1.0, area.height() / (leastPitch * scaleFor(area, shape)));
    return std::min(shape.inputs, static_cast<std::size_t>(room));
}

NeuronLayout layOutNeuron(const QRectF& area, const NeuronShape& shape) {
    const double s = scaleFor(area, shape);
    const std::size_t count = inputsThatFit(area, shape);
    const double pitch = std::min(area.height() / static_cast<double>(count), 165 * s);
    const double valueHeight = std::min(54 * s, pitch - 10 * s);
    const double valueWidth = shape.longNumbers ? 72 * s : valueHeight;
    const double weightWidth = (shape.longNumbers ? 118 : 98) * s;
    const double middle = area.center().y();

    NeuronLayout layout{.scale = s, .nameWidth = (shape.named ? 88 : 28) * s};
    layout.output =
        around({area.right() - 36 * s, middle}, (shape.longNumbers ? 66 : 56) * s, 56 * s);
    const double weightsFrom = area.left() + layout.nameWidth + valueWidth + 20 * s;
    const double sumFrom = weightsFrom + weightWidth + (shape.longNumbers ? 84 : 58) * s;
    // What is left over goes evenly into the three gaps along the way.
    const double gap = (layout.output.left() - sumFrom - (84 + 112) * s) / 3;
    layout.sum = around({sumFrom + gap + 42 * s, middle}, 84 * s, 84 * s);
    layout.activation = around({layout.sum.right() + gap + 56 * s, middle}, 112 * s, 96 * s);
    layout.threshold =
        around({(shape.bias ? layout.sum : layout.activation).center().x(), middle + 92 * s},
               ((shape.bias ? 116 : 160) + (shape.longNumbers ? 18 : 0)) * s, 30 * s);

    for (std::size_t slot = 0; slot < count; ++slot) {
        const double y =
            middle + (static_cast<double>(slot) - static_cast<double>(count - 1) / 2) * pitch;
        NeuronLayout::Input input{
            .index = shape.first + slot,
            .value = around({area.left() + layout.nameWidth + valueWidth / 2, y}, valueWidth,
                            shape.longNumbers ? std::min(valueHeight, 38 * s) : valueHeight),
            .weight = around({weightsFrom + weightWidth / 2, y}, weightWidth, 30 * s)};
        const QPointF bend(input.weight.right() + (shape.longNumbers ? 54 : 22) * s, y);
        const QPointF end = layout.sum.center() + QPointF(-24 * s, (y - middle) * 0.1);
        const double reach = (end.x() - bend.x()) * 0.6;
        input.wire.moveTo(input.value.center());
        input.wire.lineTo(bend);
        input.wire.cubicTo(bend + QPointF(reach, 0), end - QPointF(reach, (middle - y) * 0.12),
                           end);
        layout.inputs.push_back(std::move(input));
    }
    return layout;
}

} // namespace neuronlab
