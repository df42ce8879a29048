#include "ui/views/boundary_view.h"

#include "ui/widgets/choice_box.h"
#include "ui/widgets/marker.h"
#include "ui/widgets/text.h"
#include "ui/widgets/theme.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>

namespace neuronlab {
namespace {

constexpr int sharpestResolution = 512;

AxisMarks marksFor(Range range, double pixels, const QString& title) {
    const double longest = std::max(std::abs(range.low), std::abs(range.high)) >= 1e4 ? 84 : 50;
    return {ticksOf(range, tickStep(range.span(), pixels / theme().px(longest))), title};
}

} // namespace

BoundaryView::BoundaryView(Session& session)
    : View(tr("Decision boundary"), session), across_(new ChoiceBox), up_(new ChoiceBox),
      sliceAt_(new ChoiceBox(this)) {
    setMouseTracking(true);
    describe(across_, tr("Input plotted across"), tr("The input along the bottom of the plot."));
    describe(up_, tr("Input plotted up"), tr("The input up the side of the plot."));
    describe(sliceAt_, tr("Slice"),
             tr("A flat plot has room for two inputs, so the others are held still or, "
                "along the rows, follow their trend with these two. A row that "
                "lies off this slice can seem to be on the wrong side: the rings mark the real "
                "mistakes."));
    sliceAt_->addItems(
        {tr("Slice at the means"), tr("Slice at this row"), tr("Slice along the rows")});
    addTool(across_);
    addTool(up_);
    for (ChoiceBox* box : {across_, up_, sliceAt_}) {
        box->setBare(true);
        box->hide();
        connect(box, &QComboBox::activated, this, [this, box] { pickAxes(box); });
    }
    followTheme(this, [this] { arrange(); });
}

void BoundaryView::listInputs() {
    const bool many = examples_->features.size() > 2;
    for (ChoiceBox* box : {across_, up_}) {
        box->clear();
        for (const Feature& feature : examples_->features) {
            box->addItem((box == up_ ? "↑ " : "→ ") + inputName(feature.name));
        }
        box->setVisible(many);
    }
    sliceAt_->setVisible(many && !isFigure());
}

void BoundaryView::pickAxes(const ChoiceBox* changed) {
    const Axes old = frame()->plane.axes;
    Axes axes{static_cast<std::size_t>(across_->currentIndex()),
              static_cast<std::size_t>(up_->currentIndex()),
              static_cast<SliceAt>(sliceAt_->currentIndex())};
    if (axes.across == axes.up) { // Picking the other axis's input swaps the two.
        (changed == up_ ? axes.across : *axes.up) = changed == up_ ? *old.up : old.across;
    }
    session().setAxes(axes);
}

void BoundaryView::present(const Frame& frame) {
    if (examples_ != frame.examples) {
        examples_ = frame.examples;
        listInputs();
    }
    across_->setCurrentIndex(static_cast<int>(frame.plane.axes.across));
    up_->setCurrentIndex(static_cast<int>(frame.plane.axes.up.value_or(0)));
    sliceAt_->setCurrentIndex(static_cast<int>(frame.plane.axes.sliceAt));
    setTitle(examples_->classifies() ? tr("Decision boundary") : tr("Fit"));
    arrange();
}

void BoundaryView::arrange() {
    if (frame() == nullptr) {
        return;
    }
    const Theme& t = theme();
    const Plane& plane = frame()->plane;
    const Dataset& dataset = *examples_->data;
    const bool sliced = examples_->features.size() > 2;
    QRectF room = body().adjusted(0, t.px(2), -t.px(4), -axisHeight() - (sliced ? t.px(18) : 0));

    // The legend stands beside the title where it can, which lets the plot be larger.
    const bool inHeader = !sliced && width() > t.px(examples_->heldOut.empty() ? 380 : 480);
    legend_ = inHeader ? QRectF(t.px(156), t.px(12), width() - t.px(190), t.px(16))
                       : QRectF(body().topLeft(), QSizeF(body().width(), t.px(16)));
    room.adjust(0, inHeader ? t.px(3) : t.px(20), 0, 0);

    const QString upTitle = plane.axes.up ? inputName(examples_->features[*plane.axes.up].name)
                            : examples_->classifies()
                                ? tr("output y")
                                : qt(dataset.table->columns[dataset.targetColumns.front()].name);
    upMarks_ = marksFor(plane.up, room.height(), upTitle);
    const double left = axisWidth(upMarks_);
    QSizeF size(std::max(20.0, room.width() - left), std::max(20.0, room.height()));
    if (plane.axes.up && std::abs(plane.across.span() / plane.up.span() - 1) < 1e-6) {
        size = QSizeF(1, 1).scaled(size, Qt::KeepAspectRatio);
    }
    const QPointF corner(room.left() + left + (room.width() - left - size.width()) / 2,
                         room.center().y() - size.height() / 2);
    plot_ = {QRectF(corner, size).toRect(), plane.across, plane.up};
    acrossMarks_ = marksFor(plane.across, size.width(),
                            inputName(examples_->features[plane.axes.across].name));
    rows_ = plottedRows(*frame(), plot_);
    const QSize box = sliceAt_->sizeHint();
    sliceAt_->setGeometry({{t.px(8), height() - box.height() - t.px(4)}, box});
    update();
}

std::vector<QPointF> BoundaryView::handles() const {
    if (drag_ && !drag_->handles().empty()) {
        return drag_->handles();
    }
    const std::optional<QLineF> line = lineInPixels(*frame(), plot_);
    return line && frame()->plane.axes.up && !isFigure() ? handlesOf(*line)
                                                         : std::vector<QPointF>{};
}

QString BoundaryView::sliceText() const {
    const Plane& plane = frame()->plane;
    constexpr std::size_t mostNamed = 4;
    if (!plane.leans.empty()) {
        return plane.held.size() == 3 ? tr("the other input follows these two")
                                      : tr("the other inputs follow these two");
    }
    if (plane.held.size() > mostNamed + 2) {
        return tr("of the other %1 inputs").arg(plane.held.size() - 2);
    }
    QStringList held;
    for (std::size_t input = 0; input < plane.held.size(); ++input) {
        if (input != plane.axes.across && input != plane.axes.up) {
            const Feature& feature = examples_->features[input];
            held << inputName(feature.name) + " = " + shownInOwnUnits(feature, plane.held[input]);
        }
    }
    return held.join(", ");
}

QString BoundaryView::absenceText() const {
    const Boundary& boundary = frame()->boundary;
    if (!examples_->classifies() || !boundary.edge.empty()) {
        return {};
    }
    if (!boundary.line) {
        return tr("The answer is the same everywhere in view.");
    }
    if (boundary.line->exists()) {
        return tr("The line is out of view.") + (isFigure() ? "" : tr(" Drag here to fetch it."));
    }
    const QString why = examples_->features.size() > 2
                            ? tr("Both plotted weights are 0, so this slice has no line.")
                            : tr("Every weight is 0, so there is no line yet.");
    return why + (isFigure() ? "" : tr(" Drag to draw one."));
}

void BoundaryView::paintLegend(QPainter& painter) const {
    const Theme& t = theme();
    const double radius = 4.5 * t.zoom;
    std::vector<LegendEntry> entries;
    const Dataset& dataset = *examples_->data;
    for (std::size_t i = 0; i < dataset.classes.size(); ++i) {
        const QString name = qt(dataset.classes[i]);
        entries.emplace_back(Marker{i, t.classColour(i), radius},
                             name.size() <= 2 ? tr("class %1").arg(name) : name);
    }
    if (examples_->classifies()) {
        entries.emplace_back(Marker{0, t.wrong, radius * 1.2, Marker::Style::Ring}, tr("wrong"));
    } else if (frame()->plane.axes.up) {
        entries.emplace_back(Marker{0, t.classColour(0), radius},
                             shownNumber(examples_->targetRange.low));
        entries.emplace_back(Marker{0, t.classColour(1), radius},
                             shownNumber(examples_->targetRange.high));
    }
    if (!examples_->heldOut.empty()) {
        entries.emplace_back(Marker{0, t.quiet, radius, Marker::Style::Hollow}, tr("held out"));
    }
    drawLegend(painter, legend_, entries);
    if (rows_.size() < frame()->rows.size()) {
        drawPlate(painter, {plot_.area.center().x(), plot_.area.top()}, Qt::AlignTop,
                  tr("%1 of %2 rows are drawn")
                      .arg(shownCount(std::ssize(rows_)), shownCount(std::ssize(frame()->rows))),
                  {t.font(Type::Caption), t.quiet}, plot_.area);
    }
}

void BoundaryView::paintBody(QPainter& painter) {
    if (frame() == nullptr) {
        return;
    }
    const Theme& t = theme();
    const bool blur = session().playback().isBlur();
    paintBoundary(painter,
                  {*frame(), plot_, acrossMarks_, upMarks_, rows_,
                   blur ? std::vector<QPointF>{} : handles(), session().pointer().row, !blur});
    paintLegend(painter);
    if (const QString why = absenceText(); !why.isEmpty()) {
        drawPlate(painter, plot_.area.center(), Qt::AlignCenter, why,
                  {t.font(Type::Caption), t.ink}, plot_.area.adjusted(t.px(12), 0, -t.px(12), 0));
    }
    if (examples_->features.size() > 2) {
        const QRectF box = sliceAt_->geometry();
        const double left = isFigure() ? body().left() : box.right();
        drawText(painter, {left, box.center().y()}, Qt::AlignLeft,
                 (isFigure() ? sliceAt_->currentText() + ": " : "") + sliceText(),
                 {t.font(Type::Caption), t.quiet}, width() - t.px(6) - left);
    }
}

void BoundaryView::askForPictures() {
    const int pixels = qRound(std::min(width(), height()) * devicePixelRatio());
    session().setResolution(isVisible() ? std::clamp(pixels / 64 * 64, 64, sharpestResolution) : 0);
}

void BoundaryView::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
    askForPictures();
}

void BoundaryView::showEvent(QShowEvent* event) {
    View::showEvent(event);
    askForPictures();
}

void BoundaryView::hideEvent(QHideEvent* /*event*/) {
    endDrag();
    askForPictures();
}

std::optional<std::uint32_t> BoundaryView::rowAt(QPointF position) const {
    std::optional<std::uint32_t> nearest;
    double reach = markerRadius(*frame()) + theme().px(4);
    for (const PlottedRow& plotted : rows_) {
        if (const double distance = QLineF(plotted.at, position).length(); distance < reach) {
            reach = distance;
            nearest = plotted.row;
        }
    }
    return nearest;
}

void BoundaryView::mousePressEvent(QMouseEvent* event) {
    if (frame() == nullptr || event->button() != Qt::LeftButton) {
        return;
    }
    if (const auto grip = LineDrag::gripAt(*frame(), plot_, event->position())) {
        drag_.emplace(frame(), plot_, *grip, event->position());
        session().setHeld(true);
    }
}

void BoundaryView::mouseMoveEvent(QMouseEvent* event) {
    if (frame() == nullptr) {
        return;
    }
    if (drag_ && drag_->start().examples == examples_) {
        const Gesture gesture = gestureThat(drag_->hasMoved());
        if (const std::optional<Parameters> edit = drag_->moveTo(event->position())) {
            session().edit(*edit, tr("Drag the line"), gesture);
        }
        return;
    }
    const auto grip = LineDrag::gripAt(*frame(), plot_, event->position());
    const auto row = rowAt(event->position());
    setCursor(grip && grip != LineDrag::Grip::Nothing ? Qt::OpenHandCursor
              : row                                   ? Qt::PointingHandCursor
                                                      : Qt::ArrowCursor);
    session().point({.row = row});
}

void BoundaryView::mouseReleaseEvent(QMouseEvent* event) {
    const bool wasDrag = drag_ && drag_->hasMoved();
    endDrag();
    if (frame() != nullptr && !wasDrag && event->button() == Qt::LeftButton) {
        const auto row = rowAt(event->position());
        session().setProbe(row ? std::optional(Probe{.row = row}) : std::nullopt);
    }
}

void BoundaryView::endDrag() {
    if (drag_) {
        drag_.reset();
        session().setHeld(false);
        update();
    }
}

void BoundaryView::leaveEvent(QEvent* /*event*/) {
    session().point({});
}

} // namespace neuronlab
