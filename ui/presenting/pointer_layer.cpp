#include "ui/presenting/pointer_layer.h"

#include "ui/pages/guarded_host.h"
#include "ui/pages/stage.h"
#include "ui/presenting/presenter.h"
#include "ui/style/theme.h"
#include "ui/widgets/toast.h"

#include <QActionGroup>
#include <QApplication>
#include <QMouseEvent>
#include <QPainter>
#include <QPainterPath>

#include <cmath>

namespace neuronlab {
namespace {

constexpr double usualZoom = 2;
constexpr double mostZoom = 5;
constexpr int redrawMilliseconds = 100;

/// A quarter more for each notch.
double factorOf(const QWheelEvent& event) {
    return std::pow(1.25, 1.0 * event.angleDelta().y() / int{QWheelEvent::DefaultDeltasPerStep});
}

} // namespace

PointerLayer::PointerLayer(Session& session, Presenter& presenter, Stage& stage,
                           const Actions& actions)
    : QWidget(stage.parentWidget()), presenter_(presenter), stage_(stage), actions_(actions) {
    setAccessibleName(tr("Pen, spotlight and zoom"));
    setMouseTracking(true);
    hide();
    auto* tools = new QActionGroup(this);
    tools->setExclusionPolicy(QActionGroup::ExclusionPolicy::ExclusiveOptional);
    for (QAction* tool : {actions.pen, actions.spotlight, actions.edit}) {
        tool->setCheckable(true);
        tools->addAction(tool);
        connect(tool, &QAction::triggered, this, [this, tool] {
            mouse_ = mouse();
            if (tool == actions_.edit && tool->isChecked()) {
                zoomAt({}, 1); // The views take the mouse only at their own size.
            }
            refresh();
        });
    }
    actions.zoom->setCheckable(true);
    connect(actions.zoom, &QAction::triggered, this,
            [this] { zoomAt(mouse(), zoom_ > 1 ? 1 : usualZoom); });
    connect(actions.wipe, &QAction::triggered, this, [this] {
        ink_.clear();
        refresh();
    });
    connect(&presenter, &Presenter::changed, this, &PointerLayer::followPresenter);
    connect(&presenter, &Presenter::turned, this, &PointerLayer::clear);
    connect(&stage.guard(), &GuardedHost::heldBack, this, [this] {
        Toast::say(*window(), tr("Pointing changes nothing. U lets the mouse edit."));
    });
    redraw_.setInterval(redrawMilliseconds);
    connect(&redraw_, &QTimer::timeout, this, &PointerLayer::magnify);
    connect(&session, &Session::presented, this, &PointerLayer::magnify, Qt::QueuedConnection);
}

void PointerLayer::followPresenter() {
    if (std::exchange(isOn_, presenter_.isOn()) != presenter_.isOn()) {
        isOn_ ? qApp->installEventFilter(this) : qApp->removeEventFilter(this);
        actions_.edit->setChecked(false);
        putAway();
    }
    if (std::exchange(viewKinds_, presenter_.viewKinds()) != presenter_.viewKinds()) {
        clear();
    }
}

bool PointerLayer::putAway() {
    const bool wasOut = !isHidden();
    actions_.pen->setChecked(false);
    actions_.spotlight->setChecked(false);
    clear();
    return wasOut;
}

void PointerLayer::clear() {
    ink_.clear();
    zoomAt({}, 1);
}

/// The middle, for a mouse that is elsewhere.
QPointF PointerLayer::mouse() const {
    const QPoint place = stage_.mapFromGlobal(QCursor::pos());
    return stage_.rect().contains(place) ? place : stage_.rect().center();
}

QTransform PointerLayer::placement() const {
    return QTransform::fromScale(zoom_ * stage_.width(), zoom_ * stage_.height())
        .translate(-corner_.x(), -corner_.y());
}

/// What is at this place stays there.
void PointerLayer::zoomAt(QPointF place, double zoom) {
    const QPointF share = placement().inverted().map(place);
    zoom_ = zoom < 1.01 ? 1 : std::min(zoom, mostZoom);
    corner_ += share - placement().inverted().map(place);
    refresh();
}

void PointerLayer::refresh() {
    const double furthest = 1 - 1 / zoom_;
    corner_ = {std::clamp(corner_.x(), 0.0, furthest), std::clamp(corner_.y(), 0.0, furthest)};
    const bool draws = actions_.pen->isChecked();
    const bool shines = actions_.spotlight->isChecked();
    const bool takesMouse = draws || shines || zoom_ > 1;
    actions_.zoom->setChecked(zoom_ > 1);
    stage_.guard().setGuarding(isOn_ && !actions_.edit->isChecked());
    setAttribute(Qt::WA_TransparentForMouseEvents, !takesMouse);
    setAttribute(Qt::WA_OpaquePaintEvent, zoom_ > 1);
    setCursor(draws ? Qt::CrossCursor : shines ? Qt::BlankCursor : Qt::OpenHandCursor);
    setGeometry(stage_.geometry());
    setVisible(isOn_ && (takesMouse || !ink_.empty()));
    raise();
    if (zoom_ > 1) {
        redraw_.start();
        magnify();
    } else {
        redraw_.stop();
        magnified_ = {};
        update();
    }
}

/// The views are drawn again at this size, so that they stay sharp.
void PointerLayer::magnify() {
    if (zoom_ == 1) {
        return;
    }
    const double ratio = devicePixelRatio();
    magnified_ = QImage(size() * ratio, QImage::Format_RGB32);
    magnified_.fill(theme().window);
    QPainter painter(&magnified_);
    painter.scale(zoom_ * ratio, zoom_ * ratio);
    painter.translate(-corner_.x() * width(), -corner_.y() * height());
    stage_.render(&painter, {}, {}, QWidget::DrawChildren);
    update();
}

bool PointerLayer::eventFilter(QObject* watched, QEvent* event) {
    if (watched == &stage_ && (event->type() == QEvent::Resize || event->type() == QEvent::Move)) {
        setGeometry(stage_.geometry());
    } else if (event->type() == QEvent::Wheel && watched->isWidgetType() &&
               static_cast<QWidget*>(watched)->window() == window()) {
        if (const auto& wheel = *static_cast<QWheelEvent*>(event);
            wheel.modifiers().testFlag(Qt::ControlModifier)) {
            zoomAt(stage_.mapFromGlobal(wheel.globalPosition()), zoom_ * factorOf(wheel));
            return true;
        }
    }
    return false;
}

void PointerLayer::paintEvent(QPaintEvent* /*event*/) {
    const Theme& t = theme();
    QPainter painter(this);
    if (zoom_ > 1) {
        painter.drawImage(rect(), magnified_);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    // A rim in the card's colour sets the ink off from any line that it crosses.
    for (const auto& [colour, width] : {std::pair{t.card, 4.5}, {t.onward, 2.5}}) {
        painter.setPen(QPen(colour, width * t.zoom, Qt::SolidLine, Qt::RoundCap, Qt::RoundJoin));
        for (const QPolygonF& stroke : ink_) {
            const QPolygonF line = placement().map(stroke);
            line.size() == 1 ? painter.drawPoint(line.front()) : painter.drawPolyline(line);
        }
    }
    if (actions_.spotlight->isChecked()) {
        const double radius = beam_ * height();
        QPainterPath shade;
        shade.addRect(rect());
        shade.addEllipse(mouse_, radius, radius);
        painter.fillPath(shade, QColor(0, 0, 0, 150));
        painter.setPen(QPen(t.accent, t.zoom));
        painter.drawEllipse(mouse_, radius, radius);
    }
}

void PointerLayer::mousePressEvent(QMouseEvent* event) {
    mouse_ = event->position();
    if (actions_.pen->isChecked() && event->button() == Qt::LeftButton) {
        ink_.emplace_back() << placement().inverted().map(mouse_);
    } else if (actions_.pen->isChecked() && event->button() == Qt::RightButton && !ink_.empty()) {
        ink_.pop_back();
    }
    update();
}

void PointerLayer::mouseMoveEvent(QMouseEvent* event) {
    const QTransform toShares = placement().inverted();
    const QPointF before = std::exchange(mouse_, event->position());
    const bool drags = event->buttons().testFlag(Qt::LeftButton);
    if (drags && !actions_.pen->isChecked()) {
        corner_ += toShares.map(before) - toShares.map(mouse_);
        refresh();
    } else if (drags && !ink_.empty()) {
        ink_.back() << toShares.map(mouse_);
        update();
    } else if (actions_.spotlight->isChecked()) {
        update();
    }
}

void PointerLayer::wheelEvent(QWheelEvent* event) {
    if (actions_.spotlight->isChecked()) {
        beam_ = std::clamp(beam_ * factorOf(*event), 0.05, 0.6);
        update();
    }
}

} // namespace neuronlab
