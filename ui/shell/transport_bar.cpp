#include "ui/shell/transport_bar.h"

#include "core/base/decimal.h"
#include "ui/shell/actions.h"
#include "ui/shell/rates_field.h"
#include "ui/widgets/button.h"
#include "ui/widgets/label.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/slider.h"
#include "ui/widgets/text.h"

#include <QBoxLayout>
#include <QPainter>

#include <cmath>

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

void addColumn(QBoxLayout& row, QWidget* above, QWidget* below, int stretch) {
    auto* column = new QVBoxLayout;
    column->setSpacing(1);
    column->addStretch(1);
    column->addWidget(above);
    column->addWidget(below);
    column->addStretch(1);
    row.addLayout(column, stretch);
}

} // namespace

TransportBar::TransportBar(Session& session, const Actions& actions)
    : session_(session), place_(new Label), timeline_(new Slider(0)), speedText_(new Label),
      speed_(new Slider(Playback::fullSpeed)), rate_(new Slider(ratePlaces)),
      rateField_(new NumberField), score_(new Label({}, Type::Large, &Theme::ink, Qt::AlignRight)),
      detail_(new Label({}, Type::Caption, &Theme::quiet, Qt::AlignRight)) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    describe(timeline_, tr("Timeline"), tr("Drag to any step so far. Going back loses nothing."));
    describe(speed_, tr("Speed"), tr("From one phase a second to as fast as it goes."));
    describe(rate_, tr("Learning rate slider"),
             tr("How far each update moves the weights, from 0 to 1."));
    describe(rateField_, tr("Learning rate"), tr("Type any rate of 0 or more."));
    rateField_->setRules({.allowed = {0, std::numeric_limits<double>::max()}});
    score_->setObjectName("score");
    place_->setObjectName("place");

    auto* row = new QHBoxLayout(this);
    addButtons(*row, actions);
    addColumn(*row, place_, timeline_, 1);
    addColumn(*row, speedText_, speed_, 0);
    auto* forRun = new QWidget;
    auto* runRow = new QHBoxLayout(forRun);
    runRow->setContentsMargins({});
    addColumn(*runRow, new Label(tr("Learning rate")), rate_, 0);
    runRow->addWidget(rateField_);
    addColumn(*runRow, score_, detail_, 0);
    row->addWidget(forRun);
    runOnly_.push_back(forRun);
    raceOnly_ = {new Label(tr("Rates")), new RatesField(session)};
    std::ranges::for_each(raceOnly_, [row](QWidget* part) { row->addWidget(part); });
    connect(&session, &Session::racingChanged, this, &TransportBar::showMode);
    showMode();
    followTheme(this, [this, row, runRow] {
        const Theme& t = theme();
        setFixedHeight(t.px(60));
        row->setContentsMargins(t.px(14), 1, t.px(18), 0);
        row->setSpacing(t.px(14));
        runRow->setSpacing(t.px(12));
        speed_->setFixedWidth(t.px(128));
        rateField_->setFixedWidth(t.px(66));
        score_->setFixedWidth(t.px(170));
    });
    connectSliders();
    connect(&session, &Session::presented, this,
            [this](const FramePtr& frame) { present(*frame); });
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
    auto* play = new Button(*actions.play, tr("Play"), Button::Look::Play);
    connect(play, &Button::toggled, this,
            [play](bool playing) { play->setText(playing ? tr("Pause") : tr("Play")); });
    group(0, {new Button(*actions.restart, tr("Restart")), new Button(*actions.back, tr("Back"))});
    group(8, {new Button(*actions.step, tr("Step"), Button::Look::Outline), play});
    auto* phase = new Button(*actions.phase, tr("Phase"));
    auto* mistake = new Button(*actions.mistake, tr("Next mistake"));
    group(0, {phase, new Button(*actions.epoch, tr("Epoch")), mistake});
    runOnly_ = {phase, mistake};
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

void TransportBar::present(const Frame& frame) {
    const State& state = frame.state;
    const std::int64_t step = frame.cursor().step;
    // The epoch that the next step belongs to; once there is none, or in a race, the last step's.
    const bool betweenEpochs = state.position == 0 && !frame.next && step > 0;
    const std::int64_t epoch =
        frame.race ? (step + frame.race->stepsPerEpoch - 1) / frame.race->stepsPerEpoch
                   : state.epoch + (betweenEpochs ? 0 : 1);
    place_->setText(tr("Epoch %1, step %2").arg(shownCount(epoch), shownCount(step)));
    const std::int64_t each = stepsPerPlace(session_);
    timeline_->display(static_cast<int>((step + each - 1) / each),
                       static_cast<int>((session_.furthestStep() + each - 1) / each));
    rate_->display(placeOf(state.settings.rate), ratePlaces);
    rateField_->setValue(state.settings.rate);
    showScore(frame);
}

void TransportBar::showScore(const Frame& frame) {
    const auto right = [](const Score& score) {
        constexpr std::int64_t countable = 10000;
        const std::int64_t count = score.rows - score.wrong;
        // Rounded down, so that 100% means every row.
        return score.rows < countable
                   ? tr("%1 of %2 right").arg(count).arg(score.rows)
                   : tr("%1% right")
                         .arg(shownNumber(std::floor(1e4 * static_cast<double>(count) /
                                                     static_cast<double>(score.rows)) /
                                          100));
    };
    const auto loss = [](const Score& score) {
        return tr("loss %1").arg(shownNumber(score.loss, 3));
    };
    const bool classifies = frame.examples->classifies();
    score_->setText(classifies ? right(frame.training) : loss(frame.training));
    score_->setColour(classifies && frame.training.wrong == 0 ? &Theme::success : &Theme::ink);

    QString detail;
    if (frame.state.pocket) {
        const auto isWrong = [](const RowResult& row) { return row.wrong && !row.heldOut; };
        const Score now{frame.training.rows, std::ranges::count_if(frame.rows, isWrong)};
        detail = tr("pocket; now %1").arg(right(now));
    } else if (frame.heldOut.rows > 0) {
        detail = tr("held out: %1").arg(classifies ? right(frame.heldOut) : loss(frame.heldOut));
    } else if (classifies && frame.state.settings.rule == Rule::Gradient) {
        detail = loss(frame.training);
    }
    detail_->setText(detail);
    detail_->setVisible(!detail.isEmpty());
}

void TransportBar::showMode() {
    std::ranges::for_each(runOnly_,
                          [this](QWidget* part) { part->setVisible(!session_.isRacing()); });
    std::ranges::for_each(raceOnly_,
                          [this](QWidget* part) { part->setVisible(session_.isRacing()); });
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
