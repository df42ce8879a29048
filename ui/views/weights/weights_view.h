// Learning as a search: the error over two parameters, and the way that a run or a race took.
#pragma once

#include "ui/plots/plot.h"
#include "ui/views/view.h"

#include <QImage>

namespace neuronlab {

class ChoiceBox;
class KeyArea;
class ParameterList;

class WeightsView : public View {
    Q_OBJECT

public:
    explicit WeightsView(ViewHost& host);

    static ViewWords tabWords();
    QString spoken(const Frame& frame) const override;

    const Plot& plot() const { return plot_; }

    /// Says what the shading is, and where the slice lies if it is one.
    QString caption() const;

    /// Where the point that can be moved stands: "w₁ = 0.2, w₂ = 0.4".
    QString handleText() const;

protected:
    void present(const Frame& frame) override;
    void ask(ViewRequest& viewRequest, bool visible) const override;
    void paintBody(QPainter& painter) override;
    void resizeEvent(QResizeEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;

private:
    bool hasPicture() const { return frame() != nullptr && frame()->weights; }
    QString nameOf(std::size_t parameter) const;
    void pickAxes(const ChoiceBox* changed);
    void arrange();
    bool isOnHandle(QPointF position) const;
    void moveHandle(Point to, const QString& what, Gesture gesture);
    void nudgeHandle(QPoint by, const QKeyEvent& event);

    ChoiceBox* across_;
    ChoiceBox* up_;
    KeyArea* keys_;
    ParameterList* names_ = nullptr;
    std::shared_ptr<const ContouredSurface> contoured_;
    QImage surfaceImage_;
    Plot plot_;
    AxisMarks acrossMarks_;
    AxisMarks upMarks_;
    std::optional<Plot> dragged_; ///< As it was when the drag began.
    bool dragHasMoved_ = false;
    std::optional<Point> nudged_; ///< Where the last key sent it, until a frame has it there.
};

} // namespace neuronlab
