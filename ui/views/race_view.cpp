#include "ui/views/race_view.h"

#include "core/analysis/frames/error_measure.h"
#include "ui/plots/curve_chart.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"
#include "ui/views/frame_words.h"
#include "ui/widgets/button.h"

namespace neuronlab {
namespace {

std::vector<Point> pointsOf(const Lane& lane, const Examples& examples, bool byLoss) {
    std::vector<Point> points;
    for (const EpochRecord& record : lane.state.history.records()) {
        points.push_back(
            {static_cast<double>(record.epoch), plottedError(record.training, byLoss)});
    }
    if (lane.state.position > 0) {
        points.push_back({epochsAt(lane.state, examples), plottedError(lane.training, byLoss)});
    }
    return points;
}

} // namespace

RaceView::RaceView(ViewHost& host)
    : View(tr("Loss at each rate"), host), chart_(new CurveChart),
      logarithmic_(new Button(tr("Logarithmic"), tr("Gives each factor of ten the same height."),
                              Button::Appearance::Small)) {
    chart_->setAccessibleName(tr("Curves of the race"));
    logarithmic_->setCheckable(true);
    logarithmic_->setChecked(true);
    addTool(logarithmic_);
    setBody(chart_);
    connect(logarithmic_, &Button::toggled, this, &RaceView::presentAgain);
    followTheme(this, [this] { presentAgain(); });
}

ViewWords RaceView::tabWords() {
    return {tr("Race"), tr("The error at each rate.")};
}

QString RaceView::spoken(const Frame& frame) const {
    return FrameWords(frame).lanes();
}

void RaceView::takeAfter(const View& other) {
    const auto& model = static_cast<const RaceView&>(other);
    logarithmic_->setChecked(model.logarithmic_->isChecked());
}

void RaceView::present(const Frame& frame) {
    if (!frame.race) {
        return;
    }
    const std::vector<Lane>& lanes = frame.race->lanes;
    const bool byLoss = plotsLoss(frame);
    ChartContent content{.acrossTitle = tr("epoch"),
                         .upTitle = byLoss ? tr("loss") : tr("rows wrong"),
                         .counts = !byLoss,
                         .logarithmic = byLoss && logarithmic_->isChecked()};
    double highestCalm = byLoss ? frame.training.loss : 0;
    for (std::size_t i = 0; i < lanes.size(); ++i) {
        const QString verdict = lanes[i].laneVerdict == LaneVerdict::TooEarly
                                    ? ""
                                    : "  " + qt(paceText(lanes[i].laneVerdict));
        content.curves.push_back({shownNumber(lanes[i].rate) + verdict,
                                  theme().rateColour(i, lanes.size()),
                                  pointsOf(lanes[i], *frame.examples, byLoss)});
        for (const Point& point : content.curves.back().points) {
            highestCalm = lanes[i].laneVerdict == LaneVerdict::Diverges
                              ? highestCalm
                              : std::max(highestCalm, point.y);
        }
    }
    // A lane that diverges leaves by the top, or it would flatten all the others.
    if (byLoss && highestCalm > 0) {
        content.ceiling = highestCalm * (content.logarithmic ? 10 : 1.5);
    }
    setTitle(byLoss ? tr("Loss at each rate") : tr("Rows wrong at each rate"));
    logarithmic_->setVisible(byLoss);
    chart_->setContent(std::move(content));
}

} // namespace neuronlab
