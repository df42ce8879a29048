#include "ui/presenting/notes_window.h"

#include "ui/presenting/presenter.h"
#include "ui/style/text.h"
#include "ui/widgets/button.h"
#include "ui/widgets/paragraph.h"

#include <QBoxLayout>
#include <QPainter>
#include <QScrollArea>

namespace neuronlab {

NotesWindow::NotesWindow(Presenter& presenter, QAction& swapScreens)
    : QWidget(nullptr, Qt::Window | Qt::FramelessWindowHint | Qt::WindowDoesNotAcceptFocus),
      presenter_(presenter), title_(new Paragraph(17, &Theme::accent, QFont::DemiBold)),
      notes_(new Paragraph(16)), next_(new Paragraph(14, &Theme::quiet)) {
    setWindowTitle(tr("Notes"));
    setAttribute(Qt::WA_ShowWithoutActivating);
    setAttribute(Qt::WA_QuitOnClose, false);
    auto* scroller = new QScrollArea;
    setNameAndTip(scroller, tr("Notes"), tr("Your notes on this scene. The wheel scrolls them."));
    scroller->setFrameShape(QFrame::NoFrame);
    scroller->setWidgetResizable(true);
    scroller->setWidget(notes_);
    scroller->viewport()->setAutoFillBackground(false);
    notes_->setAutoFillBackground(false);
    auto* foot = new QHBoxLayout;
    foot->addWidget(next_, 1, Qt::AlignVCenter);
    foot->addWidget(new Button(swapScreens, tr("Swap the screens"), Button::Appearance::Small));
    auto* column = new QVBoxLayout(this);
    column->addWidget(title_);
    column->addWidget(scroller, 1);
    column->addLayout(foot);
    followTheme(this, [this, column] {
        const int margin = theme().px(20);
        column->setContentsMargins(margin, margin, margin, margin);
        column->setSpacing(theme().px(12));
        update();
    });
    connect(&presenter, &Presenter::changed, this, &NotesWindow::refresh);
    refresh();
}

void NotesWindow::refresh() {
    if (!presenter_.isOn()) {
        return;
    }
    const QStringList& titles = presenter_.titles();
    const int place = presenter_.place();
    const QString notes = presenter_.notes();
    title_->setPlain((presenter_.number() + "  " + titles.value(place)).trimmed());
    if (const Page* page = presenter_.page();
        notes.isEmpty() && page != nullptr && !qt(page->text).trimmed().isEmpty()) {
        notes_->setMarkdown(qt(page->text));
    } else {
        notes_->setPlain(notes.isEmpty() ? tr("There are no notes on this.") : notes);
    }
    next_->setPlain(place + 1 < titles.size() ? tr("Next: %1").arg(titles[place + 1])
                                              : tr("This is the last scene."));
}

void NotesWindow::paintEvent(QPaintEvent* /*event*/) {
    QPainter(this).fillRect(rect(), theme().card);
}

} // namespace neuronlab
