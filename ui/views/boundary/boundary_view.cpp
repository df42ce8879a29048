#include "ui/views/boundary/boundary_view.h"

#include "core/analysis/explanation/symbols.h"
#include "core/analysis/frames/hidden_answers.h"
#include "core/base/translation.h"
#include "core/training/prediction.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"
#include "ui/views/frame_words.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/control_marks.h"

#include <QMouseEvent>
#include <QPainter>

#include <cmath>
#include <utility>

namespace neuronlab {
namespace {

constexpr int sharpestResolution = 512;

} // namespace

BoundaryView::BoundaryView(ViewHost& host)
    : View(tr("Decision boundary"), host), across_(new ChoiceBox(this)), up_(new ChoiceBox(this)),
      sliceAt_(new ChoiceBox(this)), tool_(new ChoiceBox) {
    setMouseTracking(true);
    setNameAndTip(across_, tr("Input plotted across"),
                  tr("The input along the bottom of the plot."));
    setNameAndTip(up_, tr("Input plotted up"), tr("The input up the side of the plot."));
    setNameAndTip(
        sliceAt_, tr("Slice"),
        tr("A flat plot has room for two inputs, so the others are held still or, "
           "along the rows, follow their trend with these two. A row that "
           "lies off this slice can seem to be on the wrong side: the rings mark the real "
           "mistakes."));
    sliceAt_->addItems(
        {tr("Slice at the means"), tr("Slice at this row"), tr("Slice along the rows")});
    for (ChoiceBox* box : {across_, up_, sliceAt_}) {
        box->setBare(true);
        box->hide();
        connect(box, &QComboBox::activated, this, [this, box] { pickAxes(box); });
    }
    tool_->setBare(true);
    setNameAndTip(tool_, tr("Tool"),
                  tr("What the mouse does in the plot. Click to add one point, or drag to spray. "
                     "Training goes on."));
    markAs(tool_, Control::Rows);
    addTool(tool_);
    followTheme(this, [this] { arrange(); });
}

ViewWords BoundaryView::tabWords() {
    return {tr("Boundary"), tr("The answer for every input, among the rows.")};
}

QString BoundaryView::spoken(const Frame& frame) const {
    const FrameWords said(frame);
    return sentences({said.line().isEmpty() ? notice() : said.line(), said.score()});
}

void BoundaryView::listInputs() {
    for (ChoiceBox* box : {across_, up_}) {
        box->clear();
        for (std::size_t input = 0; input < examples_->ownInputs(); ++input) {
            box->addItem((box == up_ ? "↑ " : "→ ") + inputName(*examples_, input));
        }
    }
    const std::vector<std::string>& classes = examples_->data->classes;
    QStringList tools{tr("Pointer")};
    for (const std::string& name : classes) {
        tools << tr("Add %1").arg(className(name));
    }
    tools << (classes.empty() ? QStringList{tr("Add points")} : QStringList{}) << tr("Move points")
          << tr("Erase points");
    tool_->clear();
    tool_->addItems(tools);
    tool_->setCurrentIndex(allows(Control::Rows) && examples_->data->table->columns.front().canvas
                               ? 1
                               : 0); // A sheet to draw on.
    tool_->setVisible(allows(Control::Rows) && !examples_->data->table->image);
}

void BoundaryView::pickAxes(const ChoiceBox* changed) {
    const Axes old = frame()->plane.axes;
    Axes axes{static_cast<std::size_t>(across_->currentIndex()),
              static_cast<std::size_t>(up_->currentIndex()),
              static_cast<SliceAt>(sliceAt_->currentIndex())};
    if (axes.across == axes.up) { // Picking the other axis's input swaps the two.
        (changed == up_ ? axes.across : *axes.up) = changed == up_ ? *old.up : old.across;
    }
    host().setAxes(axes);
}

QSize BoundaryView::figureSize() const {
    const bool isSquare = plot_.area.width() < 1.05 * plot_.area.height();
    return isSquare ? QSize(480, 480) : View::figureSize();
}

void BoundaryView::present(const Frame& frame) {
    if (const ExamplesPtr old = std::exchange(examples_, frame.examples);
        !old || old->origin != examples_->origin) {
        listInputs();
    }
    across_->setCurrentIndex(static_cast<int>(frame.plane.axes.across));
    up_->setCurrentIndex(static_cast<int>(frame.plane.axes.up.value_or(0)));
    sliceAt_->setCurrentIndex(static_cast<int>(frame.plane.axes.sliceAt));
    setTitle(examples_->classifies() ? tr("Decision boundary") : tr("Fit"));
    arrange();
}

QString BoundaryView::upTitle() const {
    const Dataset& dataset = *examples_->data;
    if (const std::optional<std::size_t> up = frame()->plane.axes.up) {
        return inputName(*examples_, *up);
    }
    if (examples_->classifies()) {
        return frame()->state.network.outputs() > 1 ? tr("class number") : tr("output y");
    }
    return qt(dataset.table->columns[dataset.targetColumns[frame()->output]].name);
}

void BoundaryView::arrange() {
    if (frame() == nullptr) {
        return;
    }
    const Theme& t = theme();
    const Plane& plane = frame()->plane;
    const bool sliced = examples_->ownInputs() > 2;
    const bool picks = sliced && !isFigure(); // The boxes then stand in for the axes' titles.
    const auto place = [](ChoiceBox* box, double x, double y) {
        box->setGeometry({QPointF(x, y).toPoint(), box->sizeHint()});
    };
    if (sliced) {
        place(up_, t.px(8), body().top() - t.px(4));
    }
    legendCorner_ = {picks ? up_->geometry().right() + t.px(4) : body().left(), body().top()};
    // One neuron on a truth table needs no legend: its two sides are named in the plot.
    legend_ = picks || !examples_->data->isTruthTable || !frame()->state.network.isOneNeuron()
                  ? Legend(legendEntries(), body().right() - legendCorner_.x())
                  : Legend();
    const QRectF room = body().adjusted(0, std::max<double>(legend_.height() + t.px(5), t.px(9)),
                                        -t.px(4), -axisHeight() - (sliced ? t.px(19) : 0));

    upMarks_ = marksFor(plane.up, room.height(), picks ? "" : upTitle());
    const double left = axisWidth(upMarks_);
    QSizeF size(std::max(20.0, room.width() - left), std::max(20.0, room.height()));
    if (plane.axes.up && std::abs(plane.across.span() / plane.up.span() - 1) < 1e-6) {
        size = QSizeF(1, 1).scaled(size, Qt::KeepAspectRatio);
    }
    const QPointF corner(room.left() + left + (room.width() - left - size.width()) / 2,
                         room.center().y() - size.height() / 2);
    plot_ = {QRectF(corner, size).toRect(), plane.across, plane.up};
    if (size.height() < 0.9 * room.height()) { // A square has the same ticks both ways.
        upMarks_ = marksFor(plane.up, size.height(), upMarks_.title);
    }
    acrossMarks_ =
        marksFor(plane.across, size.width(), picks ? "" : inputName(*examples_, plane.axes.across));
    rows_ = plottedRows(*frame(), plot_);
    const QRectF inView = plot_.area.adjusted(-t.px(30), -t.px(30), t.px(30), t.px(30));
    std::erase_if(rows_, [&](const PlottedRow& plotted) {
        return !(plotted.onSlice ? plot_.area.adjusted(-2, -2, 2, 2) : inView).contains(plotted.at);
    });
    sampled_ = rows_.size() < frame()->rows.size();
    dropHiddenRows(rows_, *frame(), host().viewRequest());

    for (ChoiceBox* box : {across_, up_, sliceAt_}) {
        box->setVisible(picks);
    }
    if (sliced) {
        place(across_, plot_.area.center().x() - across_->sizeHint().width() / 2.0,
              plot_.area.bottom() + t.px(17));
        place(sliceAt_, t.px(8), height() - t.px(26));
    }
    update();
}

bool BoundaryView::isDraggable() const {
    return !isFigure() && allows(Control::Weights) && !awaitsAnswer(*frame(), host().viewRequest());
}

std::optional<LineDrag::Grip> BoundaryView::gripAt(QPointF position) const {
    return isDraggable() ? LineDrag::gripAt(*frame(), plot_, position) : std::nullopt;
}

std::vector<QPointF> BoundaryView::handles() const {
    if (drag_ && !drag_->handles().empty()) {
        return drag_->handles();
    }
    const std::optional<QLineF> line = lineInPixels(*frame(), plot_);
    return line && frame()->plane.axes.up && isDraggable() ? handlesOf(*line)
                                                           : std::vector<QPointF>{};
}

QString BoundaryView::sliceText() const {
    const Plane& plane = frame()->plane;
    constexpr std::size_t mostNamed = 4;
    if (!plane.inputSlopes.empty()) {
        return tr("rings mark the real errors");
    }
    if (examples_->ownInputs() > mostNamed + 2) {
        return qt(trn("of the other input", "of the other %n inputs", examples_->ownInputs() - 2));
    }
    QStringList held;
    for (std::size_t input = 0; input < examples_->ownInputs(); ++input) {
        if (input != plane.axes.across && input != plane.axes.up) {
            const Feature& feature = examples_->features[input];
            held << inputName(*examples_, input) + " = " +
                        shownInOwnUnits(feature, plane.held[input]);
        }
    }
    return listOfNumbers(held);
}

QString BoundaryView::notice() const {
    if (awaitsAnswer(*frame(), host().viewRequest())) {
        return tr("Hidden until you have given y.");
    }
    if (frame()->openedField) {
        return tr("Shaded by the output of %1")
            .arg(qt(neuronName(frame()->state.network, *frame()->opened)));
    }
    const Boundary& boundary = frame()->boundary;
    if (!examples_->classifies()) {
        const bool lost =
            !boundary.curve.empty() && clipped(plot_.pixelsOf(boundary.curve), plot_.area).empty();
        return lost ? tr("The fit is out of view.") : "";
    }
    if (!boundary.edge.empty()) {
        return {};
    }
    if (!boundary.line) {
        return boundary.field.levels.empty() ? "" : tr("One class fills the view.");
    }
    const bool offersDrag = hasHints() && isDraggable();
    if (boundary.line->exists()) {
        return sentences(
            {tr("The line is out of view."), offersDrag ? tr("Drag here to fetch it.") : ""});
    }
    const QString why = examples_->ownInputs() > 2
                            ? tr("Both plotted weights are 0, so this slice has no line.")
                            : tr("Every weight is 0, so there is no line yet.");
    return sentences({why, offersDrag ? tr("Drag to draw one.") : ""});
}

std::vector<LegendEntry> BoundaryView::legendEntries() const {
    const Theme& t = theme();
    std::vector<LegendEntry> entries =
        legendOf(*frame(), host().viewRequest(), frame()->plane.axes.up.has_value());
    const Boundary& boundary = frame()->boundary;
    const auto addCurve = [&](const QColor& colour, const QString& name) {
        entries.emplace_back(Marker{0, colour, 5 * t.zoom, Marker::Style::Line}, name);
    };
    if (!examples_->classifies() && !boundary.curve.empty()) {
        addCurve(t.ink, tr("fit"));
    }
    if (!boundary.truth.empty()) {
        addCurve(t.success, tr("true f(x)"));
    }
    if (!boundary.shares.empty()) {
        addCurve(mixed(t.card, t.accent, 0.45), tr("each neuron's share"));
    }
    // One neuron's line has its name beside it. Among many rows, a step barely moves the boundary.
    const bool hasOutline = examples_->classifies() || !boundary.curve.empty();
    if (hasOutline && frame()->next && !frame()->state.network.isOneNeuron() &&
        frame()->rows.size() <= 20) {
        entries.emplace_back(Marker{0, t.accent, 5 * t.zoom, Marker::Style::Dashes},
                             tr("after this step"));
    }
    return entries;
}

void BoundaryView::paintBody(QPainter& painter) {
    if (frame() == nullptr) {
        return;
    }
    const Theme& t = theme();
    const bool blur = host().isBlur();
    paintBoundary(painter, {*frame(), plot_, acrossMarks_, upMarks_, rows_,
                            blur || tool_->currentIndex() > 0 ? std::vector<QPointF>{} : handles(),
                            host().hover().row, host().viewRequest(),
                            !blur && (!isFigure() || frame()->rows.size() <= 20), isFigure()});
    legend_.draw(painter, legendCorner_);
    if (sampled_) {
        drawPlate(painter, {plot_.area.center().x(), plot_.area.bottom() - t.px(22)},
                  Qt::AlignBottom,
                  qt(trn("%1 of %n row is drawn", "%1 of %n rows are drawn", frame()->rows.size(),
                         shownCount(std::ssize(rows_)))),
                  {t.font(Type::Caption), t.quiet}, plot_.area);
    }
    if (const QString answer = predictionAtMouse(); !answer.isEmpty()) {
        drawPlate(painter, *mouse_ - QPointF(0, t.px(12)), Qt::AlignBottom, answer,
                  {t.font(Type::Caption), t.ink}, body());
    }
    if (const QString why = notice(); !why.isEmpty()) {
        drawPlate(painter, {plot_.area.center().x(), plot_.area.top() + 2}, Qt::AlignTop, why,
                  {t.font(Type::Caption), t.ink}, plot_.area.adjusted(t.px(12), 0, -t.px(12), 0));
    }
    if (examples_->ownInputs() > 2) {
        const QRectF box = sliceAt_->geometry();
        const double left = isFigure() ? body().left() : box.right();
        drawText(painter, {left, box.center().y()}, Qt::AlignLeft,
                 (isFigure() ? sliceAt_->currentText() + ": " : "") + sliceText(),
                 {t.font(Type::Caption), t.quiet}, width() - t.px(6) - left);
    }
}

void BoundaryView::ask(ViewRequest& viewRequest, bool visible) const {
    const int pixels = qRound(std::min(width(), height()) * devicePixelRatio());
    viewRequest.resolution = visible ? std::clamp(pixels / 64 * 64, 64, sharpestResolution) : 0;
}

void BoundaryView::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
    host().changeViewRequest([this](ViewRequest& viewRequest) { ask(viewRequest, isVisible()); });
}

void BoundaryView::hideEvent(QHideEvent* event) {
    endDrag();
    View::hideEvent(event);
}

void BoundaryView::mousePressEvent(QMouseEvent* event) {
    if (frame() == nullptr || event->button() != Qt::LeftButton) {
        return;
    }
    if (const int tool = tool_->currentIndex(); tool > 0) {
        const int last = tool_->count() - 1;
        pen_.emplace(tool == last       ? Pen::Use::Erase
                     : tool == last - 1 ? Pen::Use::Move
                                        : Pen::Use::Add,
                     tool - 1);
        penHasActed_ = false;
        draw(event->position());
    } else if (const auto grip = gripAt(event->position())) {
        drag_.emplace(frame(), plot_, *grip, event->position());
        host().setHeld(true);
    }
}

/// Rows are told by their numbers, so the pen waits for the frame that has the last edit.
void BoundaryView::draw(QPointF position) {
    if (!host().isOn(examples_)) {
        return;
    }
    if (const std::optional<RowEdit> edit = pen_->touch(*frame(), plot_, rows_, position)) {
        host().edit(*edit, tool_->currentText().replace('&', "&&"),
                    gestureThat(std::exchange(penHasActed_, true)));
    }
}

QString BoundaryView::predictionAtMouse() const {
    if (!mouse_ || !frame()->shows(Phase::Compare) || drag_ || pen_ || isFigure() ||
        !plot_.area.contains(*mouse_) || host().hover().row) {
        return {};
    }
    const Point point = plot_.pointAt(*mouse_);
    std::vector<double> inputs = frame()->plane.held;
    frame()->plane.inputsAt(point, *examples_, inputs);
    const QString place =
        shownNumber(point.x, 3) +
        (frame()->plane.axes.up ? qt(numberSeparator()) + shownNumber(point.y, 3) : "");
    return QString("(%1) → %2")
        .arg(place,
             predictionText(*examples_->data, Predictor(frame()->state).predictSeen(inputs)));
}

void BoundaryView::mouseMoveEvent(QMouseEvent* event) {
    if (frame() == nullptr) {
        return;
    }
    mouse_ = event->position();
    update();
    if (pen_) {
        draw(event->position());
        return;
    }
    if (drag_ && drag_->start().examples == examples_) {
        const Gesture gesture = gestureThat(drag_->hasMoved());
        if (const std::optional<Parameters> edit = drag_->moveTo(event->position())) {
            host().edit(*edit, tr("Drag the line"), gesture);
        }
        return;
    }
    const auto grip = gripAt(event->position());
    const auto row = rowAt(*frame(), rows_, event->position());
    setCursor(tool_->currentIndex() > 0                 ? Qt::CrossCursor
              : grip && grip != LineDrag::Grip::Nothing ? Qt::OpenHandCursor
              : row                                     ? Qt::PointingHandCursor
                                                        : Qt::ArrowCursor);
    host().point({.row = row});
}

void BoundaryView::mouseReleaseEvent(QMouseEvent* event) {
    const bool wasDrag = pen_ || (drag_ && drag_->hasMoved());
    pen_.reset();
    endDrag();
    if (frame() != nullptr && !wasDrag && event->button() == Qt::LeftButton) {
        const auto row = rowAt(*frame(), rows_, event->position());
        if (row && allows(Control::Pick)) {
            host().act(PickRow{*row});
        } else {
            host().setProbe(row ? std::optional(Probe{.row = row}) : std::nullopt);
        }
    }
}

void BoundaryView::endDrag() {
    if (drag_) {
        drag_.reset();
        host().setHeld(false);
        update();
    }
}

void BoundaryView::leaveEvent(QEvent* /*event*/) {
    mouse_.reset();
    update();
    host().point({});
}

} // namespace neuronlab
