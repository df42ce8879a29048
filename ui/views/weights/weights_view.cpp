#include "ui/views/weights/weights_view.h"

#include "core/analysis/explanation/symbols.h"
#include "core/base/decimal.h"
#include "core/base/translation.h"
#include "core/model/pencil.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"
#include "ui/views/weights/weights_painter.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/key_area.h"
#include "ui/widgets/parameter_list.h"

#include <QMouseEvent>
#include <QPainter>

#include <utility>

namespace neuronlab {
namespace {

bool isShownAsBias(const Frame& frame, std::size_t parameter) {
    return frame.notation == Notation::Bias && isThreshold(frame.state.network, parameter);
}

} // namespace

WeightsView::WeightsView(ViewHost& host)
    : View(tr("Weight space"), host), across_(new ChoiceBox(this)), up_(new ChoiceBox(this)),
      keys_(new KeyArea(this, tr("Point in weight space"),
                        tr("Arrows move the point; with Shift, finely"), KeyArea::Arrows::All,
                        [this] { return handleText(); })) {
    setMouseTracking(true);
    connect(keys_, &KeyArea::moved, this, &WeightsView::nudgeHandle);
    setNameAndTip(across_, tr("Parameter plotted across"),
                  tr("The weight or threshold along the bottom."));
    setNameAndTip(up_, tr("Parameter plotted up"), tr("The weight or threshold up the side."));
    for (ChoiceBox* box : {across_, up_}) {
        box->setBare(true);
        box->hide();
        connect(box, &QComboBox::activated, this, [this, box] { pickAxes(box); });
    }
    followTheme(this, [this] {
        contoured_ = nullptr;
        arrange();
    });
}

ViewWords WeightsView::tabWords() {
    return {tr("Weight space"), tr("Learning as a search: the error over two of the weights.")};
}

QString WeightsView::spoken(const Frame& /*frame*/) const {
    const QString place = handleText();
    return place.isEmpty() ? "" : tr("The point is at %1. %2").arg(place, caption());
}

void WeightsView::ask(ViewRequest& viewRequest, bool visible) const {
    viewRequest.weightSpace += visible ? 1 : -1;
}

QString WeightsView::nameOf(std::size_t parameter) const {
    return qt(frame()->nameOf(parameter));
}

void WeightsView::pickAxes(const ChoiceBox* changed) {
    const ParameterPair old = host().viewRequest().pair.within(frame()->state.network);
    ParameterPair pair{static_cast<std::size_t>(across_->currentIndex()),
                       static_cast<std::size_t>(up_->currentIndex())};
    if (pair.across == pair.up) { // Picking the other axis's parameter swaps the two.
        (changed == up_ ? pair.across : pair.up) = changed == up_ ? old.up : old.across;
    }
    host().changeViewRequest([pair](ViewRequest& viewRequest) { viewRequest.pair = pair; });
}

void WeightsView::present(const Frame& frame) {
    if (names_ == nullptr || !names_->suits(frame)) {
        names_ = new ParameterList(this->frame(), "→ ", across_);
        across_->setModel(names_); // The box deletes its old one.
        up_->setModel(new ParameterList(this->frame(), "↑ ", up_));
    }
    setTitle(frame.race ? tr("Paths through weight space") : tr("Weight space"));
    arrange();
    if (std::exchange(nudged_, std::nullopt)) {
        keys_->readAgain();
    }
}

void WeightsView::arrange() {
    update();
    if (!hasPicture()) {
        return;
    }
    const Theme& t = theme();
    const WeightPicture& weights = *frame()->weights;
    if (std::exchange(contoured_, weights.contoured) != weights.contoured) {
        surfaceImage_ = imageOf(contoured_->surface);
    }
    const bool picks = !isFigure(); // The boxes then stand in for the axes' titles.
    const auto axis = [&](std::size_t parameter, Range range, double pixels, AxisMarks& marks) {
        const bool bias = isShownAsBias(*frame(), parameter);
        marks = marksFor(bias ? Range{-range.high, -range.low} : range, pixels,
                         picks ? "" : nameOf(parameter));
        marks.grid = false;
        for (Tick& tick : marks.ticks) {
            tick.value *= bias ? -1 : 1;
        }
        return bias ? Range{range.high, range.low} : range;
    };
    QRectF area = body().adjusted(0, t.px(picks ? 22 : 6), -t.px(6), -axisHeight() - t.px(16));
    plot_.up = axis(weights.pair.up, weights.window.up, area.height(), upMarks_);
    area.setLeft(area.left() + axisWidth(upMarks_));
    area.setSize(area.size().expandedTo({20, 20}));
    const double spare = std::max(0.0, area.width() - 1.7 * area.height());
    plot_.area = area.adjusted(spare / 2, 0, -spare / 2, 0).toRect();
    plot_.across =
        axis(weights.pair.across, weights.window.across, plot_.area.width(), acrossMarks_);

    across_->setCurrentIndex(static_cast<int>(weights.pair.across));
    up_->setCurrentIndex(static_cast<int>(weights.pair.up));
    up_->setGeometry(
        {QPointF(plot_.area.left() - t.px(30), body().top() - t.px(4)).toPoint(), up_->sizeHint()});
    across_->setGeometry({QPointF(plot_.area.center().x() - across_->sizeHint().width() / 2.0,
                                  plot_.area.bottom() + t.px(16))
                              .toPoint(),
                          across_->sizeHint()});
    across_->setVisible(picks);
    up_->setVisible(picks);
}

QString WeightsView::caption() const {
    const WeightPicture& weights = *frame()->weights;
    if (!weights.laneSolutions.empty()) {
        return tr("Shaded: the solutions for each run, in its own slice.");
    }
    if (frame()->race && std::ranges::any_of(frame()->race->lanes,
                                             [](const Lane& lane) { return lane.path.empty(); })) {
        return tr("Lanes of another shape have no path here.");
    }
    if (!weights.holdsForAll) {
        return tr("The shading is the experiment's loss, not each lane's.");
    }
    QStringList parts;
    if (weights.isSlice && weights.held.size() == 3) {
        const std::size_t other = 3 - weights.pair.across - weights.pair.up;
        // Beside the plotted parameters, the last digits of this one are rounding noise.
        const double value =
            roundedToPlace(weights.held[other], leadingPlace(weights.window.across.span()) - 10);
        parts << tr("A slice at %1 = %2.")
                     .arg(nameOf(other),
                          briefNumber(isShownAsBias(*frame(), other) ? 0 - value : value));
    } else if (weights.isSlice) {
        parts << qt(trn("A slice: %n other parameter is held.",
                        "A slice: %n other parameters are held.", weights.held.size() - 2));
    }
    const ErrorSurface& surface = weights.contoured->surface;
    if (theme().colourScheme == ColourScheme::Dark) {
        parts << (surface.countsWrong ? tr("Brighter: more rows wrong.")
                                      : tr("Brighter: more loss."));
    } else {
        parts << (surface.countsWrong ? tr("Darker: more rows wrong.") : tr("Darker: more loss."));
    }
    return sentences(parts << qt(samplingText(surface)));
}

QString WeightsView::handleText() const {
    if (!hasPicture()) {
        return {};
    }
    const auto text = [this](std::size_t parameter) {
        const double value = frame()->state.network.parameters[parameter];
        return nameOf(parameter) + " = " +
               shownNumber(isShownAsBias(*frame(), parameter) ? 0 - value : value);
    };
    return listOfNumbers({text(frame()->weights->pair.across), text(frame()->weights->pair.up)});
}

void WeightsView::paintBody(QPainter& painter) {
    if (!hasPicture()) {
        return;
    }
    paintWeights(painter,
                 {*frame(), plot_, acrossMarks_, upMarks_, surfaceImage_, host().hover().row,
                  !host().isBlur(), hasHints() && allows(Control::Weights)});
    if (keys_->hasFocus()) { // The keys' hint then stands in the caption's place.
        drawPlate(painter, plot_.pixelOf(handleOf(*frame())) - QPointF(0, theme().px(12)),
                  Qt::AlignBottom, handleText(), {theme().font(Type::Caption), theme().ink},
                  body());
        return;
    }
    drawText(painter, {body().center().x(), body().bottom()}, Qt::AlignBottom, caption(),
             {theme().font(Type::Caption), theme().quiet}, body().width());
}

void WeightsView::resizeEvent(QResizeEvent* /*event*/) {
    arrange();
}

bool WeightsView::isOnHandle(QPointF position) const {
    return hasPicture() &&
           QLineF(plot_.pixelOf(handleOf(*frame())), position).length() < theme().px(14);
}

void WeightsView::mousePressEvent(QMouseEvent* event) {
    if (event->button() == Qt::LeftButton && hasPicture() &&
        (isOnHandle(event->position()) || plot_.area.contains(event->position()))) {
        dragged_ = plot_;
        dragHasMoved_ = false;
        host().setHeld(true);
    }
}

void WeightsView::mouseMoveEvent(QMouseEvent* event) {
    if (!dragged_ || !hasPicture()) {
        setCursor(isOnHandle(event->position()) ? Qt::OpenHandCursor : Qt::ArrowCursor);
        return;
    }
    const QRectF inside = dragged_->area.adjusted(4, 4, -4, -4);
    const Point to =
        dragged_->pointAt({std::clamp(event->position().x(), inside.left(), inside.right()),
                           std::clamp(event->position().y(), inside.top(), inside.bottom())});
    const auto round = [](double value, Range axis) {
        return roundedToPlace(value, leadingPlace(std::abs(axis.span()) / 40));
    };
    moveHandle({round(to.x, dragged_->across), round(to.y, dragged_->up)}, tr("Drag the weights"),
               gestureThat(std::exchange(dragHasMoved_, true)));
}

void WeightsView::moveHandle(Point to, const QString& what, Gesture gesture) {
    const auto [across, up] = frame()->weights->pair;
    const auto all = std::span(frame()->state.network.parameters);
    const std::size_t first = std::min(across, up);
    const auto run = all.subspan(first, std::max(across, up) - first + 1);
    Parameters edit{first, {run.begin(), run.end()}};
    edit.values[across - first] = to.x;
    edit.values[up - first] = to.y;
    host().edit(edit, what, gesture);
}

void WeightsView::nudgeHandle(QPoint by, const QKeyEvent& event) {
    if (!hasPicture()) {
        return;
    }
    const double parts = event.modifiers().testFlag(Qt::ShiftModifier) ? 10 : 1;
    const auto stepped = [parts](double from, int steps, Range axis) {
        // An axis that shows a bias runs backwards.
        const double change =
            steps * std::copysign(tickStep(std::abs(axis.span()), 40), axis.span()) / parts;
        return steps == 0 ? from : onPaper(from + change, std::abs(from) + std::abs(change));
    };
    const Point from = nudged_.value_or(handleOf(*frame()));
    nudged_ = {stepped(from.x, by.x(), plot_.across), stepped(from.y, by.y(), plot_.up)};
    moveHandle(*nudged_, tr("Move the weights"), gestureThat(event.isAutoRepeat()));
}

void WeightsView::mouseReleaseEvent(QMouseEvent* /*event*/) {
    dragged_.reset();
    host().setHeld(false);
}

} // namespace neuronlab
