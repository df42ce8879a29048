// A pad on which to draw a digit, beside how the outputs answer it.
#pragma once

#include "core/analysis/pictures/handwriting.h"
#include "ui/views/view.h"

namespace neuronlab {

class KeyArea;

class PadView : public View {
    Q_OBJECT

public:
    explicit PadView(ViewHost& host);

    static ViewWords tabWords();
    void noteLook(Look& look) const override;
    void takeLook(const Look& look) override;
    QString spoken(const Frame& frame) const override;

    QRectF pad() const;

    /// What goes in and what it is taken for, as far as the step has unfolded.
    QString answerText() const;

protected:
    void present(const Frame& frame) override;
    void followHover() override {}
    void paintBody(QPainter& painter) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void hideEvent(QHideEvent* event) override;

private:
    void addKeys();
    Point penPoint() const;
    void movePen(QPoint by, const QKeyEvent& event);
    void drawToPen();
    void tryRowOf(int digit);
    void tryStrokes();
    bool hasImage() const;
    bool isBlank() const;
    void paintPad(QPainter& painter) const;
    void paintOutputs(QPainter& painter) const;

    std::vector<Stroke> strokes_; ///< In shares of the pad's side.
    bool penDown_ = false;
    KeyArea* keys_ = nullptr;
    QPoint pen_{3, 2}; ///< The keyboard's, in its steps from the top left corner.
};

} // namespace neuronlab
