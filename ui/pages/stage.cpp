#include "ui/pages/stage.h"

#include "ui/pages/sights.h"
#include "ui/style/theme.h"
#include "ui/views/view.h"
#include "ui/widgets/button.h"
#include "ui/widgets/control_marks.h"

#include <QBoxLayout>

namespace neuronlab {
namespace {

bool isSquare(Sight sight) {
    return sight == Sight::Boundary || sight == Sight::HiddenRows || sight == Sight::Weights ||
           sight == Sight::Pad;
}

bool isLow(Sight sight) {
    return sight >= Sight::Rows && sight != Sight::Race;
}

int widthOf(Sight sight) {
    return sight == Sight::Rows ? 28 : isSquare(sight) || isLow(sight) ? 40 : 58;
}

QBoxLayout* box(QBoxLayout::Direction direction) {
    auto* made = new QBoxLayout(direction);
    made->setContentsMargins({});
    followTheme(made, [made] { made->setSpacing(std::min(theme().gap(), 14)); });
    return made;
}

} // namespace

Stage::Stage(Session& session) : session_(session) {
    setLayout(box(QBoxLayout::TopToBottom));
    connect(&session, &Session::deskChanged, this, [this] { awaitsFrame_ = true; });
    // Before its views connect, so that none is given a frame that it does not suit.
    connect(&session, &Session::presented, this, [this] {
        if (std::exchange(awaitsFrame_, false)) {
            clear();
        }
        follow();
    });
}

void Stage::setSights(std::vector<Sight> sights, bool presenting) {
    wanted_ = std::move(sights);
    if (std::exchange(presenting_, presenting) != presenting || wanted_.empty()) {
        clear();
    }
    follow();
}

std::vector<Sight> Stage::suitedSights(const Frame& frame) const {
    std::vector<Sight> suited;
    for (Sight sight : wanted_) {
        if (sight == Sight::Network || sight == Sight::Neuron) {
            sight =
                frame.state.network.isOneNeuron() || frame.opened ? Sight::Neuron : Sight::Network;
        }
        if (suits(sight, frame) && std::ranges::count(suited, sight) == 0) {
            suited.push_back(sight);
        }
    }
    return suited;
}

void Stage::follow() {
    if (awaitsFrame_ || session_.frame() == nullptr) {
        return;
    }
    if (std::vector<Sight> suited = suitedSights(*session_.frame()); suited != shown_) {
        clear();
        shown_ = std::move(suited);
        build();
    }
}

void Stage::clear() {
    shown_.clear();
    if (QWidget* old = std::exchange(sheet_, nullptr)) {
        old->hide(); // Its views then take back what they asked for.
        old->deleteLater();
    }
}

View* Stage::viewOf(Sight sight) {
    View* view = makeView(sight, session_);
    if (sight == Sight::Neuron && !session_.frame()->state.network.isOneNeuron()) {
        auto* back = new Button(tr("‹ Back to the network"), wordsAbout(Sight::Network).idea,
                                Button::Look::Tab);
        connect(back, &Button::clicked, this,
                [this] { session_.changeLook([](Look& look) { look.opened.reset(); }); });
        view->addTab(back);
    }
    if (presenting_) {
        view->setPresented();
    }
    if (sight == Sight::Gallery || sight == Sight::Boundary) {
        markAs(view, sight == Sight::Gallery ? Control::Gate : Control::Pick);
    }
    return view;
}

void Stage::build() {
    sheet_ = new QWidget;
    QBoxLayout* across = box(QBoxLayout::LeftToRight);
    QBoxLayout* down = box(QBoxLayout::TopToBottom);
    sheet_->setLayout(across);
    std::vector<Sight> rest = shown_;
    std::optional<Sight> tall;
    if (const auto square = std::ranges::find_if(rest, isSquare);
        square != rest.end() && rest.size() > 1 && rest.size() <= 3) {
        tall = *square;
        rest.erase(square);
    }
    std::ranges::stable_partition(rest, std::not_fn(isLow));
    QBoxLayout* row = nullptr;
    for (std::size_t i = 0; i < rest.size(); ++i) {
        if (i == 0 || tall || isLow(rest[i]) != isLow(rest[i - 1]) ||
            (rest.size() == 2 && !isLow(rest[i]))) {
            row = box(QBoxLayout::LeftToRight);
            down->addLayout(row, isLow(rest[i]) ? 40 : 60);
        }
        row->addWidget(viewOf(rest[i]), widthOf(rest[i]));
    }
    const bool hasDiagram =
        std::ranges::any_of(rest, [](Sight sight) { return !isLow(sight) && !isSquare(sight); });
    const int share = !hasDiagram ? 45 : presenting_ ? 56 : 59;
    across->addLayout(down, share);
    if (tall) {
        across->addWidget(viewOf(*tall), 100 - share);
    }
    layout()->addWidget(sheet_);
    sheet_->show();
}

} // namespace neuronlab
