#include "ui/shell/experiment_page.h"

#include "ui/views/arithmetic_view.h"
#include "ui/views/boundary_view.h"
#include "ui/views/error_view.h"
#include "ui/views/neuron_view.h"
#include "ui/views/rows_view.h"
#include "ui/widgets/button.h"
#include "ui/widgets/theme.h"

#include <QGridLayout>

namespace neuronlab {

ExperimentPage::ExperimentPage(Session& session)
    : grid_(new QGridLayout(this)), places_{{new NeuronView(session), 0, 0, 2},
                                            {new BoundaryView(session), 0, 2},
                                            {new RowsView(session), 1, 0},
                                            {new ArithmeticView(session), 1, 1},
                                            {new ErrorView(session), 1, 2}} {
    grid_->setContentsMargins({});
    grid_->setRowStretch(0, 63);
    grid_->setRowStretch(1, 37);
    grid_->setColumnStretch(0, 25);
    grid_->setColumnStretch(1, 37);
    grid_->setColumnStretch(2, 38);
    followTheme(this, [this] { grid_->setSpacing(theme().gap()); });
    for (const Place& place : places_) {
        auto* button = new Button(tr("Enlarge"),
                                  tr("Lets this view fill the page, or brings the others back."),
                                  Button::Look::Expand);
        button->setCheckable(true);
        connect(button, &Button::toggled, this,
                [this, view = place.view](bool on) { enlarge(on ? view : nullptr); });
        place.view->addTool(button);
    }
    enlarge(nullptr);
}

void ExperimentPage::enlarge(const Card* chosen) {
    for (const auto& [view, row, column, columns] : places_) {
        grid_->removeWidget(view);
        if (view == chosen) {
            grid_->addWidget(view, 0, 0, 2, 3);
        } else {
            grid_->addWidget(view, row, column, 1, columns);
        }
        view->setVisible(chosen == nullptr || view == chosen);
    }
}

} // namespace neuronlab
