// The decision boundary among the rows. Dragging it edits the weights.
#pragma once

#include "ui/views/boundary/boundary_drag.h"
#include "ui/views/boundary/boundary_painter.h"
#include "ui/views/boundary/boundary_pen.h"
#include "ui/views/view.h"

namespace neuronlab {

class ChoiceBox;

class BoundaryView : public View {
    Q_OBJECT

public:
    explicit BoundaryView(ViewHost& host);

    static ViewWords tabWords();
    QString spoken(const Frame& frame) const override;

    QSize figureSize() const override;
    const Plot& plot() const { return plot_; }
    std::vector<QPointF> handles() const;

    /// Says where the slice lies; empty with one or two inputs.
    QString sliceText() const;

    /// Says why no boundary is in view, or that the shading is not the answer.
    QString notice() const;

    /// The answer for the point under the mouse, in the file's own words; empty while it is
    /// elsewhere.
    QString predictionAtMouse() const;

protected:
    void present(const Frame& frame) override;
    void ask(ViewRequest& viewRequest, bool visible) const override;
    void paintBody(QPainter& painter) override;
    void resizeEvent(QResizeEvent* event) override;
    void hideEvent(QHideEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void mouseReleaseEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;

private:
    bool isDraggable() const;
    std::optional<LineDrag::Grip> gripAt(QPointF position) const;
    void listInputs();
    void pickAxes(const ChoiceBox* changed);
    void arrange();
    QString upTitle() const;
    std::vector<LegendEntry> legendEntries() const;
    void draw(QPointF position);
    void endDrag();

    ChoiceBox* across_;
    ChoiceBox* up_;
    ChoiceBox* sliceAt_;
    ChoiceBox* tool_;
    ExamplesPtr examples_; ///< That the boxes list.

    Plot plot_;
    Legend legend_;
    QPointF legendCorner_;
    AxisMarks acrossMarks_;
    AxisMarks upMarks_;
    std::vector<PlottedRow> rows_;
    bool sampled_ = false;
    std::optional<LineDrag> drag_;
    std::optional<Pen> pen_;
    bool penHasActed_ = false;
    std::optional<QPointF> mouse_;
};

} // namespace neuronlab
