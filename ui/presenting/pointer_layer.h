// The pen, the spotlight and the zoom: a layer over the views that are presented.
#pragma once

#include "core/teaching/lab/view_kind.h"

#include <QImage>
#include <QPolygonF>
#include <QTimer>
#include <QWidget>

#include <vector>

class QAction;

namespace neuronlab {

class Presenter;
class Stage;
class Session;

class PointerLayer : public QWidget {
    Q_OBJECT

public:
    /// At most one of the first three is checked. With none, the mouse only points.
    struct Actions {
        QAction* pen;
        QAction* spotlight;
        QAction* edit;
        QAction* zoom;
        QAction* wipe;
    };

    /// The stage must have its parent.
    PointerLayer(Session& session, Presenter& presenter, Stage& stage, const Actions& actions);

    /// Ends the pen, the spotlight and the zoom, and wipes the ink. Gives false if there was none.
    bool putAway();

    double zoom() const { return zoom_; }

protected:
    bool eventFilter(QObject* watched, QEvent* event) override;
    void paintEvent(QPaintEvent* event) override;
    void mousePressEvent(QMouseEvent* event) override;
    void mouseMoveEvent(QMouseEvent* event) override;
    void wheelEvent(QWheelEvent* event) override;

private:
    void followPresenter();
    void refresh();
    void magnify();
    void zoomAt(QPointF place, double zoom);
    void clear();
    QPointF mouse() const;

    /// From shares of the stage's width and height, to this widget's pixels.
    QTransform placement() const;

    Presenter& presenter_;
    Stage& stage_;
    Actions actions_;
    bool isOn_ = false;
    std::vector<ViewKind> viewKinds_; ///< That the ink was drawn on.
    std::vector<QPolygonF> ink_;      ///< In shares.
    double zoom_ = 1;
    QPointF corner_; ///< The share at the top left.
    QPointF mouse_;
    double beam_ = 0.2; ///< The spotlight's radius, as a share of the height.
    QImage magnified_;
    QTimer redraw_; ///< Views also change between frames.
};

} // namespace neuronlab
