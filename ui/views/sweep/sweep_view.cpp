#include "ui/views/sweep/sweep_view.h"

#include "core/analysis/comparison/round_rates.h"
#include "core/analysis/separability/data_facts.h"
#include "core/base/translation.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"
#include "ui/widgets/button.h"
#include "ui/widgets/choice_box.h"
#include "ui/widgets/key_area.h"

#include <QMouseEvent>
#include <QPainter>

#include <utility>

namespace neuronlab {
namespace {

constexpr std::size_t ratesInASweep = 32;
constexpr std::size_t ratesInAMap = 16;
constexpr std::size_t largestHiddenSize = 32;
constexpr std::array momenta{0.0, 0.3, 0.6, 0.8, 0.9, 0.95};

using Summaries = std::span<const VariantSummary>;

/// The variants whose score is the lowest, or within a thousandth of it. Some have no score.
std::vector<std::size_t> lowestBy(Summaries all,
                                  std::optional<double> (*scoreOf)(const VariantSummary&)) {
    Range scores;
    for (const VariantSummary& one : all) {
        if (const auto score = scoreOf(one)) {
            scores.include(*score);
        }
    }
    std::vector<std::size_t> lowest;
    for (std::size_t i = 0; i < all.size(); ++i) {
        if (const auto score = scoreOf(all[i]); score && *score <= 1.001 * scores.low) {
            lowest.push_back(i);
        }
    }
    return lowest;
}

QString placeOf(Summaries all, std::span<const std::size_t> some) {
    return some.size() == 1 ? SweepView::tr("near %1").arg(shownNumber(all[some.front()].x))
           : some.size() == all.size()
               ? SweepView::tr("at every rate")
               : qt(trn("at %1 of %n rate", "at %1 of %n rates", all.size(), some.size()));
}

/// Where several tie, there is no one setting to give a final test of.
std::optional<std::size_t> onlyOneOf(const std::vector<std::size_t>& best) {
    return best.size() == 1 ? std::optional(best.front()) : std::nullopt;
}

std::optional<SweepConclusion> onFinalError(Summaries all) {
    const std::vector<std::size_t> best = lowestBy(all, [](const VariantSummary& one) {
        return one.trainingLoss ? std::optional(one.trainingLoss->median) : std::nullopt;
    });
    if (best.empty()) {
        return std::nullopt;
    }
    const QString said = best.size() == all.size()
                             ? SweepView::tr("The training loss ends the same %1: %2.")
                             : SweepView::tr("The training loss ends lowest %1: %2.");
    const double loss = all[best.front()].trainingLoss->median;
    return SweepConclusion{
        said.arg(placeOf(all, best), shownNumber(loss, 3)).toStdString(), {}, onlyOneOf(best)};
}

std::optional<SweepConclusion> onSuccess(Summaries all) {
    const std::vector<std::size_t> best = lowestBy(all, [](const VariantSummary& one) {
        return one.reached > 0 ? std::optional(1 - one.successRate()) : std::nullopt;
    });
    if (best.empty()) {
        return std::nullopt;
    }
    const VariantSummary& first = all[best.front()];
    const QString place = placeOf(all, best);
    return SweepConclusion{first.reached == first.runs
                               ? tr("Every run reached the goal %1.", place)
                               : trn("At best %1 of %n run reached the goal, %2.",
                                     "At best %1 of %n runs reached the goal, %2.", first.runs,
                                     first.reached, place),
                           {},
                           onlyOneOf(best)};
}

/// The map shows losses only where no run reached the goal.
QString keyOfMap(Summaries all) {
    QString key =
        std::ranges::any_of(all, [](const VariantSummary& one) { return one.reached > 0; })
            ? SweepView::tr("Each cell is the epochs to it.\n× diverged; – never got there.")
            : SweepView::tr("Each cell is the final loss.\n× diverged.");
    return key.replace("× ", "×\u00a0").replace("– ", "–\u00a0");
}

} // namespace

SweepView::SweepView(ViewHost& host)
    : View(tr("Sweep"), host, Refresh::Reading), seeds_(new ChoiceBox),
      run_(new Button(tr("Cancel"), tr("Stops the sweep, or starts it again."),
                      Button::Appearance::Small)) {
    setMouseTracking(true);
    addControls();
    addKeys();
    connect(&sweeper_, &Sweeper::advanced, this, &SweepView::showProgress);
}

ViewWords SweepView::tabWords() {
    return {tr("Sweep"), tr("How long training takes, over many rates.")};
}

QString SweepView::spoken(const Frame& /*frame*/) const {
    if (!sweeper_.plan()) {
        return {};
    }
    const SweepConclusion said = conclusion();
    return sentences(
        {sweeper_.isRunning() ? tr("Still running.") : "", qt(said.headline), qt(said.detail)});
}

void SweepView::addControls() {
    for (const auto& [name, idea] :
         {std::pair{tr("Time to the goal"), tr("How many epochs each rate takes.")},
          {tr("Final error"), tr("Where each rate's loss ends.")},
          {tr("Success"), tr("The share of the seeds that reach the goal.")},
          {tr("Momentum"), tr("Epochs to the goal for each rate and momentum.")},
          {tr("Hidden sizes"), tr("Training and validation loss for ever larger networks.")},
          {tr("Training rows"),
           tr("Training and validation loss for ever more rows to learn from.")}}) {
        auto* tab = new Button(name, idea, Button::Appearance::Tab);
        tab->setCheckable(true);
        tab->setAutoExclusive(true);
        connect(tab, &Button::clicked, this, [this, topic = static_cast<SweepTopic>(tabs_.size())] {
            topic_ = topic;
            plan();
        });
        addTab(tab);
        tabs_.push_back(tab);
    }
    seeds_->setBare(true);
    setNameAndTip(seeds_, tr("Seeds"),
                  tr("Each seed is another start and another order of the rows."));
    for (const std::size_t count : sweepSeedCounts) {
        seeds_->addItem(qt(trn("One seed", "Over %n seeds", count)), static_cast<int>(count));
    }
    seeds_->setCurrentIndex(1);
    connect(seeds_, &QComboBox::activated, this, &SweepView::plan);
    connect(run_, &Button::clicked, this, [this] {
        if (sweeper_.isRunning()) {
            sweeper_.cancel();
        } else if (sweeper_.plan()) {
            sweeper_.start(*sweeper_.plan());
        }
    });
    addTool(run_);
    addTool(seeds_);
}

void SweepView::addKeys() {
    keys_ = new KeyArea(this, tr("Runs of the sweep"), tr("Arrows pick a run; Enter opens it"),
                        KeyArea::Arrows::All, [this] { return readout(); });
    connect(keys_, &KeyArea::focused, this, [this](bool focused) {
        pointed_.reset();
        if (focused) {
            movePointed({});
        }
        update();
    });
    connect(keys_, &KeyArea::moved, this, &SweepView::movePointed);
    connect(keys_, &KeyArea::pressed, this, &SweepView::openPointed);
}

/// With nothing pointed at, it starts from the best.
void SweepView::movePointed(QPoint by) {
    if (!sweeper_.plan() || sweeper_.summaries().empty()) {
        return;
    }
    const auto rows = static_cast<int>(sweeper_.plan()->rows);
    const int columns = static_cast<int>(sweeper_.summaries().size()) / rows;
    const auto [row, column] =
        std::div(static_cast<int>(pointed_.value_or(conclusion().best.value_or(0))), columns);
    pointed_ = std::clamp(row + by.y(), 0, rows - 1) * columns +
               std::clamp(column + by.x(), 0, columns - 1);
    update();
}

void SweepView::openPointed() {
    if (const auto variant = std::exchange(pointed_, std::nullopt)) {
        host().openRun(experimentOf(*sweeper_.plan(), {*variant, 0}), 0);
    }
}

QString SweepView::readout() const {
    return pointed_ ? readoutOf(*sweeper_.plan(), sweeper_.summaries()[*pointed_]) : QString();
}

void SweepView::noteLook(Look& look) const {
    look.sweepTopic = topic_;
    look.sweepSeeds = seeds_->currentData().toUInt();
}

void SweepView::takeLook(const Look& look) {
    topic_ = look.sweepTopic;
    seeds_->setCurrentIndex(std::max(0, seeds_->findData(static_cast<int>(look.sweepSeeds))));
    hasNewLook_ = !isFigure(); // A figure is given its results.
}

void SweepView::takeAfter(const View& other) {
    View::takeAfter(other);
    sweeper_.takeResultsOf(static_cast<const SweepView&>(other).sweeper_);
}

void SweepView::present(const Frame& frame) {
    if (!frame.race) {
        return;
    }
    std::vector<double> rates;
    std::ranges::transform(frame.race->lanes, std::back_inserter(rates),
                           [](const Lane& lane) { return lane.state.settings.rate; });
    if (course_ != frame.race->course || rates_ != rates || resumes_ ||
        std::exchange(hasNewLook_, false)) {
        course_ = frame.race->course;
        rates_ = std::move(rates);
        const bool descends = frame.state.settings.rule == Rule::Gradient;
        tabs_[static_cast<std::size_t>(SweepTopic::Map)]->setVisible(descends);
        tabs_[static_cast<std::size_t>(SweepTopic::Rows)]->setVisible(
            !frame.examples->heldOut.empty());
        topic_ = tabs_[static_cast<std::size_t>(topic_)]->isHidden() ? SweepTopic::Time : topic_;
        plan();
    }
    if (std::exchange(facts_, frame.facts) != frame.facts) {
        update();
    }
}

std::optional<SweepPlan> SweepView::wantedPlan() const {
    const std::size_t seeds = seeds_->currentData().toUInt();
    if (topic_ == SweepTopic::Sizes) {
        return hiddenSweep(course_->setup, hiddenSizesUpTo(largestHiddenSize), seeds);
    }
    if (topic_ == SweepTopic::Rows) {
        return rowSweep(course_->setup, seeds);
    }
    // It covers the race's rates too, unless one is so far out that it would squeeze the rest.
    const Range usual = course_->sweepRange;
    Range range = usual;
    for (const double rate : rates_) {
        if (rate >= usual.low / 1000 && rate <= usual.high * 1000) {
            range.include(rate);
        }
    }
    const bool map = topic_ == SweepTopic::Map;
    const std::vector<double> rates = logarithmicRates(range, map ? ratesInAMap : ratesInASweep);
    if (rates.empty()) {
        return std::nullopt;
    }
    SweepPlan sweep = map ? momentumSweep(course_->setup, rates, momenta, seeds)
                          : rateSweep(course_->setup, rates, seeds);
    if (rateOnlyRescales(course_->setup)) {
        sweep.kept = Kept::Everything; // Other starts would contradict what is said of this one.
    }
    return sweep;
}

void SweepView::plan() {
    tabs_[static_cast<std::size_t>(topic_)]->setChecked(true);
    std::optional<SweepPlan> wanted = course_ ? wantedPlan() : std::nullopt;
    if (wanted && (std::exchange(resumes_, false) || wanted != sweeper_.plan())) {
        pointed_.reset();
        places_.clear();
        sweeper_.start(std::move(*wanted));
    }
    update();
}

void SweepView::showProgress() {
    run_->setText(sweeper_.isRunning() ? tr("Cancel") : tr("Run again"));
    run_->setVisible(sweeper_.isRunning() ||
                     sweeper_.progress().runs.size() < sweeper_.plan()->runs());
    update();
}

void SweepView::hideEvent(QHideEvent* event) {
    resumes_ |= sweeper_.isRunning();
    sweeper_.cancel();
    View::hideEvent(event);
}

SweepConclusion SweepView::conclusion() const {
    const SweepProgress& progress = sweeper_.progress();
    if (!progress.failure.empty()) {
        return {tr("The sweep failed.").toStdString(), progress.failure};
    }
    if (!progress.runs.empty() && std::ranges::none_of(progress.runs, [](const SweepRun& run) {
            return run.stopped.has_value();
        })) {
        return {tr("This model cannot be trained.").toStdString()};
    }
    const Summaries all = sweeper_.summaries();
    const std::optional<SweepConclusion> own = topic_ == SweepTopic::Error     ? onFinalError(all)
                                               : topic_ == SweepTopic::Success ? onSuccess(all)
                                                                               : std::nullopt;
    const bool hasFacts = frame() != nullptr && frame()->facts;
    return own ? *own
               : conclusionOf(*sweeper_.plan(), all,
                              hasFacts ? frame()->facts->training.separable : Answer::Undecided);
}

void SweepView::paintWords(QPainter& painter, const QRectF& area) const {
    const Theme& t = theme();
    const SweepPlan& sweep = *sweeper_.plan();
    const std::size_t done = sweeper_.progress().runs.size();
    const double bottom = area.bottom() - (done < sweep.runs() && !pointed_ ? t.px(23) : 0);
    double y = area.top();
    // A paragraph that has no room is left out whole, unless it is the first.
    const auto write = [&](const QString& text, const QFont& font, const QColor& colour) {
        const QRectF room(area.left(), y, area.width(), bottom - y);
        painter.setFont(font);
        painter.setPen(colour);
        const double height = painter.boundingRect(room, Qt::TextWordWrap, text).height();
        if (!text.isEmpty() && (height <= room.height() || y == area.top())) {
            painter.drawText(room, Qt::TextWordWrap, text);
            y += height + t.px(4);
        }
    };
    if (pointed_) {
        const QString numbers = readout();
        write(numbers.section('\n', 0, 0), t.font(Type::Title), t.ink);
        write(numbers.section('\n', 1), t.font(Type::Caption), t.ink);
        write(keys_->hasFocus() || !hasHints() ? "" : tr("Click to open its first run."),
              t.font(Type::Caption), t.accent);
        return;
    }
    const SweepConclusion said = conclusion();
    write(qt(said.headline), t.font(Type::Title), t.ink);
    write(qt(sentences(
              {said.best ? finalTestText(sweeper_.summaries()[*said.best]) : "", said.detail})),
          t.font(Type::Body), t.ink);
    const QString legend = topic_ == SweepTopic::Map ? keyOfMap(sweeper_.summaries())
                           : sweep.seeds > 1 && topic_ != SweepTopic::Success
                               ? tr("The band holds the middle half of the seeds.")
                               : "";
    const bool someFailed =
        topic_ == SweepTopic::Time &&
        std::ranges::any_of(sweeper_.summaries(), [](const VariantSummary& one) {
            return one.reached > 0 && one.reached < one.runs;
        });
    write(sentences({(topic_ == SweepTopic::Sizes || topic_ == SweepTopic::Rows) &&
                             !sweep.setup.examples->heldOut.empty()
                         ? tr("Each network is trained until it stops.")
                         : tr("The goal: %1.").arg(qt(frame()->race->goal)),
                     legend, someFailed ? tr("At a hollow point, some never got there.") : ""}),
          t.font(Type::Caption), t.quiet);

    if (done < sweep.runs()) {
        const QRectF track(area.left(), area.bottom() - t.px(5), area.width(), t.px(4));
        painter.fillRect(track, t.border);
        painter.fillRect(QRectF(track.topLeft(), QSizeF(track.width() * static_cast<double>(done) /
                                                            static_cast<double>(sweep.runs()),
                                                        track.height())),
                         t.accent);
        drawText(painter, track.topLeft() - QPointF(0, 2), Qt::AlignLeft | Qt::AlignBottom,
                 qt(sweeper_.isRunning()
                        ? trn("%1 of %n run", "%1 of %n runs", sweep.runs(), done)
                        : trn("Cancelled after %1 of %n run", "Cancelled after %1 of %n runs",
                              sweep.runs(), done)),
                 {t.font(Type::Caption), t.quiet});
    }
}

void SweepView::paintBody(QPainter& painter) {
    if (frame() == nullptr || !frame()->race || !sweeper_.plan()) {
        return;
    }
    const double words = std::min<double>(theme().px(290), body().width() * 0.32);
    places_ = paintSweep(painter, {topic_, *sweeper_.plan(), sweeper_.summaries(), *frame()->race,
                                   body().adjusted(0, theme().px(6), -words - theme().px(22), 0),
                                   conclusion().best, pointed_});
    paintWords(painter, body().adjusted(body().width() - words, theme().px(4), 0, 0));
}

void SweepView::mouseMoveEvent(QMouseEvent* event) {
    const auto place = std::ranges::find_if(
        places_, [&](const QRectF& one) { return one.contains(event->position()); });
    const auto pointed =
        place == places_.end() ? std::nullopt : std::optional<std::size_t>(place - places_.begin());
    setCursor(pointed ? Qt::PointingHandCursor : Qt::ArrowCursor);
    if (std::exchange(pointed_, pointed) != pointed) {
        update();
    }
}

void SweepView::mousePressEvent(QMouseEvent* event) {
    mouseMoveEvent(event);
    if (event->button() == Qt::LeftButton) {
        openPointed();
    }
}

void SweepView::leaveEvent(QEvent* /*event*/) {
    pointed_.reset();
    update();
}

} // namespace neuronlab
