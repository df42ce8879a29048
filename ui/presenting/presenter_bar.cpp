#include "ui/presenting/presenter_bar.h"

#include "core/analysis/frames/hidden_answers.h"
#include "ui/pages/view_factory.h"
#include "ui/presenting/presenter.h"
#include "ui/status/run_words.h"
#include "ui/style/text.h"
#include "ui/widgets/button.h"
#include "ui/widgets/label.h"
#include "ui/widgets/number_field.h"

#include <QAction>
#include <QBoxLayout>
#include <QMenu>

namespace neuronlab {
namespace {

void popUpOver(QMenu& menu, const QWidget& button) {
    const QSize size = menu.sizeHint();
    menu.popup(button.mapToGlobal(QPoint(button.width() - size.width(), -size.height())));
}

} // namespace

PresenterBar::PresenterBar(Session& session, ViewHost& host, Presenter& presenter,
                           const Actions& actions)
    : session_(session), presenter_(presenter), title_(new Label({}, Type::Strong, &Theme::ink)),
      status_(new Label({}, Type::Strong, &Theme::ink, Qt::AlignRight)),
      scores_(new Label({}, Type::Strong, &Theme::ink, Qt::AlignRight)),
      rateName_(new Label(tr("Rate"))), rate_(new NumberField) {
    constexpr Button::Appearance small = Button::Appearance::Small;
    title_->setObjectName("scene");
    status_->setObjectName("status");
    scores_->setObjectName("scores");
    setNameAndTip(rate_, tr("Learning rate"), tr("Type any rate of 0 or more."));
    rate_->setRules({.allowed = {0, std::numeric_limits<double>::max()}});
    connect(rate_, &NumberField::edited, this, [&host](double rate, bool continues) {
        host.edit(Rate{rate}, tr("Change the rate"), gestureThat(continues));
    });
    auto* play = new Button(*actions.play, tr("Pause"), small);
    auto* views = new Button(*actions.chooseViews, tr("Views"), small);
    auto* menu = new QMenu(this);
    connect(actions.chooseViews, &QAction::triggered, this, [this, menu, views] {
        fillViews(*menu);
        popUpOver(*menu, *views);
    });
    auto* pointer = new Button(tr("Pen"), tr("The pen, the spotlight and the zoom."), small);
    auto* tools = new QMenu(this);
    tools->addActions(actions.pointer);
    connect(pointer, &Button::clicked, this, [tools, pointer] { popUpOver(*tools, *pointer); });
    const auto namePlay = [play](bool playing) {
        play->setText(playing ? tr("Pause") : tr("Play"));
    };
    connect(play, &Button::toggled, this, namePlay);
    namePlay(false);
    pagers_ = {new Button(*actions.previousPage, "‹", small),
               new Button(*actions.nextPage, "›", small)};
    pagers_[0]->setAccessibleName(tr("Previous scene"));
    pagers_[1]->setAccessibleName(tr("Next scene"));

    auto* column = new QVBoxLayout(this);
    auto* row = new QHBoxLayout;
    column->addWidget(scores_);
    column->addLayout(row);
    std::ranges::for_each(pagers_, [row](QWidget* pager) { row->addWidget(pager); });
    row->addWidget(title_, 1);
    row->addWidget(status_);
    row->addSpacing(16);
    row->addWidget(rateName_);
    row->addWidget(rate_);
    buttons_ = {new Button(*actions.restart, tr("Restart"), small), play, views, pointer,
                new Button(*actions.leave, tr("Leave"), small)};
    std::ranges::for_each(buttons_, [row](QWidget* button) { row->addWidget(button); });
    followTheme(this, [this, column, row, play] {
        const Theme& t = theme();
        column->setContentsMargins(t.px(8), 0, t.px(6), t.px(3));
        column->setSpacing(0);
        row->setSpacing(t.px(4));
        rate_->setFixedSize(t.px(52), t.px(23));
        status_->setMinimumWidth(0);
        hasTwoLines_ = false;
        const QFontMetrics caption(t.font(Type::Caption));
        play->setFixedWidth(std::max(caption.horizontalAdvance(tr("Play")),
                                     caption.horizontalAdvance(tr("Pause"))) +
                            t.px(14));
    });
    connect(&presenter, &Presenter::turned, this, [this] { hasTwoLines_ = false; });
    connect(&session, &Session::presented, this, &PresenterBar::refresh);
    connect(&presenter, &Presenter::changed, this, &PresenterBar::refresh);
}

QStringList PresenterBar::scoresOf(const Frame& frame) const {
    const ViewRequest& viewRequest = session_.viewRequest();
    if (frame.race || viewRequest.hidesTargets || awaitsAnswer(frame, viewRequest) ||
        presenter_.viewKinds().empty()) {
        return {};
    }
    QStringList scores{trainingText(frame)};
    const bool tests = frame.heldOut.rows > 0;
    if (tests) {
        scores << testText(frame, session_.controls());
    }
    if (const QString baseline =
            baselineText(tests ? testOf(frame, session_.controls()) : frame.onTraining, frame);
        !baseline.isEmpty()) {
        scores.back() = tr("%1 (baseline %2)").arg(scores.back(), baseline);
    }
    return scores;
}

/// What the controls leave, and the start of the title.
int PresenterBar::roomForStatus() const {
    constexpr int forTheRest = 200; // The title's start, the pagers and the margins.
    int room = window()->width() - theme().px(forTheRest);
    room -= rate_->isHidden() ? 0 : rateName_->sizeHint().width() + rate_->width();
    for (const QWidget* button : buttons_) {
        room -= button->sizeHint().width() + theme().px(4);
    }
    return room;
}

void PresenterBar::refresh() {
    if (!presenter_.isOn() || session_.frame() == nullptr) {
        return;
    }
    const Frame& frame = *session_.frame();
    const QStringList& titles = presenter_.titles();
    const bool pages = titles.size() > 1;
    std::ranges::for_each(pagers_, [pages](QWidget* pager) { pager->setVisible(pages); });
    const bool learns = !session_.viewRequest().answersOnly;
    rate_->setValue(frame.state.settings.rate);
    rate_->setVisible(!frame.race && learns);
    rateName_->setVisible(!rate_->isHidden());
    title_->setText(pages ? (presenter_.number() + "  " + titles[presenter_.place()]).trimmed()
                    : presenter_.page() != nullptr ? titles.front()
                                                   : qt(frame.examples->data->table->title));

    const QFontMetrics metrics(theme().font(Type::Strong));
    const QStringList scores = scoresOf(frame);
    QStringList status = learns ? QStringList{placeText(frame)} : QStringList{};
    // The frame may still be that of the scene before.
    const bool isSure = session_.isAnswered() || session_.isPlaying();
    const bool isLong = scores.size() > 1 || metrics.horizontalAdvance(
                                                 (status + scores).join("  ·  ")) > roomForStatus();
    hasTwoLines_ |= isLong && isSure;
    scores_->setVisible((hasTwoLines_ || isLong) && !scores.isEmpty());
    scores_->setText(scores.join("  ·  "));
    if (scores_->isHidden()) {
        status << scores;
    }
    status_->setText(status.join("  ·  "));
    // The title gives way, in steps, so that a number that changes does not move the layout.
    const int stride = theme().px(24);
    const int wanted = metrics.horizontalAdvance(status_->text());
    status_->setMinimumWidth(std::min((wanted / stride + 1) * stride, theme().px(400)));
}

void PresenterBar::fillViews(QMenu& menu) {
    menu.clear();
    const std::vector<ViewKind>& chosen = presenter_.viewKinds();
    for (std::size_t i = 0; session_.frame() != nullptr && i < namesOf(ViewKind{}).size(); ++i) {
        const auto viewKind = static_cast<ViewKind>(i);
        if (viewKind == ViewKind::Network || !suits(viewKind, *session_.frame())) {
            continue;
        }
        const bool isModel = viewKind == ViewKind::Neuron;
        QAction* action = menu.addAction(
            wordsAbout(isModel && suits(ViewKind::Network, *session_.frame()) ? ViewKind::Network
                                                                              : viewKind)
                .name,
            this, [this, viewKind] { presenter_.toggle(viewKind); });
        action->setCheckable(true);
        action->setChecked(std::ranges::count(chosen, viewKind) > 0);
    }
}

} // namespace neuronlab
