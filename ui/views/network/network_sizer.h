// The control above a hidden layer that adds and removes its neurons.
#pragma once

#include <QWidget>

namespace neuronlab {

class Button;
class NumberField;

class LayerSizer : public QWidget {
    Q_OBJECT

public:
    LayerSizer(std::size_t layer, QWidget* parent);

    /// Centred above `x`. With little room, only the number stands there.
    void place(std::size_t size, QPointF top, double room);

signals:
    /// A size of 0 removes the layer.
    void resized(std::size_t size, bool continues);

private:
    Button* fewer_;
    NumberField* count_;
    Button* more_;
};

} // namespace neuronlab
