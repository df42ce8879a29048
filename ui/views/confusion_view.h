// Which classes are taken for which: the confusion matrix.
#pragma once

#include "ui/views/view.h"

namespace neuronlab {

class ChoiceBox;

class ConfusionView : public View {
    Q_OBJECT

public:
    explicit ConfusionView(ViewHost& host);

    static ViewWords tabWords();
    void takeAfter(const View& other) override;
    QString spoken(const Frame& frame) const override;

    /// By line, the true class; by column, the answer.
    std::vector<std::int64_t> counts() const;

    /// The cell under the mouse, in words; empty while it is elsewhere.
    QString readout() const;

protected:
    void present(const Frame& frame) override;
    void followHover() override {}
    void paintBody(QPainter& painter) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    ChoiceBox* rows_;
    QRectF grid_; ///< As last painted.
    std::optional<QPointF> mouse_;
};

} // namespace neuronlab
