#include "ui/plots/curve_chart.h"

#include "ui/plots/marker.h"
#include "ui/plots/thinning.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"
#include "ui/widgets/key_area.h"

#include <QGraphicsLayout>
#include <QLineSeries>
#include <QMouseEvent>
#include <QRegularExpression>
#include <QTextLayout>
#include <QValueAxis>

#include <cmath>

namespace neuronlab {
namespace {

constexpr double smallest = 1e-12; // A zero would erase a logarithmic curve.
constexpr double largest = 1e100;  // A curve ends before it passes this, and a mark says so.

constexpr double atTheEnd = std::numeric_limits<double>::infinity();

double bounded(double value) {
    return std::isnan(value) ? largest : std::clamp(value, 0.0, largest);
}

QFont labelFont() {
    return theme().font(12 * theme().zoom, QFont::DemiBold);
}

/// On one line or, if it needs and may have them, on two.
QString fittedLabel(const QString& label, double room, bool mayWrap) {
    const QFontMetricsF metrics(labelFont());
    QTextLayout layout(label, labelFont());
    layout.beginLayout();
    QTextLine first = layout.createLine();
    first.setLineWidth(room);
    layout.endLayout();
    const int end = first.textLength();
    if (!mayWrap || end >= label.size() || first.naturalTextWidth() > room) {
        return metrics.elidedText(label, Qt::ElideMiddle, room);
    }
    // A label of several parts breaks between two of them, if it then fits.
    static const QRegularExpression betweenParts("(?<=,) |(?<=、)| · ");
    if (QRegularExpressionMatch gap;
        label.lastIndexOf(betweenParts, end, &gap) > 0 &&
        metrics.horizontalAdvance(label.sliced(gap.capturedEnd())) <= room) {
        return label.first(gap.capturedStart()) + '\n' + label.sliced(gap.capturedEnd());
    }
    return label.first(end).trimmed() + '\n' +
           metrics.elidedText(label.sliced(end), Qt::ElideRight, room);
}

const Point* pointAt(const Curve& curve, double x) {
    const auto after = std::ranges::upper_bound(curve.points, x, {}, &Point::x);
    return after != curve.points.begin() && (after - 1)->x == x ? &*(after - 1) : nullptr;
}

} // namespace

CurveChart::CurveChart(QWidget* parent)
    : QChartView(parent), acrossAxis_(new QValueAxis(this)), upAxis_(new QValueAxis(this)) {
    // The axes are drawn as in every other plot of the app; Qt's own stay hidden, at 0 to 1.
    for (auto [axis, side] : {std::pair{acrossAxis_, Qt::AlignBottom}, {upAxis_, Qt::AlignLeft}}) {
        axis->setVisible(false);
        axis->setRange(0, 1);
        chart()->addAxis(axis, side);
    }
    chart()->legend()->hide();
    chart()->setBackgroundVisible(false);
    chart()->setMargins({});
    chart()->layout()->setContentsMargins(0, 0, 0, 0);
    setRenderHint(QPainter::Antialiasing);
    setFrameShape(NoFrame);
    setViewportUpdateMode(FullViewportUpdate);
    setFocusPolicy(Qt::NoFocus);
    setAcceptDrops(false);
    setInteractive(false);
    viewport()->setMouseTracking(true);

    auto* keys = new KeyArea(this, tr("Values on the curves"), tr("← → read; ↑ ↓ jump"),
                             KeyArea::Arrows::All, [this] { return readout(); });
    connect(keys, &KeyArea::focused, this, [this](bool focused) {
        marked_ = focused ? std::optional(atTheEnd) : std::nullopt;
        viewport()->update();
    });
    connect(keys, &KeyArea::moved, this, [this](QPoint by) {
        const int tenth = std::max(1, static_cast<int>(readableXs().size() / 10));
        moveMark(by.x() + by.y() * tenth);
    });
}

void CurveChart::setContent(ChartContent content) {
    content_ = std::move(content);
    double overflow = atTheEnd;
    for (Curve& curve : content_.curves) {
        auto& points = curve.points;
        const auto over = std::ranges::find_if(
            points, [this](Point p) { return bounded(p.y) > content_.ceiling; });
        if (over != points.end() && over != points.begin()) {
            const Point before = plotted(*(over - 1));
            const double share =
                Range{before.y, plotted(*over).y}.fractionOf(plotted({0, content_.ceiling}).y);
            *over = {std::lerp((over - 1)->x, over->x, std::isfinite(share) ? share : 1),
                     content_.ceiling};
            points.erase(over + 1, points.end());
        }
        const auto isHuge = [](Point p) { return bounded(p.y) == largest; };
        if (const auto huge = std::ranges::find_if(points, isHuge); huge != points.end()) {
            overflow = std::min(overflow, huge->x);
            std::erase_if(points, isHuge);
        }
    }
    if (overflow != atTheEnd) {
        auto& marks = content_.marks;
        marks.insert(std::ranges::lower_bound(marks, overflow, {}, &ChartMark::x),
                     {overflow, tr("too large to plot"), theme().wrong});
    }
    refresh();
}

Point CurveChart::plotted(Point point) const {
    const double y = bounded(point.y);
    return {content_.logarithmicAcross ? std::log10(point.x) : point.x,
            content_.logarithmic ? std::log10(std::max(y, smallest)) : y};
}

void CurveChart::fitAxes() {
    const Theme& t = theme();
    const QFontMetricsF metrics(labelFont());
    Range xs;
    double labelWidth = 0;
    Range values;
    for (const Curve& curve : content_.curves) {
        for (const Point& point : curve.points) {
            xs.include(plotted(point).x);
            values.include(plotted(point).y);
        }
        labelWidth = std::max(labelWidth, metrics.horizontalAdvance(curve.label));
    }
    for (const ChartMark& mark : content_.marks) {
        xs.include(plotted({mark.x, 0}).x);
    }
    const double top = t.px(9);
    const double plotHeight = std::max(10.0, height() - top - axisHeight());
    const double rows = plotHeight / t.px(26);
    if (content_.logarithmic && values.low <= values.high) {
        const double low = std::floor(values.low);
        const double decades = std::max(1.0, std::ceil(4 * values.high) / 4 - low);
        plot_.up = {low, low + decades};
        up_.ticks = ticksOf(plot_.up, std::max(1.0, tickStep(decades, rows)));
        for (Tick& tick : up_.ticks) {
            tick.label = shownNumber(std::pow(10.0, tick.value));
        }
    } else {
        const double high = std::max(content_.leastTop, values.high > smallest ? values.high : 1);
        const double step = std::max(tickStep(high, rows), content_.counts ? 1.0 : 0.0);
        plot_.up = {0, std::ceil(high / step - 1e-9) * step};
        up_.ticks = ticksOf(plot_.up, step);
    }
    up_.title = content_.upTitle;

    const double left = axisWidth(up_);
    // Long labels take a second line, or are cut short, before they leave the plot only a strip.
    labelRoom_ = std::ceil(std::min(
        labelWidth, std::clamp(width() - left - t.px(260), 0.3 * width(), 0.45 * width())));
    const double right = std::max<double>(t.px(22), labelRoom_ + t.px(14));
    plot_.area = QRectF(left, top, std::max(10.0, width() - left - right), plotHeight);
    if (leader_ != nullptr) {
        plot_.area.setLeft(std::max(left, leader_->plot_.area.left()));
        plot_.area.setRight(leader_->plot_.area.right());
        plot_.across = leader_->plot_.across;
        across_ = leader_->across_;
    } else {
        fitAcross(xs, plot_.area.width());
    }
}

void CurveChart::fitAcross(Range xs, double width) {
    const Theme& t = theme();
    if (content_.logarithmicAcross && xs.span() > 0) {
        plot_.across = {std::floor(xs.low + 1e-9), std::ceil(xs.high)};
        across_ = {
            ticksOf(plot_.across, std::max(1.0, tickStep(plot_.across.span(), width / t.px(60)))),
            content_.acrossTitle, false};
        for (Tick& tick : across_.ticks) {
            tick.label = shownNumber(std::pow(10.0, tick.value));
        }
        return;
    }
    const double lastX = std::max(4.0, xs.high);
    const double tickWidth =
        QFontMetricsF(labelFont()).horizontalAdvance(shownNumber(std::ceil(lastX))) + t.px(26);
    const double step = std::max(1.0, tickStep(lastX, width / tickWidth));
    plot_.across = {0, std::ceil(lastX / step) * step};
    across_ = {ticksOf(plot_.across, step), content_.acrossTitle, false};
}

void CurveChart::refresh() {
    fitAxes();
    // Qt Charts clips to its plot area, which would halve a line along 0. So it gets a wider one.
    const QRectF area = plot_.area.adjusted(-4, -4, 4, 4);
    const Point low = plot_.pointAt(area.bottomLeft());
    const Point high = plot_.pointAt(area.topRight());
    if (chart()->plotArea() != area) {
        chart()->setPlotArea(area);
        chart()->layout()->activate();
    }

    while (series_.size() < content_.curves.size()) {
        auto* series = new QLineSeries(this);
        chart()->addSeries(series);
        series->attachAxis(acrossAxis_);
        series->attachAxis(upAxis_);
        series_.push_back(series);
    }
    for (std::size_t i = 0; i < series_.size(); ++i) {
        QList<QPointF> points;
        if (i < content_.curves.size()) {
            for (const Point& point : content_.curves[i].points) {
                const Point at = plotted(point);
                points << QPointF(Range{low.x, high.x}.fractionOf(at.x),
                                  Range{low.y, high.y}.fractionOf(at.y));
            }
            points = straightened(thinned(points, 3 / area.width()), 0.2 / area.height());
            double travel = 0;
            for (qsizetype k = 1; k < points.size(); ++k) {
                travel += std::abs(points[k].y() - points[k - 1].y()) * area.height();
            }
            // A wide pen on a jagged curve is a blot, and takes a hundred times as long.
            const double width =
                points.size() > 100 && travel > 3 * area.width() ? 1 : 2 * theme().zoom;
            series_[i]->setPen(
                QPen(content_.curves[i].colour, width, Qt::SolidLine, Qt::FlatCap, Qt::BevelJoin));
        }
        series_[i]->replace(points); // append() takes a hundred times as long.
    }
    viewport()->update();
    if (follower_ != nullptr && follower_->isVisible()) {
        follower_->refresh();
    }
}

void CurveChart::drawBackdrop(QPainter& painter) const {
    const Theme& t = theme();
    const Curve& curve = *content_.backdrop;
    Plot plot = plot_;
    plot.up = {0, std::ranges::max(curve.points, {}, &Point::y).y};
    if (!(plot.up.span() > 0)) {
        return;
    }
    QPolygonF area = thinned(plot.pixelsOf(curve.points), 1);
    area << plot.pixelOf({curve.points.back().x, 0}) << plot.pixelOf({curve.points.front().x, 0});
    painter.setPen(Qt::NoPen);
    painter.setBrush(t.wash(curve.colour, 0.12));
    painter.drawPolygon(area);
}

void CurveChart::drawBackground(QPainter* painter, const QRectF& rect) {
    painter->fillRect(rect, theme().card);
    if (content_.backdrop) {
        drawBackdrop(*painter);
    }
    drawAxes(*painter, plot_, across_, up_);
    double labelledTo = 0;
    for (const ChartMark& mark : content_.marks) {
        const double x = std::floor(plot_.pixelOf(plotted({mark.x, 0})).x());
        painter->fillRect(QRectF(x, plot_.area.top(), 1, plot_.area.height()),
                          mixed(theme().card, mark.colour, 0.55));
        const TextStyle ink{theme().font(11 * theme().zoom), mark.colour};
        const double wide = QFontMetricsF(ink.font).horizontalAdvance(mark.label);
        const double gap = theme().px(4);
        const double left = x + gap + wide <= width() ? x + gap : x - gap - wide;
        if (left - gap > labelledTo) {
            labelledTo = drawText(*painter, {left, plot_.area.top() + 1},
                                  Qt::AlignLeft | Qt::AlignTop, mark.label, ink)
                             .right();
        }
    }
}

void CurveChart::drawForeground(QPainter* painter, const QRectF& /*rect*/) {
    const bool roomy =
        !content_.logarithmicAcross && plot_.area.width() / plot_.across.span() >= theme().px(16);
    for (const Curve& curve : content_.curves) {
        std::vector<QPointF> dots;
        for (const Point& point : curve.points) {
            if (roomy || (&point == &curve.points.back() && !curve.label.isEmpty())) {
                dots.push_back(plot_.pixelOf(plotted(point)));
            }
        }
        drawMarkers(*painter, {0, curve.colour, 3.6 * theme().zoom}, dots);
    }
    drawLabels(*painter);
    drawReadout(*painter);
}

QRectF CurveChart::drawLabel(QPainter& painter, QPointF end, const QString& text,
                             const QColor& colour) const {
    return drawPlate(painter, end + QPointF(theme().px(5), 0), Qt::AlignLeft, text,
                     {labelFont(), colour}, rect());
}

void CurveChart::drawLabels(QPainter& painter) const {
    const Theme& t = theme();
    struct Placed {
        QPointF end;
        const Curve* curve = nullptr;
        double y = end.y();
        QString text;
        double height = 0;
    };
    std::vector<Placed> labels;
    double x = plot_.area.left();
    std::vector<std::pair<QPointF, const Curve*>> leavers;
    for (const Curve& curve : content_.curves) {
        if (!curve.points.empty() && !curve.label.isEmpty()) {
            const QPointF end = plot_.pixelOf(plotted(curve.points.back()));
            if (curve.points.back().y ==
                content_.ceiling) { // It left by the top, before the others ended.
                leavers.emplace_back(end, &curve);
            } else {
                x = std::max(x, end.x());
                labels.push_back({end, &curve});
            }
        }
    }
    if (content_.backdrop) {
        labels.push_back(
            {{x, plot_.area.top() + t.px(23)}, &*content_.backdrop}); // Below a mark's name.
    }
    std::ranges::sort(leavers, {}, [](const auto& leaver) { return leaver.first.x(); });
    double free = 0;
    for (const auto& [end, curve] : leavers) {
        free = drawLabel(painter, {std::max(free, end.x()), end.y()},
                         fittedLabel(curve->label, 0.45 * width(), false), curve->colour)
                   .right();
    }
    const double pitch = t.px(16);
    double spare = plot_.area.bottom() - pitch * static_cast<double>(labels.size());
    for (Placed& label : labels) {
        label.text = fittedLabel(label.curve->label,
                                 std::max(labelRoom_ + 1, width() - x - t.px(14)), spare >= pitch);
        label.height = label.text.contains('\n') ? 2 * pitch : pitch;
        spare -= label.height - pitch;
    }
    // From the top down, none over the one before; then from the bottom up, none below the axis.
    std::ranges::stable_sort(labels, {}, &Placed::y);
    double edge = 0;
    for (Placed& label : labels) {
        label.y = std::max(label.y, edge + label.height / 2);
        edge = label.y + label.height / 2;
    }
    edge = plot_.area.bottom();
    std::ranges::reverse(labels);
    for (const auto& [end, curve, wanted, text, height] : labels) {
        const double y = std::min(wanted, edge - height / 2);
        if (x - end.x() > t.px(8)) { // Dotted and level, lest it be taken for more of the curve.
            QPen leader(curve->colour, t.zoom);
            leader.setDashPattern({1, 4});
            painter.setPen(leader);
            const QPointF bend(std::max(end.x(), x - t.px(14)), end.y());
            painter.drawPolyline(QPolygonF{end, bend, QPointF(x + t.px(5), y)});
        }
        drawLabel(painter, {x, y}, text, curve->colour);
        edge = y - height / 2;
    }
}

/// Where any labelled curve has a point, in rising order.
std::vector<double> CurveChart::readableXs() const {
    std::vector<double> xs;
    for (const Curve& curve : content_.curves) {
        if (!curve.label.isEmpty()) {
            std::ranges::transform(curve.points, std::back_inserter(xs), &Point::x);
        }
    }
    std::ranges::sort(xs);
    xs.erase(std::unique(xs.begin(), xs.end()), xs.end());
    return xs;
}

std::optional<double> CurveChart::pointedX() const {
    const std::vector<double> xs = mouse_ || marked_ ? readableXs() : std::vector<double>{};
    if (xs.empty()) {
        return std::nullopt;
    }
    const double across = mouse_ ? plot_.pointAt(*mouse_).x : 0;
    const double x = std::min(!mouse_                      ? *marked_
                              : content_.logarithmicAcross ? std::pow(10.0, across)
                                                           : across,
                              xs.back());
    return std::ranges::min(xs, {}, [x](double other) { return std::abs(other - x); });
}

void CurveChart::moveMark(int points) {
    if (const std::optional<double> from = pointedX()) {
        const std::vector<double> xs = readableXs();
        const std::ptrdiff_t to = std::ranges::lower_bound(xs, *from) - xs.begin() + points;
        marked_ = to + 1 >= std::ssize(xs) ? atTheEnd : xs[std::max<std::ptrdiff_t>(to, 0)];
        mouse_.reset();
        viewport()->update();
    }
}

QString CurveChart::readout() const {
    const std::optional<double> x = pointedX();
    if (!x) {
        return {};
    }
    QStringList lines{content_.acrossTitle + " " + shownNumber(*x)};
    for (const Curve& curve : content_.curves) {
        if (const Point* point = pointAt(curve, *x); point != nullptr && !curve.label.isEmpty()) {
            lines << curve.label + ": " + shownNumber(point->y, 7);
        }
    }
    return lines.join('\n');
}

void CurveChart::drawReadout(QPainter& painter) const {
    if (const std::optional<double> epoch = pointedX()) {
        const Theme& t = theme();
        const double x = std::floor(plot_.pixelOf(plotted({*epoch, 0})).x());
        painter.fillRect(QRectF(x, plot_.area.top(), 1, plot_.area.height()), t.quiet);
        const bool toTheLeft = x > width() / 2.0;
        drawPlate(painter, {x + (toTheLeft ? -1 : 1) * t.px(8), 0},
                  Qt::AlignTop | (toTheLeft ? Qt::AlignRight : Qt::AlignLeft), readout(),
                  {t.font(Type::Caption), t.ink}, rect());
    }
}

void CurveChart::resizeEvent(QResizeEvent* event) {
    QChartView::resizeEvent(event);
    refresh();
}

void CurveChart::mouseMoveEvent(QMouseEvent* event) {
    mouse_ = event->position();
    viewport()->update();
}

void CurveChart::leaveEvent(QEvent* /*event*/) {
    mouse_.reset();
    viewport()->update();
}

void CurveChart::wheelEvent(QWheelEvent* event) {
    event->ignore(); // A graphics view would scroll its scene.
}

} // namespace neuronlab
