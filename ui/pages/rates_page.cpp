#include "ui/pages/rates_page.h"

#include "ui/pages/view_factory.h"
#include "ui/style/theme.h"
#include "ui/views/view.h"

#include <QGridLayout>

namespace neuronlab {

RatesPage::RatesPage(ViewHost& host, bool asFigure) {
    auto* grid = new QGridLayout(this);
    grid->setContentsMargins({});
    followTheme(this, [grid, asFigure] { grid->setSpacing(asFigure ? 0 : theme().gap()); });
    grid->addWidget(makeView(ViewKind::Race, host), 0, 0);
    grid->addWidget(makeView(ViewKind::Lanes, host), 1, 0);
    grid->addWidget(makeView(ViewKind::Weights, host), 0, 1, 2, 1);
    grid->setColumnStretch(0, 58);
    grid->setColumnStretch(1, 42);
    grid->setRowStretch(0, 46);
    grid->setRowStretch(1, asFigure ? 15 : 19);
    if (!asFigure) {
        grid->addWidget(makeView(ViewKind::Sweep, host), 2, 0, 1, 2);
        grid->setRowStretch(2, 35);
    }
}

} // namespace neuronlab
