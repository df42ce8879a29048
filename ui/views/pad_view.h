// A pad on which to draw a digit, beside how the outputs answer it.
#pragma once

#include "core/analysis/handwriting.h"
#include "ui/views/view.h"

namespace neuronlab {

class PadView : public View {
    Q_OBJECT

public:
    explicit PadView(Session& session);

    QRectF pad() const;

protected:
    void present(const Frame& frame) override;
    void followPointer() override {}
    void paintBody(QPainter& painter) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    bool hasImage() const;
    void paintPad(QPainter& painter) const;
    void paintOutputs(QPainter& painter) const;

    std::vector<Stroke> strokes_; ///< In shares of the pad's side.
    bool penDown_ = false;
};

} // namespace neuronlab
