#include "ui/views/race/race_view.h"

#include "core/analysis/frames/error_measure.h"
#include "core/teaching/lab/look.h"
#include "ui/plots/curve_chart.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"
#include "ui/views/curves/run_curves.h"
#include "ui/views/frame_words.h"
#include "ui/widgets/button.h"

#include <QVBoxLayout>

#include <algorithm>

namespace neuronlab {
namespace {

/// Where the lanes' losses are not measured alike, the chart takes a score that they share.
enum class Plotted { Loss, Wrong, Unexplained };

Plotted plottedIn(const Frame& frame) {
    const std::vector<Lane>& lanes = frame.race->lanes;
    const State& first = lanes.front().state;
    const bool alike = std::ranges::all_of(
        lanes, [&](const Lane& lane) { return haveSameLoss(lane.state, first); });
    if (frame.examples->classifies()) {
        return alike && first.settings.rule == Rule::Gradient ? Plotted::Loss : Plotted::Wrong;
    }
    const bool areSquared = std::ranges::all_of(lanes, [](const Lane& lane) {
        return lane.state.settings.loss != Loss::CrossEntropy &&
               lane.state.examples->targetSpread > 0;
    });
    return alike || !areSquared ? Plotted::Loss : Plotted::Unexplained;
}

std::vector<Point> pointsOf(const Lane& lane, Plotted plotted) {
    const Examples& examples = *lane.state.examples;
    const double factor =
        plotted == Plotted::Unexplained
            ? 2 / timesHalfSquare(lane.state.settings.loss) / examples.targetSpread
            : 1;
    const auto valueOf = [&](const Score& score) {
        return factor * plottedError(score, plotted != Plotted::Wrong);
    };
    std::vector<Point> points;
    for (const EpochRecord& record : lane.state.history.records()) {
        points.push_back({static_cast<double>(record.epoch), valueOf(record.training)});
    }
    if (lane.state.position > 0) {
        points.push_back({epochsAt(lane.state, examples), valueOf(lane.training)});
    }
    return points;
}

QString labelOf(const Lane& lane, const RaceFrame& race) {
    const QString word = qt(paceText(lane.laneVerdict));
    return qt(lane.name) + (word.isEmpty() ? "" : (race.onlyRatesDiffer ? "  " : " · ") + word);
}

QString titleOf(const RaceFrame& race, Plotted plotted) {
    if (race.onlyRatesDiffer) {
        return plotted == Plotted::Wrong ? RaceView::tr("Rows wrong at each rate")
                                         : RaceView::tr("Loss at each rate");
    }
    const QString what = plotted == Plotted::Wrong  ? RaceView::tr("Rows wrong")
                         : plotted == Plotted::Loss ? RaceView::tr("Loss")
                                                    : RaceView::tr("Variance unexplained");
    return race.shared.empty() ? what : RaceView::tr("%1 (%2)").arg(what, qt(race.shared));
}

} // namespace

RaceView::RaceView(ViewHost& host)
    : View(tr("Loss at each rate"), host, Refresh::Half), chart_(new CurveChart),
      rates_(new CurveChart),
      logarithmic_(new Button(tr("Logarithmic"), tr("Gives each factor of ten the same height."),
                              Button::Appearance::Small)) {
    chart_->setAccessibleName(tr("Curves of the race"));
    logarithmic_->setCheckable(true);
    logarithmic_->setChecked(true);
    addTool(logarithmic_);
    rates_->setAccessibleName(tr("Rates of the race"));
    rates_->hide();
    chart_->lead(*rates_);
    auto* both = new QWidget;
    auto* column = new QVBoxLayout(both);
    column->setContentsMargins({});
    column->setSpacing(0);
    for (const auto& [chart, share] : {std::pair{chart_, 66}, {rates_, 34}}) {
        chart->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
        column->addWidget(chart, share);
    }
    setBody(both);
    connect(logarithmic_, &Button::toggled, this, &RaceView::presentAgain);
    followTheme(this, [this] { presentAgain(); });
}

ViewWords RaceView::tabWords() {
    return {tr("Race"), tr("The error in each lane.")};
}

QString RaceView::spoken(const Frame& frame) const {
    return FrameWords(frame).lanes();
}

void RaceView::noteLook(Look& look) const {
    look.logarithmicRace = logarithmic_->isChecked();
}

void RaceView::takeLook(const Look& look) {
    logarithmic_->setChecked(look.logarithmicRace);
}

void RaceView::present(const Frame& frame) {
    if (!frame.race) {
        return;
    }
    const std::vector<Lane>& lanes = frame.race->lanes;
    const Plotted plotted = plottedIn(frame);
    const bool byLoss = plotted != Plotted::Wrong;
    ChartContent content{.acrossTitle = tr("epoch"),
                         .upTitle = !byLoss                    ? tr("rows wrong")
                                    : plotted == Plotted::Loss ? tr("loss")
                                                               : QString("1 − R²"),
                         .counts = !byLoss,
                         .logarithmic = byLoss && logarithmic_->isChecked()};
    double highestCalm = 0;
    for (std::size_t i = 0; i < lanes.size(); ++i) {
        const std::vector<Point>& points =
            content.curves
                .emplace_back(Curve{labelOf(lanes[i], *frame.race),
                                    theme().laneColour(i, lanes.size()),
                                    pointsOf(lanes[i], plotted)})
                .points;
        highestCalm = std::max(highestCalm, lanes[i].laneVerdict == LaneVerdict::Diverges
                                                ? points.front().y
                                                : std::ranges::max(points, {}, &Point::y).y);
    }
    // A lane that diverges leaves by the top, or it would flatten all the others.
    if (byLoss && highestCalm > 0) {
        content.ceiling = highestCalm * (content.logarithmic ? 10 : 1.5);
    }
    setTitle(titleOf(*frame.race, plotted));
    logarithmic_->setVisible(byLoss);

    const bool ratesChange = std::ranges::any_of(
        lanes, [](const Lane& lane) { return lane.state.settings.rateChanges(); });
    rates_->setVisible(ratesChange);
    chart_->setContent(std::move(content));
    if (ratesChange) {
        ChartContent rates{.acrossTitle = tr("epoch"), .upTitle = tr("rate")};
        for (std::size_t i = 0; i < lanes.size(); ++i) {
            rates.curves.push_back(
                {{}, theme().laneColour(i, lanes.size()), ratePoints(lanes[i].state)});
        }
        rates_->setContent(std::move(rates));
    }
}

} // namespace neuronlab
