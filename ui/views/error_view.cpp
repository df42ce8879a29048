#include "ui/views/error_view.h"

#include "core/analysis/frames/error_measure.h"
#include "ui/plots/curve_chart.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"
#include "ui/views/frame_words.h"
#include "ui/widgets/button.h"

namespace neuronlab {
namespace {

using Measure = std::function<double(const EpochRecord&)>;

struct Series {
    QString label;
    QColor colour;
    Measure measure;
    bool isLive = true; ///< Whether it has a value between the ends of epochs, and at the start.
};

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
                    series.measure({.training = frame.training, .heldOut = frame.heldOut})};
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

} // namespace

ErrorView::ErrorView(ViewHost& host)
    : View(tr("Error"), host), chart_(new CurveChart),
      logarithmic_(new Button(tr("Logarithmic"),
                              tr("Gives each factor of ten the same height, so that a small loss "
                                 "can still be seen to fall."),
                              Button::Appearance::Small)) {
    chart_->setAccessibleName(tr("Error curve"));
    logarithmic_->setCheckable(true);
    best_ = new Button(
        tr("Go to best"),
        tr("Goes to the epoch with the lowest held-out loss. Training past it only memorises."),
        Button::Appearance::Small);
    connect(best_, &Button::clicked, this, [this, &host] {
        if (frame()->state.best) {
            host.seek(frame()->state.best->step);
        }
    });
    best_->hide();
    addTool(best_);
    addTool(logarithmic_);
    auto* pin = new Button(
        tr("Pin"), tr("Keeps this run's curve as a ghost. Rewind, change anything, and compare."),
        Button::Appearance::Small);
    pin->setCheckable(true);
    connect(pin, &Button::toggled, this, [this](bool pinned) {
        ghost_.clear();
        if (pinned && frame() != nullptr) {
            ghost_ = frame()->state.history.records();
            std::ranges::copy(frame()->ahead, std::back_inserter(ghost_));
            ghostName_ = tr("pinned, rate %1").arg(shownNumber(frame()->state.settings.rate));
        }
        presentAgain();
    });
    addTool(pin);
    pin->setVisible(allows(Control::Others));
    setBody(chart_);
    connect(logarithmic_, &Button::toggled, this, &ErrorView::presentAgain);
    followTheme(this, [this] { presentAgain(); });
}

ViewWords ErrorView::tabWords() {
    return {tr("Error"), tr("How the error has changed over the epochs.")};
}

QString ErrorView::spoken(const Frame& frame) const {
    return FrameWords(frame).curve();
}

void ErrorView::takeAfter(const View& other) {
    const auto& model = static_cast<const ErrorView&>(other);
    ghost_ = model.ghost_;
    ghostName_ = model.ghostName_;
    logarithmic_->setChecked(model.logarithmic_->isChecked());
}

void ErrorView::present(const Frame& frame) {
    const Theme& t = theme();
    const bool byLoss = plotsLoss(frame);
    const auto of = [byLoss](Score EpochRecord::* part) -> Measure {
        return [=](const EpochRecord& record) { return plottedError(record.*part, byLoss); };
    };
    ChartContent content{.acrossTitle = tr("epoch"),
                         .upTitle = byLoss ? tr("loss") : tr("rows"),
                         .counts = !byLoss,
                         .logarithmic = byLoss && logarithmic_->isChecked()};
    if (!ghost_.empty()) {
        Curve& ghost = content.curves.emplace_back(Curve{ghostName_, mixed(t.card, t.accent, 0.6)});
        for (const EpochRecord& record : ghost_) {
            ghost.points.push_back(
                {static_cast<double>(record.epoch), of(&EpochRecord::training)(record)});
        }
    }
    if (!byLoss) {
        const auto updates = [](const EpochRecord& r) { return static_cast<double>(r.updates); };
        addCurves(content.curves, {tr("updates made"), t.quiet, updates, false}, frame);
    }
    const bool holdsOut = !frame.examples->heldOut.empty();
    if (holdsOut) {
        addCurves(content.curves, {tr("held out"), t.classColour(0), of(&EpochRecord::heldOut)},
                  frame);
    }
    const QString name = byLoss               ? (holdsOut ? tr("training") : tr("loss"))
                         : frame.state.pocket ? tr("pocket wrong")
                                              : tr("rows wrong");
    addCurves(content.curves, {name, t.wrong, of(&EpochRecord::training)}, frame);
    for (const double epoch : frame.state.editEpochs) {
        content.marks.push_back({epoch, tr("edit"), t.accent});
    }
    const std::optional<BestEpoch>& best = frame.state.best;
    if (best && best->epoch > 0) {
        content.marks.push_back({static_cast<double>(best->epoch),
                                 tr("best: %1").arg(shownCount(best->epoch)), t.classColour(0)});
    }
    std::ranges::stable_sort(content.marks, {}, &ChartMark::x);
    best_->setVisible(allows(Control::Play) && best && best->epoch > 0);
    best_->setEnabled(best && best->step != frame.state.step);
    logarithmic_->setVisible(byLoss);
    chart_->setContent(std::move(content));
}

} // namespace neuronlab
