#include "ui/export/figure_layout.h"

#include "ui/pages/chain_page.h"
#include "ui/pages/race_page.h"
#include "ui/pages/view_factory.h"

#include <QBoxLayout>

namespace neuronlab {
namespace {

constexpr QSize pageRoom{1000, 480};

double timesAsLarge(QSizeF size, QSizeF room) {
    return std::min(size.width() / room.width(), size.height() / room.height());
}

bool isSquare(ViewKind viewKind) {
    return definitionOf(viewKind).shape == ViewShape::Square;
}

} // namespace

double FigureLayout::scaleFor(QSize pixels) const {
    return std::max(std::min(1.0, timesAsLarge(pixels, leastRoom)), timesAsLarge(pixels, room));
}

FigureLayout viewLayout(ViewKind viewKind, const Network& network, const Examples& examples) {
    const bool isOneNeuron = network.isOneNeuron();
    if (viewKind == ViewKind::Network && isOneNeuron) {
        viewKind = ViewKind::Neuron;
    }
    requireDrawable(viewKind, network, examples);
    if (viewKind == ViewKind::Chain) {
        constexpr QSize room{900, 480};
        return {[=](ViewHost& host) { return makeChainPage(host, isOneNeuron); }, room, room};
    }
    return {[=](ViewHost& host) { return makeView(viewKind, host); }, {640, 420}, {400, 260}};
}

FigureLayout raceLayout() {
    return {[](ViewHost& host) { return new RacePage(host, true); }, pageRoom, pageRoom};
}

FigureLayout overviewLayout(std::vector<ViewKind> viewKinds) {
    const auto square = std::find_if(viewKinds.rbegin(), viewKinds.rend(), isSquare);
    const ViewKind tall = square != viewKinds.rend() ? *square : viewKinds.back();
    std::erase(viewKinds, tall);
    const auto make = [=](ViewHost& host) {
        auto* page = new QWidget;
        auto* across = new QHBoxLayout(page);
        across->setContentsMargins({});
        across->setSpacing(0);
        auto* down = new QVBoxLayout;
        across->addLayout(down, 56);
        const auto add = [&](QBoxLayout* box, ViewKind viewKind, int share) {
            View* view = makeView(viewKind, host);
            view->setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
            box->addWidget(view, share);
        };
        for (const ViewKind viewKind : viewKinds) {
            add(down, viewKind, definitionOf(viewKind).shape == ViewShape::Low ? 38 : 62);
        }
        add(across, tall, 44);
        return page;
    };
    return {make, pageRoom, pageRoom};
}

std::vector<ViewKind> usualOverview(const Setup& setup) {
    if (suits(ViewKind::Images, setup.network, *setup.examples, false)) {
        return {ViewKind::Images, ViewKind::Error, ViewKind::Confusion};
    }
    return {setup.network.isOneNeuron() ? ViewKind::Neuron : ViewKind::Network, ViewKind::Error,
            ViewKind::Boundary};
}

} // namespace neuronlab
