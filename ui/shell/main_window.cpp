#include "ui/shell/main_window.h"

#include "ui/shell/actions.h"
#include "ui/shell/dialog.h"
#include "ui/shell/document.h"
#include "ui/shell/experiment_page.h"
#include "ui/shell/exporter.h"
#include "ui/shell/message_strip.h"
#include "ui/shell/opener.h"
#include "ui/shell/rates_page.h"
#include "ui/shell/settings_panel.h"
#include "ui/shell/transport_bar.h"
#include "ui/widgets/button.h"
#include "ui/widgets/label.h"
#include "ui/widgets/number_field.h"
#include "ui/widgets/text.h"

#include <QBoxLayout>
#include <QDropEvent>
#include <QMenuBar>
#include <QMimeData>
#include <QPainter>
#include <QStackedLayout>

#include <cmath>

namespace neuronlab {
namespace {

template <class Box>
Box* spaced() {
    auto* box = new Box;
    followTheme(box, [box] { box->setSpacing(theme().gap()); });
    return box;
}

QString fileIn(const QMimeData& dragged) {
    return dragged.urls().value(0).toLocalFile();
}

} // namespace

double zoomFor(QSize window) {
    const auto against = [&](double width, double height) {
        return std::floor(20 * std::min(window.width() / width, window.height() / height)) / 20;
    };
    return std::max(std::min(against(1280, 660), 1.0), against(1366, 740));
}

MainWindow::MainWindow(Session& session)
    : document_(new Document(session, this)), opener_(new Opener(session, *document_, this)),
      actions_(new Actions(session, *document_, *opener_, this)), topBar_(makeTopBar(session)),
      experiment_(new ExperimentPage(session)) {
    setWindowIcon(QIcon(":/icons/neuronlab.svg"));
    setAcceptDrops(true);
    setMinimumSize(1000, 560);
    setFocusPolicy(Qt::ClickFocus); // A click beside a field ends the typing in it.

    auto* column = new QVBoxLayout(this);
    column->setContentsMargins({});
    column->setSpacing(0);
    auto* middle = spaced<QHBoxLayout>();
    column->addWidget(topBar_);
    column->addLayout(middle, 1);
    followTheme(this, [middle] {
        const int gap = theme().gap();
        middle->setContentsMargins(gap, gap, gap, gap);
    });
    auto* stage = spaced<QVBoxLayout>();
    auto* pages = new QStackedLayout;
    pages->addWidget(experiment_);
    pages->addWidget(new RatesPage(session));
    stage->addLayout(pages, 1);
    const auto turn = [pages, &session] { pages->setCurrentIndex(session.isRacing() ? 1 : 0); };
    connect(&session, &Session::racingChanged, this, turn);
    turn();
    stage->addWidget(new MessageStrip(session));
    middle->addLayout(stage, 1);
    column->addWidget(new TransportBar(session, *actions_));
    middle->insertWidget(0,
                         new SettingsPanel(session, *opener_)); // Added last, to come last for Tab.
    setFocus();

    connect(&session, &Session::refused, this,
            [this](const QString& why) { Dialog::tell(this, tr("That cannot be done"), why); });
}

QWidget* MainWindow::makeTopBar(Session& session) {
    auto* bar = new QWidget;
    auto* name = new Label("Neuron Lab", Type::Large, &Theme::ink);
    auto* menus = new QMenuBar;
    menus->setSizePolicy(QSizePolicy::Preferred, QSizePolicy::Fixed);
    actions_->fill(*menus);
    auto* row = new QHBoxLayout(bar);
    row->setSpacing(0);
    row->addWidget(name);
    for (QAction* page : {actions_->experiment, actions_->rates}) {
        auto* tab = new Button(page->iconText(), page->toolTip(), Button::Look::Tab);
        tab->setCheckable(true);
        tab->setAutoExclusive(true);
        connect(tab, &Button::clicked, page, &QAction::trigger);
        const auto mark = [tab, &session, racing = page == actions_->rates] {
            if (session.isRacing() == racing) {
                tab->setChecked(true);
            }
        };
        connect(&session, &Session::racingChanged, tab, mark);
        mark();
        row->addWidget(tab);
        row->addSpacing(8);
    }
    row->addStretch(1);
    row->addWidget(menus, 0, Qt::AlignVCenter);
    row->addSpacing(28);
    row->addWidget(new Button(*actions_->undo, tr("Undo")));
    row->addWidget(new Button(*actions_->redo, tr("Redo")));
    row->addWidget(new Button(*actions_->open, tr("Open")));
    row->addWidget(new Button(*actions_->save, tr("Save")));
    auto* exporting =
        new Button(tr("Export"), tr("Figures, tables and the model, for use elsewhere."));
    connect(exporting, &Button::clicked, this, [this, exporting] {
        actions_->exporter->menu()->popup(exporting->mapToGlobal(exporting->rect().bottomLeft()));
    });
    row->addWidget(exporting);
    followTheme(bar, [=] {
        const Theme& t = theme();
        bar->setFixedHeight(t.px(42));
        name->setFixedWidth(t.px(216));
        menus->setFont(t.font(Type::Body));
        row->setContentsMargins(t.px(18), 0, t.px(12), 0);
    });
    return bar;
}

void MainWindow::paintEvent(QPaintEvent* /*event*/) {
    QPainter painter(this);
    painter.fillRect(rect(), theme().window);
    painter.fillRect(topBar_->geometry(), theme().card);
    painter.fillRect(0, topBar_->geometry().bottom(), width(), 1, theme().border);
}

void MainWindow::resizeEvent(QResizeEvent* /*event*/) {
    if (const double zoom = zoomFor(size()); zoom != theme().zoom) {
        setTheme(theme().shade, zoom);
    }
}

void MainWindow::closeEvent(QCloseEvent* event) {
    NumberField::finishTyping();
    if (mayClose_ || !document_->isModified()) {
        document_->closeCleanly();
        return;
    }
    event->ignore();
    document_->whenSafe([this] {
        mayClose_ = true;
        close();
    });
}

void MainWindow::keyPressEvent(QKeyEvent* event) {
    if (event->key() == Qt::Key_Escape) {
        experiment_->showAll();
    }
}

void MainWindow::dragEnterEvent(QDragEnterEvent* event) {
    if (!fileIn(*event->mimeData()).isEmpty()) {
        event->acceptProposedAction();
    }
}

void MainWindow::dropEvent(QDropEvent* event) {
    event->setDropAction(Qt::CopyAction); // A move would let the file manager delete the file.
    event->accept();
    opener_->openFile(fileIn(*event->mimeData()));
}

} // namespace neuronlab
