#include "ui/shell/experiment_page.h"

#include "ui/views/arithmetic_view.h"
#include "ui/views/boundary_view.h"
#include "ui/views/confusion_view.h"
#include "ui/views/error_view.h"
#include "ui/views/gallery_view.h"
#include "ui/views/hidden_view.h"
#include "ui/views/images_view.h"
#include "ui/views/network_view.h"
#include "ui/views/neuron_view.h"
#include "ui/views/pad_view.h"
#include "ui/views/proof_view.h"
#include "ui/views/rows_view.h"
#include "ui/views/weights_view.h"
#include "ui/widgets/button.h"
#include "ui/widgets/theme.h"

#include <QGridLayout>

namespace neuronlab {
namespace {

constexpr std::size_t neuronEntry = 1; // In the first place.

bool isNetwork(const Frame& frame) {
    return !frame.state.network.isOneNeuron();
}

bool hasHiddenLayers(const Frame& frame) {
    return frame.state.network.hasHiddenLayers();
}

bool readsImages(const Frame& frame) {
    return frame.examples->data->table->image && frame.examples->classifies();
}

bool partsTwoClasses(const Frame& frame) {
    return !isNetwork(frame) && frame.examples->classifies();
}

bool learnsAGate(const Frame& frame) {
    return partsTwoClasses(frame) && frame.examples->data->isTruthTable &&
           frame.examples->ownInputs() == 2;
}

bool hasRowsToConfuse(const Frame& frame) {
    return frame.examples->classifies() && !frame.examples->data->isTruthTable;
}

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
    addPlaces();
    for (Place& place : places_) {
        addButtons(place);
    }
    shownFor_ = session.frame();
    showViews();
}

void ExperimentPage::addPlaces() {
    places_ = {{0,
                0,
                2,
                {{new NetworkView(session_), tr("Network"), tr("All the neurons and their wires."),
                  isNetwork},
                 {new NeuronView(session_), tr("Neuron"), tr("One neuron, with all its numbers.")},
                 {new WeightsView(session_), tr("Weight space"),
                  tr("Learning as a search: the error over two of the weights.")},
                 {new ProofView(session_), tr("Separable?"),
                  tr("Whether one neuron can learn these classes at all, with the proof."),
                  partsTwoClasses},
                 {new GalleryView(session_), tr("All 16 gates"),
                  tr("Every Boolean function of two inputs."), learnsAGate},
                 {new ImagesView(session_), tr("Weight images"), tr("What each neuron looks for."),
                  readsImages}}},
               {0,
                2,
                1,
                {{new PadView(session_), tr("Draw"),
                  tr("Draw a digit, and see the outputs respond."), readsImages},
                 {new BoundaryView(session_), tr("Boundary"),
                  tr("The answer for every input, among the rows.")},
                 {new HiddenView(session_), tr("Hidden space"),
                  tr("The rows as a hidden layer sees them."), hasHiddenLayers}}},
               {1,
                0,
                1,
                {{new RowsView(session_), tr("Rows"), tr("Each row, and the answer to it.")},
                 {new ConfusionView(session_), tr("Confusion"),
                  tr("Which classes are taken for which."), hasRowsToConfuse}}},
               {1, 1, 1, {{new ArithmeticView(session_), {}, {}}}},
               {1, 2, 1, {{new ErrorView(session_), {}, {}}}}};
}

void ExperimentPage::addButtons(Place& place) {
    for (Entry& entry : place.entries) {
        for (std::size_t other = 0; other < place.entries.size(); ++other) {
            const Entry& target = place.entries[other];
            auto* tab = new Button(target.tab, target.idea,
                                   &target == &entry ? Button::Look::OpenTab : Button::Look::Tab);
            connect(tab, &Button::clicked, this, [this, &place, other] { choose(place, other); });
            entry.view->addTab(tab);
            entry.tabs.push_back(tab);
        }
        entry.enlarge = new Button(tr("Enlarge"),
                                   tr("Lets this view fill the page, or brings the others back."),
                                   Button::Look::Expand);
        entry.enlarge->setCheckable(true);
        connect(entry.enlarge, &Button::clicked, this, [this, &place](bool on) {
            enlarged_ = on ? &place : nullptr;
            showViews();
        });
        entry.view->addTool(entry.enlarge);
    }
}

void ExperimentPage::showAll() {
    enlarged_ = nullptr;
    showViews();
}

void ExperimentPage::choose(Place& place, std::size_t entry) {
    place.chosen = entry;
    if (&place == &places_.front()) {
        session_.changeLook([&](Look& look) {
            look.opened =
                entry == neuronEntry ? look.opened.value_or(NeuronId{}) : std::optional<NeuronId>();
        });
    }
    showViews();
}

void ExperimentPage::follow(const Frame& frame) {
    const FramePtr before = std::exchange(shownFor_, session_.frame());
    if (before != nullptr && before->examples == frame.examples && before->opened == frame.opened &&
        before->state.network.layers == frame.state.network.layers) {
        return;
    }
    std::size_t& chosen = places_.front().chosen;
    chosen = frame.opened ? neuronEntry : chosen == neuronEntry ? 0 : chosen;
    showViews();
}

void ExperimentPage::showViews() {
    for (Place& place : places_) {
        const auto suits = [&](const Entry& entry) {
            return entry.suits == nullptr || (shownFor_ != nullptr && entry.suits(*shownFor_));
        };
        const Entry& wanted = place.entries[place.chosen];
        const Entry& shown = suits(wanted) ? wanted : *std::ranges::find_if(place.entries, suits);
        const bool several = std::ranges::count_if(place.entries, suits) > 1;
        for (const Entry& entry : place.entries) {
            grid_->removeWidget(entry.view);
            if (&place == enlarged_) {
                grid_->addWidget(entry.view, 0, 0, 2, 3);
            } else {
                grid_->addWidget(entry.view, place.row, place.column, 1, place.columns);
            }
            for (std::size_t other = 0; other < place.entries.size(); ++other) {
                entry.tabs[other]->setVisible(several && suits(place.entries[other]));
            }
            if (&place == &places_[1]) {
                entry.tabs[1]->setText(
                    shownFor_ && !shownFor_->examples->classifies() ? tr("Fit") : tr("Boundary"));
            }
            entry.enlarge->setChecked(&place == enlarged_);
            entry.view->setVisible(&entry == &shown &&
                                   (enlarged_ == nullptr || enlarged_ == &place));
        }
    }
}

} // namespace neuronlab
