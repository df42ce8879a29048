#include "ui/views/curves/run_curves.h"

#include "ui/style/text.h"
#include "ui/style/theme.h"

#include <QCoreApplication>

#include <algorithm>
#include <iterator>

namespace neuronlab {

namespace {

struct Texts {
    Q_DECLARE_TR_FUNCTIONS(RunCurves)
};

} // namespace

void addCurves(std::vector<Curve>& curves, const Series& series, const Frame& frame) {
    const auto pointOf = [&](const EpochRecord& record) {
        return Point{static_cast<double>(record.epoch), series.measure(record)};
    };
    Curve past{series.label, series.colour, {}};
    for (const EpochRecord& record : frame.state.history.records()) {
        if (series.isLive || record.epoch > 0) {
            past.points.push_back(pointOf(record));
        }
    }
    const Point now{epochsAt(frame.state, *frame.examples),
                    series.measure({.training = frame.training,
                                    .heldOut = frame.heldOut,
                                    .validation = frame.validation})};
    if (series.isLive && now != past.points.back()) {
        past.points.push_back(now);
    }
    Curve ahead{{}, mixed(theme().card, series.colour, 0.25), {}};
    if (!past.points.empty() && !frame.ahead.empty()) {
        ahead.points.push_back(past.points.back());
    }
    std::ranges::transform(frame.ahead, std::back_inserter(ahead.points), pointOf);
    curves.insert(curves.begin(), std::move(ahead));
    curves.push_back(std::move(past));
}

void addValidationCurves(std::vector<Curve>& curves, const Frame& frame,
                         const std::function<double(const Score&)>& measure) {
    if (frame.examples->heldOut.empty()) {
        return;
    }
    const auto part = frame.state.history.choosesBy();
    const bool isAll = part == &EpochRecord::heldOut || frame.examples->finalTest.empty();
    addCurves(curves,
              {isAll ? Texts::tr("held out") : Texts::tr("validation"), theme().classColour(0),
               [&](const EpochRecord& record) { return measure(record.*part); }},
              frame);
}

std::vector<ChartMark> marksOf(const Frame& frame) {
    std::vector<ChartMark> marks;
    marks.reserve(frame.state.editEpochs.size() + 1);
    for (const double epoch : frame.state.editEpochs) {
        marks.push_back({epoch, Texts::tr("edit"), theme().accent});
    }
    if (const std::optional<BestEpoch>& best = frame.state.best; best && best->epoch > 0) {
        marks.push_back({static_cast<double>(best->epoch),
                         Texts::tr("best: after %1").arg(shownCount(best->epoch)),
                         theme().classColour(0)});
    }
    std::ranges::stable_sort(marks, {}, &ChartMark::x);
    return marks;
}

std::vector<Point> ratePoints(const State& state) {
    std::vector<Point> points;
    for (const EpochRecord& record : state.history.records()) {
        if (record.rate) {
            points.push_back({static_cast<double>(record.epoch - 1), *record.rate});
        }
    }
    if (!state.stop || state.position > 0 || points.empty()) {
        points.push_back({static_cast<double>(state.epoch), state.settings.rateAfter(state.epoch)});
    }
    return points;
}

bool hasChanged(std::span<const Point> rates) {
    return std::ranges::any_of(rates, [&](Point point) { return point.y != rates.front().y; });
}

} // namespace neuronlab
