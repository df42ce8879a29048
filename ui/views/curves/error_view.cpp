#include "ui/views/curves/error_view.h"

#include "core/analysis/frames/error_measure.h"
#include "core/base/translation.h"
#include "ui/plots/curve_chart.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"
#include "ui/views/curves/run_curves.h"
#include "ui/views/frame_words.h"
#include "ui/widgets/button.h"

#include <QSignalBlocker>

namespace neuronlab {

bool haveComparableErrors(const State& one, const State& other) {
    return one.examples->data == other.examples->data &&
           one.examples->training == other.examples->training && haveSameLoss(one, other);
}

ErrorView::ErrorView(ViewHost& host)
    : View(tr("Error"), host), chart_(new CurveChart),
      logarithmic_(new Button(tr("Logarithmic"),
                              tr("Gives each factor of ten the same height, so that a small loss "
                                 "can still be seen to fall."),
                              Button::Appearance::Small)),
      pin_(new Button(
          tr("Pin"), tr("Keeps this run's curve as a ghost. Rewind, change anything, and compare."),
          Button::Appearance::Small)) {
    chart_->setAccessibleName(tr("Error curve"));
    logarithmic_->setCheckable(true);
    best_ = new Button(tr("Go to best"),
                       tr("Goes to the epoch with the lowest validation loss, and shows its score "
                          "in the final test."),
                       Button::Appearance::Small);
    connect(best_, &Button::clicked, this, [this, &host] {
        if (frame()->state.best) {
            host.seek(frame()->state.best->step);
        }
    });
    best_->hide();
    addTool(best_);
    addTool(logarithmic_);
    pin_->setCheckable(true);
    connect(pin_, &Button::toggled, this, &ErrorView::setPinned);
    addTool(pin_);
    pin_->setVisible(allows(Control::Others));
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

void ErrorView::noteLook(Look& look) const {
    look.logarithmicError = logarithmic_->isChecked();
    look.pinned.reset();
    if (const FramePtr& now = host().frame(); now != nullptr && hasPinFor(*now)) {
        look.pinned = {pinnedName(*now), pinned_->curve.points};
    }
}

void ErrorView::takeLook(const Look& look) {
    pinned_.reset();
    if (const FramePtr& now = host().frame(); now != nullptr && look.pinned) {
        pin(*now, *look.pinned);
    }
    logarithmic_->setChecked(look.logarithmicError);
}

void ErrorView::setPinned(bool pinned) {
    pinned_.reset();
    if (const FramePtr& now = frame(); pinned && now != nullptr) {
        std::vector<EpochRecord> records = now->state.history.records();
        std::ranges::copy(now->ahead, std::back_inserter(records));
        PinnedCurve curve;
        for (const EpochRecord& record : records) {
            curve.points.push_back({static_cast<double>(record.epoch),
                                    plottedError(record.training, plotsLoss(*now))});
        }
        pin(*now, std::move(curve));
    }
    presentAgain();
}

void ErrorView::pin(const Frame& frame, PinnedCurve curve) {
    pinned_ = {frame.state, std::move(curve), settingValuesOf(frame.state, frame.seed),
               frame.experiment.setup.network.parameters};
}

bool ErrorView::hasPinFor(const Frame& frame) const {
    return pinned_ && haveComparableErrors(pinned_->state, frame.state);
}

std::string ErrorView::pinnedName(const Frame& frame) const {
    constexpr std::size_t mostNamed = 2;
    if (!pinned_->curve.name.empty()) {
        return pinned_->curve.name;
    }
    std::vector<std::string> differences =
        differencesOf(pinned_->values, settingValuesOf(frame.state, frame.seed));
    if (differences.size() > mostNamed) {
        differences.resize(mostNamed);
        differences.emplace_back("…");
    }
    return differences.empty() && pinned_->start != frame.experiment.setup.network.parameters
               ? tr("another start").toStdString()
               : listWithCommas(differences);
}

void ErrorView::present(const Frame& frame) {
    const bool showsPin = hasPinFor(frame);
    // On the way back from a scene, its frame is still on screen for a moment.
    if (!showsPin && host().isOn(frame.examples)) {
        pinned_.reset();
    }
    {
        const QSignalBlocker quietly(pin_);
        pin_->setChecked(showsPin);
    }

    const Theme& t = theme();
    const bool byLoss = plotsLoss(frame);
    const auto errorOf = [byLoss](const Score& score) { return plottedError(score, byLoss); };
    ChartContent content{.acrossTitle = tr("epoch"),
                         .upTitle = byLoss ? tr("loss") : tr("rows"),
                         .counts = !byLoss,
                         .logarithmic = byLoss && logarithmic_->isChecked()};
    if (showsPin) {
        const QString name = qt(pinnedName(frame));
        content.curves.push_back({name.isEmpty() ? tr("pinned") : tr("pinned: %1").arg(name),
                                  mixed(t.card, t.accent, 0.6), pinned_->curve.points});
    }
    if (!byLoss) {
        const auto updates = [](const EpochRecord& r) { return static_cast<double>(r.updates); };
        addCurves(content.curves, {tr("updates made"), t.quiet, updates, false}, frame);
    }
    const bool holdsOut = !frame.examples->heldOut.empty();
    addValidationCurves(content.curves, frame, errorOf);
    const QString name = byLoss               ? (holdsOut ? tr("training") : tr("loss"))
                         : frame.state.pocket ? tr("pocket wrong")
                                              : tr("rows wrong");
    addCurves(content.curves,
              {name, t.wrong, [&](const EpochRecord& record) { return errorOf(record.training); }},
              frame);
    content.marks = marksOf(frame);
    if (std::vector<Point> rates = ratePoints(frame.state); hasChanged(rates)) {
        content.backdrop =
            Curve{tr("rate %1").arg(shownNumber(rates.back().y, 2)), t.accent, std::move(rates)};
    }

    const std::optional<BestEpoch>& best = frame.state.best;
    best_->setVisible(allows(Control::Play) && best && best->epoch > 0);
    best_->setEnabled(best && best->step != frame.state.step);
    logarithmic_->setVisible(byLoss);
    chart_->setContent(std::move(content));
}

} // namespace neuronlab
