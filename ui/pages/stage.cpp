#include "ui/pages/stage.h"

#include "ui/pages/guarded_host.h"
#include "ui/pages/page_look.h"
#include "ui/pages/view_factory.h"
#include "ui/style/theme.h"
#include "ui/views/curves/error_view.h"
#include "ui/views/view.h"
#include "ui/widgets/button.h"
#include "ui/widgets/control_marks.h"
#include "ui/widgets/paragraph.h"

#include <QBoxLayout>

namespace neuronlab {
namespace {

bool isModel(ViewKind viewKind) {
    return viewKind == ViewKind::Network || viewKind == ViewKind::Neuron;
}

/// Lines of arithmetic, which need their width.
bool isWritten(ViewKind viewKind) {
    return definitionOf(viewKind).place == ViewPlace::Arithmetic;
}

bool isSquare(ViewKind viewKind) {
    return definitionOf(viewKind).shape == ViewShape::Square;
}

bool isLow(ViewKind viewKind) {
    const ViewShape shape = definitionOf(viewKind).shape;
    return shape == ViewShape::Low || shape == ViewShape::Narrow;
}

int widthOf(ViewKind viewKind) {
    const ViewShape shape = definitionOf(viewKind).shape;
    return shape == ViewShape::Narrow || shape == ViewShape::Panel ? 28
           : shape == ViewShape::Diagram                           ? 58
                                                                   : 40;
}

QBoxLayout* box(QBoxLayout::Direction direction) {
    auto* made = new QBoxLayout(direction);
    made->setContentsMargins({});
    followTheme(made, [made] { made->setSpacing(std::min(theme().gap(), 14)); });
    return made;
}

} // namespace

Stage::Stage(Session& session) : session_(session), text_(new Paragraph(16)) {
    setLayout(box(QBoxLayout::TopToBottom));
    layout()->addWidget(text_);
    connect(&session, &Session::workspaceChanged, this, [this] { awaitsFrame_ = true; });
    // Before its views connect, so that none is given a frame that it does not suit.
    connect(&session, &Session::presented, this, [this] {
        if (std::exchange(awaitsFrame_, false)) {
            isLookNew_ = true;
            clear();
        }
        follow();
    });
    guard_ = new GuardedHost(session);
    guard_->setParent(&session); // It must outlast the views.
    connect(this, &QObject::destroyed, guard_, &QObject::deleteLater);
}

void Stage::setText(const QString& markdown) {
    text_->setMarkdown(markdown);
}

void Stage::setViews(std::vector<ViewKind> viewKinds, bool presenting, const LookPtr& look) {
    wanted_ = std::move(viewKinds);
    isLookNew_ |= std::exchange(given_, look) != look;
    if (std::exchange(presenting_, presenting) != presenting || wanted_.empty() ||
        (isLookNew_ && !awaitsFrame_)) {
        clear();
    }
    follow();
}

Look Stage::look() const {
    if (isLookNew_ || awaitsFrame_) {
        return given_ != nullptr ? *given_ : Look{};
    }
    if (sheet_ == nullptr) {
        return look_;
    }
    Look kept = look_;
    if (!haveComparableErrors(builtOn_->state, session_.frame()->state)) {
        kept.pinned.reset(); // Its view may be off the stage, and so not know.
    }
    return lookOf(*sheet_, kept);
}

std::vector<ViewKind> Stage::suitedViews(const Frame& frame) const {
    std::vector<ViewKind> suited;
    for (ViewKind viewKind : wanted_) {
        if (isModel(viewKind)) {
            viewKind = frame.state.network.isOneNeuron() || frame.opened ? ViewKind::Neuron
                                                                         : ViewKind::Network;
        }
        if (suits(viewKind, frame) && std::ranges::count(suited, viewKind) == 0) {
            suited.push_back(viewKind);
        }
    }
    return suited;
}

void Stage::follow() {
    if (awaitsFrame_ || session_.frame() == nullptr) {
        return;
    }
    std::vector<ViewKind> suited = suitedViews(*session_.frame());
    const auto shareAPlace = [](ViewKind a, ViewKind b) {
        return a == b || (isModel(a) && isModel(b));
    };
    if (!std::ranges::equal(suited, shown_, shareAPlace)) {
        clear();
        shown_ = std::move(suited);
        build();
    } else if (suited != shown_) {
        shown_ = std::move(suited);
        replaceModel();
    }
}

/// A neuron was opened or closed. The other views stay, with whatever is typed in them.
void Stage::replaceModel() {
    look_ = look();
    for (QWidget* child : sheet_->findChildren<QWidget*>(Qt::FindDirectChildrenOnly)) {
        if (auto* old = dynamic_cast<View*>(child);
            old != nullptr && isModel(old->kind().value())) {
            View* view = viewOf(*std::ranges::find_if(shown_, isModel));
            delete sheet_->layout()->replaceWidget(old, view);
            old->hide();
            old->setParent(this); // Its look must not be taken for the sheet's.
            old->deleteLater();
            view->show();
        }
    }
}

void Stage::clear() {
    look_ = look();
    isLookNew_ = false;
    builtOn_.reset();
    shown_.clear();
    if (QWidget* old = std::exchange(sheet_, nullptr)) {
        old->hide(); // Its views then take back what they asked for.
        old->deleteLater();
    }
}

View* Stage::viewOf(ViewKind viewKind) {
    View* view = makeView(viewKind, presenting_ ? static_cast<ViewHost&>(*guard_) : session_);
    view->takeLook(look_);
    if (viewKind == ViewKind::Neuron && !session_.frame()->state.network.isOneNeuron()) {
        auto* back = new Button(tr("‹ Back to the network"), wordsAbout(ViewKind::Network).idea,
                                Button::Appearance::Tab);
        connect(back, &Button::clicked, this, [this] {
            session_.changeViewRequest(
                [](ViewRequest& viewRequest) { viewRequest.opened.reset(); });
        });
        view->addTab(back);
    }
    if (presenting_) {
        view->setPresented();
    }
    if (viewKind == ViewKind::Gallery || viewKind == ViewKind::Boundary) {
        markAs(view, viewKind == ViewKind::Gallery ? Control::Gate : Control::Pick);
    }
    return view;
}

void Stage::build() {
    sheet_ = new QWidget;
    builtOn_ = session_.frame();
    QBoxLayout* across = box(QBoxLayout::LeftToRight);
    sheet_->setLayout(across);
    if (presenting_ && std::ranges::count(shown_, ViewKind::Sweep) > 0) {
        arrangeOverSweep(*across, shown_);
    } else if (presenting_ && shown_.size() <= 3 && std::ranges::any_of(shown_, isModel) &&
               std::ranges::none_of(shown_, isWritten) &&
               builtOn_->state.network.outputs() > mostOutputsAboveAView) {
        for (const ViewKind viewKind : shown_) { // In large type, they need the whole height.
            across->addWidget(viewOf(viewKind), widthOf(viewKind));
        }
    } else {
        arrange(*across, shown_);
    }
    layout()->addWidget(sheet_);
    sheet_->show();
}

/// In large type, a sweep's tabs, plot and conclusion need the whole width.
void Stage::arrangeOverSweep(QBoxLayout& across, std::vector<ViewKind> rest) {
    QBoxLayout* down = box(QBoxLayout::TopToBottom);
    across.addLayout(down);
    std::erase(rest, ViewKind::Sweep);
    if (!rest.empty()) {
        QBoxLayout* row = box(QBoxLayout::LeftToRight);
        down->addLayout(row, 48);
        for (const ViewKind viewKind : rest) {
            row->addWidget(viewOf(viewKind), 1);
        }
    }
    down->addWidget(viewOf(ViewKind::Sweep), 52);
}

void Stage::arrange(QBoxLayout& across, std::vector<ViewKind> rest) {
    QBoxLayout* down = box(QBoxLayout::TopToBottom);
    std::optional<ViewKind> tall;
    // Beside a lesson's text, a lone diagram would leave the plot only a strip.
    const bool stacks = !presenting_ && rest.size() == 2 &&
                        std::ranges::count(rest, ViewKind::Pad) == 0 &&
                        std::ranges::none_of(rest, isLow);
    if (const auto square = std::ranges::find_if(rest, isSquare);
        square != rest.end() && rest.size() > 1 && rest.size() <= 3 && !stacks) {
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
    const bool hasDiagram = std::ranges::any_of(
        rest, [](ViewKind viewKind) { return !isLow(viewKind) && !isSquare(viewKind); });
    const int share = !hasDiagram ? 45 : presenting_ ? 56 : 59;
    across.addLayout(down, share);
    if (tall) {
        across.addWidget(viewOf(*tall), 100 - share);
    }
}

} // namespace neuronlab
