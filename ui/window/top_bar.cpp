#include "ui/window/top_bar.h"

#include "ui/export/exporter.h"
#include "ui/widgets/button.h"
#include "ui/widgets/label.h"
#include "ui/window/actions.h"

#include <QBoxLayout>
#include <QMenu>
#include <QMenuBar>
#include <QPainter>
#include <QRegularExpression>

namespace neuronlab {

TopBar::TopBar(const Actions& actions) {
    auto* name = new Label("Neuron Lab", Type::Large, &Theme::ink);
    auto* menus = new QMenuBar;
    menus->setSizePolicy(QSizePolicy::Fixed, QSizePolicy::Fixed);
    actions.fill(*menus);

    auto* row = new QHBoxLayout(this);
    row->setSpacing(0);
    row->addWidget(name);
    for (QAction* page : {actions.experiment, actions.compare, actions.lessons}) {
        // Chinese names the key of a menu's entry in brackets after it.
        static const QRegularExpression key(R"(\(&.\)|&)");
        auto* tab = new Button(*page, page->text().remove(key), Button::Appearance::Tab);
        tab->setAutoExclusive(true);
        row->addWidget(tab);
        row->addSpacing(6);
    }
    row->addStretch(1);
    row->addWidget(new Button(*actions.undo, tr("Undo")));
    row->addWidget(new Button(*actions.open, tr("Open")));
    row->addWidget(new Button(*actions.save, tr("Save")));
    QAction* exports = actions.exporter->menu()->menuAction();
    exports->setToolTip(tr("Figures, tables and the model, for use elsewhere."));
    auto* exporting = new Button(*exports, tr("Export"));
    connect(exporting, &Button::clicked, this, [menu = actions.exporter->menu(), exporting] {
        menu->popup(exporting->mapToGlobal(exporting->rect().bottomLeft()));
    });
    row->addWidget(exporting);
    row->addWidget(menus, 0, Qt::AlignVCenter);
    row->addSpacing(6);
    row->addWidget(new Button(*actions.present, tr("Present"), Button::Appearance::Offer));

    followTheme(this, [=, this] {
        const Theme& t = theme();
        setFixedHeight(t.px(42));
        name->setFixedWidth(t.px(206));
        menus->setFont(t.font(Type::Body));
        row->setContentsMargins(t.px(18), 0, t.px(10), 0);
    });
}

void TopBar::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().card);
    painter.fillRect(0, height() - 1, width(), 1, theme().border);
}

} // namespace neuronlab
