#include "ui/pages/rates_page.h"

#include "ui/style/theme.h"
#include "ui/views/lanes_view.h"
#include "ui/views/race_view.h"
#include "ui/views/sweep/sweep_view.h"
#include "ui/views/weights/weights_view.h"

#include <QGridLayout>

namespace neuronlab {

RatesPage::RatesPage(Session& session, bool asFigure) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    followTheme(this, [grid, asFigure] { grid->setSpacing(asFigure ? 0 : theme().gap()); });
    grid->addWidget(new RaceView(session), 0, 0);
    grid->addWidget(new LanesView(session), 1, 0);
    grid->addWidget(new WeightsView(session), 0, 1, 2, 1);
    grid->setColumnStretch(0, 58);
    grid->setColumnStretch(1, 42);
    grid->setRowStretch(0, 46);
    grid->setRowStretch(1, asFigure ? 15 : 19);
    if (asFigure) {
        std::ranges::for_each(findChildren<QWidget*>(Qt::FindDirectChildrenOnly),
                              [](QWidget* view) { static_cast<Card*>(view)->setFigure(true); });
    } else {
        grid->addWidget(new SweepView(session), 2, 0, 1, 2);
        grid->setRowStretch(2, 35);
    }
}

} // namespace neuronlab
