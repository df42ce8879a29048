#include "ui/export/still_axes.h"

#include "ui/plots/curve_chart.h"

namespace neuronlab {
namespace {

void widen(Range& range, Range other) {
    range = {std::min(range.low, other.low), std::max(range.high, other.high)};
}

} // namespace

void StillAxes::include(const Frame& frame, const QWidget& figure) {
    if (frame.hiddenSpace) {
        widen(hiddenAcross_, frame.hiddenSpace->across);
        widen(hiddenUp_, frame.hiddenSpace->up);
    }
    for (const CurveChart* chart : figure.findChildren<CurveChart*>()) {
        const ChartContent& content = chart->content();
        // Only at the end is it known which lanes diverge, and so may leave by the top.
        Extent& extent = charts_.try_emplace(chart, Extent{content.ceiling}).first->second;
        for (const Curve& curve : content.curves) {
            for (const Point& point : curve.points) {
                extent.across.include(point.x);
                extent.up.include(std::min(point.y, extent.ceiling));
            }
            if (std::ranges::count(extent.labels, curve.label) == 0) {
                extent.labels.push_back(curve.label);
            }
        }
        for (const ChartMark& mark : content.marks) {
            extent.across.include(mark.x);
        }
    }
}

FramePtr StillAxes::held(const Frame& frame) const {
    auto copy = std::make_shared<Frame>(frame);
    copy->ahead.clear();
    if (copy->hiddenSpace) {
        widen(copy->hiddenSpace->across, hiddenAcross_);
        widen(copy->hiddenSpace->up, hiddenUp_);
    }
    return copy;
}

/// A chart fits its axes to its curves, so it is given unseen ones that reach as far as any will.
void StillAxes::hold(const QWidget& figure) const {
    for (CurveChart* chart : figure.findChildren<CurveChart*>()) {
        const auto found = charts_.find(chart);
        if (found == charts_.end() || found->second.across.span() < 0) {
            continue;
        }
        const Extent& extent = found->second;
        ChartContent content = chart->content();
        content.ceiling = extent.ceiling;
        std::vector<Curve> unseen{
            {{},
             Qt::transparent,
             {{extent.across.low, extent.up.low}, {extent.across.high, extent.up.high}}}};
        for (const QString& label : extent.labels) {
            unseen.push_back({label, Qt::transparent, {}});
        }
        content.curves.insert(content.curves.begin(), unseen.begin(), unseen.end());
        chart->setContent(std::move(content));
    }
}

} // namespace neuronlab
