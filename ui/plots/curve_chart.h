// Curves over epochs, labelled at the line. The only file pair that knows Qt Charts.
#pragma once

#include "ui/plots/plot.h"

#include <QChartView>

class QLineSeries;
class QValueAxis;

namespace neuronlab {

struct Curve {
    QString label; ///< Empty for a curve that only continues another.
    QColor colour;
    std::vector<Point> points; ///< By rising x.
};

/// An upright line across the chart.
struct ChartMark {
    double x = 0;
    QString label;
    QColor colour;
};

struct ChartContent {
    QString acrossTitle;
    QString upTitle;
    std::vector<Curve> curves; ///< The later lie on top.
    std::vector<ChartMark> marks;
    /// A pale area behind the curves, as high as the plot at its highest. Its label gives its
    /// value.
    std::optional<Curve> backdrop;
    bool counts = false; ///< The values are whole numbers.
    bool logarithmic = false;
    bool logarithmicAcross = false;
    /// A curve ends where it passes this.
    double ceiling = std::numeric_limits<double>::infinity();
    double leastTop = 0; ///< Of an axis that is not logarithmic.
};

class CurveChart : public QChartView {
    Q_OBJECT

public:
    explicit CurveChart(QWidget* parent = nullptr);

    /// Any value is safe, however large and even if it is no number.
    void setContent(ChartContent content);

    /// The other chart, which stands below this one, takes its axis across from it.
    void lead(CurveChart& other) {
        follower_ = &other;
        other.leader_ = this;
    }

    const ChartContent& content() const { return content_; }
    const Plot& plot() const { return plot_; }

    /// The exact values at the mouse or the keyboard's mark; empty while both are elsewhere.
    QString readout() const;

protected:
    void drawBackground(QPainter* painter, const QRectF& rect) override;
    void drawForeground(QPainter* painter, const QRectF& rect) override;
    void resizeEvent(QResizeEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void leaveEvent(QEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void fitAxes();
    void fitAcross(Range xs, double width);
    void drawBackdrop(QPainter& painter) const;
    void refresh();
    Point plotted(Point point) const;
    std::vector<double> readableXs() const;
    std::optional<double> pointedX() const;
    void moveMark(int points);
    QRectF drawLabel(QPainter& painter, QPointF end, const QString& text,
                     const QColor& colour) const;
    void drawLabels(QPainter& painter) const;
    void drawReadout(QPainter& painter) const;

    ChartContent content_;
    const CurveChart* leader_ = nullptr;
    CurveChart* follower_ = nullptr;
    Plot plot_;
    double labelRoom_ = 0; ///< Right of the plot.
    AxisMarks across_;
    AxisMarks up_;
    QValueAxis* acrossAxis_;
    QValueAxis* upAxis_;
    std::vector<QLineSeries*> series_;
    std::optional<QPointF> mouse_;
    std::optional<double> marked_; ///< By the keyboard. At infinity it follows the curves' end.
};

} // namespace neuronlab
