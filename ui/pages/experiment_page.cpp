#include "ui/pages/experiment_page.h"

#include "core/model/forward.h"
#include "core/teaching/lab/look.h"
#include "ui/pages/view_factory.h"
#include "ui/style/text.h"
#include "ui/style/theme.h"
#include "ui/views/view.h"
#include "ui/widgets/button.h"
#include "ui/widgets/choice_box.h"

#include <QGridLayout>

#include <ranges>

namespace neuronlab {
namespace {

constexpr std::size_t neuronEntry = 1; // In the first place.
constexpr std::size_t answersPlace = 1;
constexpr std::size_t arithmeticPlace = 3;

} // namespace

ExperimentPage::ExperimentPage(Session& session) : session_(session), grid_(new QGridLayout(this)) {
    grid_->setContentsMargins({});
    grid_->setRowStretch(0, 63);
    grid_->setRowStretch(1, 37);
    grid_->setColumnStretch(0, 25);
    grid_->setColumnStretch(1, 37);
    grid_->setColumnStretch(2, 38);
    followTheme(this, [this] { grid_->setSpacing(theme().gap()); });
    // Before the views connect, so that none is given a frame that it does not suit.
    connect(&session, &Session::presented, this, [this](const FramePtr& frame) { follow(*frame); });
    connect(&session, &Session::followed, this, &ExperimentPage::followWeight);
    addPlaces();

    shownFor_ = ownFrame_ = session.frame();
    showViews();
}

void ExperimentPage::addPlaces() {
    const auto entries = [this](ViewPlace place) {
        std::vector<Entry> made;
        for (const ViewKind viewKind : everyValue<ViewKind>) {
            if (definitionOf(viewKind).place == place) {
                made.push_back({viewKind, makeView(viewKind, session_)});
            }
        }
        return made;
    };
    places_ = {{0, 0, 2, entries(ViewPlace::Model)},
               {0, 2, 1, entries(ViewPlace::Answers)},
               {1, 0, 1, entries(ViewPlace::Rows)},
               {1, 1, 1, entries(ViewPlace::Arithmetic), Chooser::Buttons},
               {1, 2, 1, entries(ViewPlace::Error), Chooser::List}};
}

void ExperimentPage::addList(Place& place, Entry& entry) {
    entry.list = new ChoiceBox;
    entry.list->setBare(true);
    setNameAndTip(entry.list, tr("What is plotted"), tr("Other things to follow over the epochs."));
    connect(entry.list, &QComboBox::activated, this,
            [this, &place, list = entry.list] { choose(place, list->currentData().toUInt()); });
    entry.view->addTab(entry.list);
}

void ExperimentPage::addButtons(Place& place, Entry& entry) {
    const bool hasTabs = place.chooser == Chooser::Tabs;
    if (place.chooser == Chooser::List) {
        addList(place, entry);
    }
    for (std::size_t other = 0; entry.list == nullptr && other < place.entries.size(); ++other) {
        const Entry& target = place.entries[other];
        const auto [name, idea] = wordsAbout(target.viewKind);
        auto* tab = new Button(name, idea,
                               !hasTabs            ? Button::Appearance::Small
                               : &target == &entry ? Button::Appearance::OpenTab
                                                   : Button::Appearance::Tab);
        connect(tab, &Button::clicked, this, [this, &place, other] { choose(place, other); });
        hasTabs ? entry.view->addTab(tab) : entry.view->addTool(tab);
        entry.tabs.push_back(tab);
    }

    entry.enlarge =
        new Button(tr("Enlarge"), tr("Lets this view fill the page, or brings the others back."),
                   Button::Appearance::Expand);
    entry.enlarge->setCheckable(true);
    connect(entry.enlarge, &Button::clicked, this, [this, &place](bool on) {
        enlarged_ = on ? &place : nullptr;
        showViews();
    });
    entry.view->addTool(entry.enlarge);
}

std::vector<ViewKind> ExperimentPage::leadingViews() const {
    if (enlarged_ != nullptr) {
        return {enlarged_->shown};
    }
    constexpr std::size_t mostViews = 3;
    std::vector<ViewKind> leading = usualViews();
    const auto givesWay = [this, &leading](std::size_t rank) {
        return !isPrepared(*std::ranges::find(places_, leading[rank], &Place::shown));
    };
    constexpr std::array<std::size_t, mostViews> leastMissed{2, 0, 1};
    for (const Place& place : places_ | std::views::reverse) {
        if (!isPrepared(place) || std::ranges::count(leading, place.shown) > 0) {
            continue;
        }
        if (leading.size() < mostViews) {
            leading.push_back(place.shown);
        } else if (const auto rank = std::ranges::find_if(leastMissed, givesWay);
                   rank != leastMissed.end()) {
            leading[*rank] = place.shown;
        }
    }
    return leading;
}

/// Whether a person has picked its view, or set anything in that.
bool ExperimentPage::isPrepared(const Place& place) const {
    const auto shown = std::ranges::find(place.entries, place.shown, &Entry::viewKind);
    const auto usual =
        std::ranges::find_if(place.entries, [this](const Entry& entry) { return suits(entry); });
    Look look;
    shown->view->noteLook(look);
    const bool hasOtherAxes = place.shown == ViewKind::Boundary &&
                              session_.viewRequest().axes != defaultAxes(*session_.rows());
    return !isCovered(place) && (shown != usual || look != Look{} || hasOtherAxes);
}

void ExperimentPage::bringForward(const std::vector<ViewKind>& viewKinds) {
    enlarged_ = nullptr;
    for (Place& place : places_) {
        const auto found =
            std::ranges::find_first_of(place.entries, viewKinds, {}, &Entry::viewKind);
        const bool isModel = &place == &places_.front() &&
                             (found == place.entries.end() || found->viewKind == ViewKind::Neuron);
        place.chosen = isModel ? (session_.viewRequest().opened ? neuronEntry : 0)
                       : found != place.entries.end() ? found - place.entries.begin()
                                                      : 0;
        if (viewKinds.size() == 1 && found != place.entries.end()) {
            enlarged_ = &place;
        }
    }
    showViews();
}

std::vector<ViewKind> ExperimentPage::usualViews() const {
    const ViewKind model = places_[0].shown;
    const ViewKind arithmetic = places_[arithmeticPlace].shown;
    const Network& network = session_.experiment().setup.network;
    if (network.isOneNeuron() || arithmetic == ViewKind::Chain) {
        return {model, places_[answersPlace].shown, arithmetic};
    }
    // A few rows through a small network are an exercise, and any more a run to watch.
    constexpr std::size_t mostRowsByHand = 8;
    const std::size_t rows = session_.rows()->data->rows();
    if (arithmetic == ViewKind::Practice ||
        (network.isSmall() && rows <= mostRowsByHand && hasSlopes(network))) {
        return {model, arithmetic};
    }
    if (network.outputs() > mostOutputsAboveAView) {
        return {model, places_[answersPlace].shown};
    }
    return {model, places_[answersPlace].shown, places_[4].shown};
}

void ExperimentPage::showAll() {
    if (std::exchange(enlarged_, nullptr) == nullptr &&
        places_[arithmeticPlace].shown == ViewKind::Chain) {
        places_[arithmeticPlace].chosen = 0;
    }
    showViews();
}

void ExperimentPage::choose(Place& place, std::size_t entry) {
    place.chosen = entry;
    if (place.entries[entry].viewKind == ViewKind::Chain) {
        Place& answers = places_[answersPlace];
        answers.chosen = std::ranges::find(answers.entries, ViewKind::Slope, &Entry::viewKind) -
                         answers.entries.begin();
    }
    if (&place == &places_.front()) {
        session_.changeViewRequest([&](ViewRequest& viewRequest) {
            viewRequest.opened = entry == neuronEntry ? viewRequest.opened.value_or(NeuronId{})
                                                      : std::optional<NeuronId>();
        });
    }
    showViews();
}

/// In a network, a click on a weight opens the chain rule in place of the arithmetic.
void ExperimentPage::followWeight() {
    Place& place = places_[arithmeticPlace];
    if (isVisible() && enlarged_ == nullptr && place.shown == ViewKind::Arithmetic &&
        places_[0].shown == ViewKind::Network && shownFor_ != nullptr &&
        hasChainRule(shownFor_->state) && !session_.isPlaying()) {
        choose(place, std::ranges::find(place.entries, ViewKind::Chain, &Entry::viewKind) -
                          place.entries.begin());
    }
}

void ExperimentPage::follow(const Frame& frame) {
    const FramePtr before = std::exchange(shownFor_, session_.frame());
    const FramePtr own = session_.isBorrowed() ? nullptr : std::exchange(ownFrame_, shownFor_);
    if (before != nullptr && before->examples == frame.examples && before->opened == frame.opened &&
        before->state.network.layers == frame.state.network.layers) {
        return;
    }
    if (own != nullptr &&
        own->examples->data->table->firstTitle() != frame.examples->data->table->firstTitle()) {
        places_[answersPlace].chosen =
            0; // New data are first seen as they are, not through a hidden layer.
    }
    if (std::size_t& chosen = places_.front().chosen; !session_.isBorrowed()) {
        chosen = frame.opened ? neuronEntry : chosen == neuronEntry ? 0 : chosen;
    }
    showViews();
}

bool ExperimentPage::suits(const Entry& entry) const {
    if (entry.viewKind == ViewKind::Slope && places_[arithmeticPlace].shown != ViewKind::Chain) {
        return false; // It comes and goes with the chain.
    }
    const Setup& setup = session_.experiment().setup;
    return shownFor_ != nullptr
               ? neuronlab::suits(entry.viewKind, shownFor_->state.network, *shownFor_->examples,
                                  false)
               : neuronlab::suits(entry.viewKind, setup.network, *setup.examples, false);
}

void ExperimentPage::findShown() {
    const auto isSuited = [this](const Entry& entry) { return suits(entry); };
    for (Place& place : places_ | std::views::reverse) {
        const Entry& wanted = place.entries[place.chosen];
        place.shown =
            (suits(wanted) ? wanted : *std::ranges::find_if(place.entries, isSuited)).viewKind;
    }
}

/// Whether it takes the whole lower row.
bool ExperimentPage::isWide(const Place& place) const {
    return place.shown == ViewKind::Chain || (place.shown == ViewKind::Practice &&
                                              !session_.experiment().setup.network.isOneNeuron());
}

bool ExperimentPage::isCovered(const Place& place) const {
    return place.row == 1 && !isWide(place) && isWide(places_[arithmeticPlace]);
}

void ExperimentPage::showButtons(const Place& place, const Entry& entry) {
    const auto suits = [this](const Entry& other) { return this->suits(other); };
    const bool several = std::ranges::count_if(place.entries, suits) > 1;
    if (entry.list != nullptr) {
        entry.list->clear();
        for (uint other = 0; other < place.entries.size(); ++other) {
            if (suits(place.entries[other])) {
                entry.list->addItem(wordsAbout(place.entries[other].viewKind).name, other);
            }
        }
        entry.list->setCurrentText(wordsAbout(entry.viewKind).name);
        entry.list->setVisible(several);
    }
    for (std::size_t other = 0; other < entry.tabs.size(); ++other) {
        entry.tabs[other]->setVisible(
            several && suits(place.entries[other]) &&
            (place.chooser == Chooser::Tabs || &place.entries[other] != &entry));
    }
    if (&place == &places_[answersPlace]) {
        entry.tabs[1]->setText(shownFor_ && !shownFor_->examples->classifies() ? tr("Fit")
                                                                               : tr("Boundary"));
    }
    entry.enlarge->setChecked(&place == enlarged_);
}

void ExperimentPage::showViews() {
    findShown();
    for (Place& place : places_) {
        for (Entry& entry : place.entries) {
            grid_->removeWidget(entry.view);
            if (&place == enlarged_) {
                grid_->addWidget(entry.view, 0, 0, 2, 3);
            } else if (isWide(place)) {
                grid_->addWidget(entry.view, 1, 0, 1, 3);
            } else {
                grid_->addWidget(entry.view, place.row, place.column, 1, place.columns);
            }
            if (entry.enlarge == nullptr && entry.viewKind == place.shown) {
                addButtons(place, entry);
            }
            if (entry.enlarge != nullptr) {
                showButtons(place, entry);
            }
            entry.view->setVisible(
                entry.viewKind == place.shown &&
                (enlarged_ == nullptr ? !isCovered(place) : enlarged_ == &place));
            if (entry.view->isHidden()) { // The grid would leave no gap above its cell.
                grid_->removeWidget(entry.view);
            }
        }
    }
}

} // namespace neuronlab
