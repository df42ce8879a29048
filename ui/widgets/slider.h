// A slider in the app's look, whose handle jumps to the mouse.
#pragma once

#include <QSlider>

namespace neuronlab {

class Slider : public QSlider {
    Q_OBJECT

public:
    explicit Slider(int maximum);

    /// Shows a value, unless the mouse has hold of the handle.
    void display(int value, int maximum);

    QSize sizeHint() const override;
    QSize minimumSizeHint() const override;

signals:
    /// A person moved it. `continues` is true for all but the first move of a drag.
    void moved(int value, bool continues);

protected:
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void keyPressEvent(QKeyEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    double radius() const;

    bool showing_ = false;
    bool dragHasMoved_ = false;
};

} // namespace neuronlab
