#include "ui/window/transport_bar.h"

#include "core/analysis/frames/hidden_answers.h"
#include "core/base/decimal.h"
#include "ui/comparing/rates_field.h"
#include "ui/status/run_words.h"
#include "ui/style/text.h"
#include "ui/widgets/button.h"
#include "ui/widgets/control_marks.h"
#include "ui/widgets/label.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/slider.h"
#include "ui/window/actions.h"

#include <QBoxLayout>
#include <QPainter>

#include <cmath>
#include <utility>

namespace neuronlab {
namespace {

constexpr std::int64_t mostTimelinePlaces = 1'000'000;
constexpr int ratePlaces = 100;

// The rate slider runs from 0 to 1 as a cube, which gives the small rates room: 0.1 is mid-way.
double rateAt(int place) {
    const double rate = std::pow(static_cast<double>(place) / ratePlaces, 3);
    return place == 0 ? 0 : roundedToPlace(rate, leadingPlace(rate) - 1);
}

int placeOf(double rate) {
    return qRound(std::cbrt(std::min(rate, 1.0)) * ratePlaces);
}

/// Steps for each place on the timeline's slider, which counts in ints.
std::int64_t stepsPerPlace(const Session& session) {
    return session.furthestStep() / mostTimelinePlaces + 1;
}

/// A race of rates has a list of them. Any other has the one rate, unless its lanes name their own.
enum class RateField { None, One, List };

RateField rateFieldFor(const Session& session) {
    if (!session.isRacing()) {
        return RateField::One;
    }
    const FramePtr& frame = session.frame();
    if (frame == nullptr || !frame->race || frame->race->onlyRatesDiffer) {
        return RateField::List;
    }
    const auto namesRate = [](const Changes& lane) { return valueIn(lane, "rate") != nullptr; };
    const std::vector<Changes>& lanes = session.comparison().lanes;
    return !lanes.empty() && std::ranges::all_of(lanes, namesRate) ? RateField::None
                                                                   : RateField::One;
}

QWidget* columnOf(std::initializer_list<QWidget*> parts, int spacing = 1) {
    auto* all = new QWidget;
    auto* column = new QVBoxLayout(all);
    column->setContentsMargins({});
    column->setSpacing(spacing);
    column->addStretch(1);
    for (QWidget* part : parts) {
        column->addWidget(part);
    }
    column->addStretch(1);
    return all;
}

} // namespace

TransportBar::TransportBar(Session& session, const Actions& actions)
    : session_(session), place_(new Label), timeline_(new Slider(0)), speedText_(new Label),
      speed_(new Slider(Playback::fullSpeed)), rateName_(new Label(tr("Learning rate"))),
      rate_(new Slider(ratePlaces)), rateField_(new NumberField),
      score_(new Label({}, Type::Large, &Theme::ink, Qt::AlignRight)),
      detail_(new Label({}, Type::Caption, &Theme::quiet, Qt::AlignRight)),
      baseline_(new Label({}, Type::Caption, &Theme::quiet, Qt::AlignRight)) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setNameAndTip(timeline_, tr("Timeline"),
                  tr("Drag to any step so far. Going back loses nothing."));
    setNameAndTip(speed_, tr("Speed"), tr("From one phase a second to as fast as it goes."));
    setNameAndTip(rate_, tr("Learning rate slider"),
                  tr("How far each update moves the weights, from 0 to 1."));
    setNameAndTip(rateField_, tr("Learning rate"), tr("Type any rate of 0 or more."));
    rateField_->setRules({.allowed = {0, std::numeric_limits<double>::max()}});
    score_->setObjectName("score");
    place_->setObjectName("place");

    auto* row = new QHBoxLayout(this);
    addButtons(*row, actions);
    const auto add = [&](QWidget* part, std::function<bool()> isWanted, int stretch = 0) {
        row->addWidget(part, stretch);
        parts_.emplace_back(part, std::move(isWanted));
    };
    const auto trains = [&session] { return session.controls().train(); };
    const auto hasField = [&session](RateField field) {
        return [&session, field] {
            return session.allows(Control::LearningRate) && rateFieldFor(session) == field;
        };
    };
    auto* rates = new RatesField(session);
    markAs(rateField_, Control::LearningRate);
    markAs(rates, Control::LearningRate);
    add(columnOf({place_, timeline_}), trains, 1);
    add(new QWidget, std::not_fn(trains), 1);
    add(columnOf({speedText_, speed_}), [&session] { return session.allows(Control::Play); });
    add(columnOf({rateName_, rate_}), hasField(RateField::One));
    add(rateField_, hasField(RateField::One));
    QWidget* scores = columnOf({score_, detail_, baseline_}, 0);
    scores->setToolTip(tip(
        tr("The score on the training rows, and below it on rows that were never trained on. The "
           "baseline is the score of always answering the commonest class, or the mean. RMSE is "
           "the typical error, in the data's own units, and an R² of 1 is a perfect fit.")));
    add(scores, [&session] { return !session.isRacing(); });
    add(new Label(tr("Rates")), hasField(RateField::List));
    add(rates, hasField(RateField::List));
    connect(&session, &Session::racingChanged, this, &TransportBar::showMode);
    connect(&session, &Session::controlsChanged, this, &TransportBar::showMode);
    showMode();

    followTheme(this, [this, row] {
        const Theme& t = theme();
        setFixedHeight(t.px(60));
        row->setContentsMargins(t.px(14), 1, t.px(18), 0);
        row->setSpacing(t.px(13));

        speed_->setFixedWidth(t.px(140));
        rateField_->setFixedWidth(t.px(66));
        rateName_->setMinimumWidth(t.px(94));
        score_->setFixedWidth(t.px(196));
        if (session_.frame() != nullptr) {
            showScore(*session_.frame());
        }
    });
    connectSliders();
    connect(&session, &Session::presented, this, [this](const FramePtr& frame) { present(frame); });
    connect(&session.playback(), &Playback::changed, this, &TransportBar::showSpeed);
    showSpeed();
}

void TransportBar::addButtons(QBoxLayout& row, const Actions& actions) {
    const auto group = [&](int spacing, std::initializer_list<Button*> buttons) {
        auto* together = new QHBoxLayout;
        together->setSpacing(spacing);
        for (Button* button : buttons) {
            together->addWidget(button);
        }
        row.addLayout(together);
    };
    auto* play = new Button(*actions.play, tr("Play"), Button::Appearance::Play);
    connect(play, &Button::toggled, this,
            [play](bool playing) { play->setText(playing ? tr("Pause") : tr("Play")); });
    auto* restart = new Button(*actions.restart, tr("Restart"));
    auto* back = new Button(*actions.back, tr("Back"));
    auto* step = new Button(*actions.step, tr("Step"), Button::Appearance::Outline);
    auto* phase = new Button(*actions.phase, tr("Phase"));
    auto* epoch = new Button(*actions.epoch, tr("Epoch"));
    auto* mistake = new Button(*actions.mistake, tr("Next mistake"));
    group(0, {restart, back});
    group(8, {step, play});
    group(0, {phase, epoch, mistake});
    markAs(step, Control::Step);
    markAs(play, Control::Play);

    const auto steps = [this] { return session_.allows(Control::Step); };
    const auto stepsAlone = [this, steps] { return steps() && !session_.isRacing(); };
    parts_ = {{restart, [this] { return session_.controls().train(); }},
              {back, steps},
              {step, steps},
              {play, [this] { return session_.allows(Control::Play); }},
              {phase, stepsAlone},
              {epoch, steps},
              {mistake, stepsAlone}};
}

void TransportBar::connectSliders() {
    connect(timeline_, &Slider::moved, this, [this](int place, bool continues) {
        session_.seek(std::min(place * stepsPerPlace(session_), session_.furthestStep()),
                      gestureThat(continues));
    });
    connect(timeline_, &Slider::sliderPressed, this, [this] { session_.setPlaying(false); });
    connect(speed_, &Slider::moved, &session_, &Session::setSpeed);
    const auto setRate = [this](double rate, bool continues) {
        session_.edit(Rate{rate}, tr("Change the rate"), gestureThat(continues));
    };
    connect(rate_, &Slider::moved, this,
            [setRate](int place, bool continues) { setRate(rateAt(place), continues); });
    connect(rateField_, &NumberField::edited, this, setRate);
}

void TransportBar::present(const FramePtr& frame) {
    const std::int64_t step = frame->cursor().step;
    place_->setText(placeText(*frame));
    const std::int64_t each = stepsPerPlace(session_);
    timeline_->display(static_cast<int>((step + each - 1) / each),
                       static_cast<int>((session_.furthestStep() + each - 1) / each));
    showRate(frame);
    showScore(*frame);
    if (frame->race) {
        showMode();
    }
}

void TransportBar::showRate(const FramePtr& frame) {
    const State& state = frame->state;
    const double rate = (frame->race ? frame->race->lanes.front().state : state).settings.rate;
    rate_->display(placeOf(rate), ratePlaces);
    rateField_->setValue(rate);

    const ShownRate old = std::exchange(shownRate_, {frame->examples->data, state.settings.rate,
                                                     state.choices, state.network.layers});
    const bool isDefault = !state.choices.rate && !old.choices.rate &&
                           old.data.lock() == frame->examples->data && !frame->race;
    const bool moved = isDefault && old.rate != state.settings.rate;
    if (moved || !isDefault || old.choices != state.choices || old.layers != state.network.layers) {
        rateName_->setText(moved ? tr("Rate (was %1)").arg(shownNumber(old.rate))
                                 : tr("Learning rate"));
        rateName_->setToolTip(
            moved ? tip(tr(
                        "Nobody chose a rate, and the default follows the model and its settings."))
                  : QString());
        rateName_->setColour(moved ? &Theme::accent : &Theme::quiet);
    }
}

void TransportBar::showScore(const Frame& frame) {
    const ScoreLines lines = awaitsAnswer(frame, session_.viewRequest())
                                 ? ScoreLines{}
                                 : scoreLines(frame, session_.controls());
    const bool counts = frame.examples->classifies() && !lines.leadsWithTest;
    const bool hasDiverged = frame.state.stop && frame.state.stop->reason == Reason::Diverged;
    score_->setText(lines.lead);
    const Type type = counts ? Type::Large : lines.leadsWithTest ? Type::Strong : Type::Title;
    score_->setType(type);
    score_->setColour(counts && frame.training.wrong == 0 && !hasDiverged ? &Theme::success
                                                                          : &Theme::ink);
    detail_->setColour(lines.detailIsFinalTest ? &Theme::accent : &Theme::quiet);
    for (const auto& [label, text] :
         {std::pair{detail_, lines.detail}, {baseline_, lines.baseline}}) {
        label->setText(text);
        label->setVisible(!text.isEmpty());
    }
    // It only grows, so that the bar holds still during a run.
    const QFontMetrics caption(theme().font(Type::Caption));
    const int wanted = std::max({QFontMetrics(theme().font(type)).horizontalAdvance(lines.lead),
                                 caption.horizontalAdvance(lines.detail),
                                 caption.horizontalAdvance(lines.baseline)});
    if (wanted >= score_->maximumWidth()) {
        score_->setFixedWidth(std::min(wanted + theme().px(12), theme().px(280)));
    }
}

void TransportBar::showMode() {
    for (const auto& [part, isWanted] : parts_) {
        part->setVisible(isWanted());
    }
}

void TransportBar::showSpeed() {
    speedText_->setText(session_.playback().speedText());
    speed_->display(session_.playback().speed(), Playback::fullSpeed);
}

void TransportBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().card);
    painter.fillRect(0, 0, width(), 1, theme().border);
}

} // namespace neuronlab
