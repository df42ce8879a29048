#include "ui/comparing/compare_page.h"

#include "core/analysis/comparison/suggested_lanes.h"
#include "ui/comparing/lanes_dialog.h"
#include "ui/pages/page_look.h"
#include "ui/pages/race_page.h"
#include "ui/session/session.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"
#include "ui/widgets/button.h"
#include "ui/widgets/label.h"

#include <QBoxLayout>

namespace neuronlab {

ComparePage::ComparePage(Session& session)
    : session_(session),
      finder_(new Button(
          tr("Find a rate"),
          tr("Makes one short run with a rising rate, and suggests a rate from its loss."),
          Button::Appearance::Small)),
      edit_(new Button(tr("Edit lanes…"), tr("Changes any setting of any lane."),
                       Button::Appearance::Small)) {
    auto* column = new QVBoxLayout(this);
    auto* row = new QHBoxLayout;
    column->setContentsMargins({});
    column->addLayout(row);

    row->addWidget(new Label(tr("Vary"), Type::Strong, &Theme::ink));
    addTopics(*row);
    row->addStretch(1);

    finder_->setCheckable(true);
    row->addWidget(finder_);
    row->addWidget(edit_);

    followTheme(this, [column, row] {
        column->setSpacing(theme().px(6));
        row->setSpacing(theme().px(5));
        row->setContentsMargins(theme().px(4), 0, 0, 0);
    });
    connect(edit_, &Button::clicked, this, &ComparePage::editLanes);
    connect(finder_, &Button::toggled, this, &ComparePage::follow);
    connect(&session, &Session::presented, this, &ComparePage::follow);
    connect(&session, &Session::racingChanged, this, &ComparePage::addRace);
    addRace();
}

void ComparePage::addRace() {
    if (race_ == nullptr && session_.isRacing()) {
        race_ = new RacePage(session_);
        static_cast<QBoxLayout*>(layout())->addWidget(race_, 1);
    }
}

/// With the long names of other settings, three views are too many for large type. Lanes with
/// starts of their own have no paths.
std::vector<ViewKind> ComparePage::leadingViews() const {
    const FramePtr& frame = session_.frame();
    const RaceFrame* race = frame != nullptr && frame->race ? &*frame->race : nullptr;
    const Look look = lookOf(*this);
    if (finder_->isChecked() && !finder_->isHidden()) {
        return {ViewKind::Race, ViewKind::RateFinder};
    }
    if (race != nullptr && race->onlyRatesDiffer &&
        (look.sweepTopic != Look{}.sweepTopic || look.sweepSeeds != Look{}.sweepSeeds)) {
        return {ViewKind::Race, ViewKind::Sweep};
    }
    if (session_.comparison().topic == Topic::Rates) {
        return usualViews(true);
    }
    return {ViewKind::Race,
            race != nullptr && !race->hasOneStart ? ViewKind::Lanes : ViewKind::Weights};
}

void ComparePage::bringForward(const std::vector<ViewKind>& viewKinds) {
    finder_->setChecked(std::ranges::count(viewKinds, ViewKind::RateFinder) > 0);
}

void ComparePage::addTopics(QBoxLayout& row) {
    for (const Topic topic : everyValue<Topic>) {
        const TopicDefinition& definition = definitionOf(topic);
        auto* chip = new Button(qt(definition.label.translated()), qt(definition.idea.translated()),
                                Button::Appearance::Chip);
        chip->setCheckable(true);
        connect(chip, &Button::clicked, this, [this, topic] {
            session_.act(Compare{{topic}});
            follow();
        });
        row.addWidget(chip);
        topics_.push_back(chip);
    }
}

void ComparePage::editLanes() {
    const FramePtr frame = session_.frame();
    if (frame == nullptr || !frame->race) {
        return;
    }
    session_.setPlaying(false);
    auto* dialog = new LanesDialog(*frame->race, window());
    dialog->setAttribute(Qt::WA_DeleteOnClose);
    connect(dialog, &QDialog::accepted, this, [this, dialog, topic = frame->race->topic] {
        session_.act(Compare{{topic, dialog->lanes()}});
    });
    dialog->open();
}

void ComparePage::follow() {
    const FramePtr& frame = session_.frame();
    if (frame == nullptr || !frame->race || race_ == nullptr) {
        course_.reset();
        return;
    }
    const RaceFrame& race = *frame->race;
    const bool isNew = std::exchange(course_, race.course) != race.course;
    for (const Topic topic : everyValue<Topic>) {
        Button& chip = *topics_[static_cast<std::size_t>(topic)];
        chip.setChecked(race.onlyRatesDiffer ? topic == Topic::Rates
                                             : race.isSuggested && topic == race.topic);
        if (isNew) {
            const std::optional<std::string> whyNot = whyNotCompare(topic, course_->setup);
            chip.setEnabled(!whyNot);
            chip.setToolTip(tip(qt(whyNot.value_or(definitionOf(topic).idea.translated()))));
        }
    }
    const bool descends = frame->state.settings.rule == Rule::Gradient;
    finder_->setVisible(descends);
    race_->showBelow(descends && finder_->isChecked() ? ViewKind::RateFinder
                     : race.onlyRatesDiffer           ? std::optional(ViewKind::Sweep)
                                                      : std::nullopt);
}

} // namespace neuronlab
