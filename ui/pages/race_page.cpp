#include "ui/pages/race_page.h"

#include "ui/pages/view_factory.h"
#include "ui/style/theme.h"
#include "ui/views/view.h"

#include <QGridLayout>

namespace neuronlab {

RacePage::RacePage(ViewHost& host, bool asFigure) : grid_(new QGridLayout(this)) {
    grid_->setContentsMargins({});
    followTheme(this, [this, asFigure] { grid_->setSpacing(asFigure ? 0 : theme().gap()); });
    grid_->addWidget(makeView(ViewKind::Race, host), 0, 0);
    grid_->addWidget(makeView(ViewKind::Lanes, host), 1, 0);
    grid_->addWidget(makeView(ViewKind::Weights, host), 0, 1, 2, 1);
    grid_->setColumnStretch(0, 58);
    grid_->setColumnStretch(1, 42);
    grid_->setRowStretch(0, 46);
    grid_->setRowStretch(1, asFigure ? 15 : 19);
    if (!asFigure) {
        sweep_ = makeView(ViewKind::Sweep, host);
        finder_ = makeView(ViewKind::RateFinder, host);
        grid_->addWidget(sweep_, 2, 0, 1, 2);
        grid_->addWidget(finder_, 2, 0, 1, 2);
        showBelow(std::nullopt);
    }
}

void RacePage::showBelow(std::optional<ViewKind> viewKind) {
    for (const auto& [view, kind] :
         {std::pair{sweep_, ViewKind::Sweep}, {finder_, ViewKind::RateFinder}}) {
        grid_->removeWidget(view); // The grid would leave no gap above a hidden one.
        if (viewKind == kind) {
            grid_->addWidget(view, 2, 0, 1, 2);
        }
        view->setVisible(viewKind == kind);
    }
    grid_->setRowStretch(1, viewKind ? 19 : 15);
    grid_->setRowStretch(2, viewKind ? 35 : 0);
}

} // namespace neuronlab
