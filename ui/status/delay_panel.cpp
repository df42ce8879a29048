#include "ui/status/delay_panel.h"

#include "ui/session/session.h"
#include "ui/style/theme.h"
#include "ui/widgets/announcement.h"
#include "ui/widgets/blank_screen.h"
#include "ui/widgets/button.h"
#include "ui/widgets/label.h"
#include "ui/widgets/toast.h"

#include <QBoxLayout>
#include <QEvent>
#include <QPainter>
#include <QProgressBar>

#include <algorithm>

namespace neuronlab {
namespace {

constexpr int fullBar = 1000;

QString textOf(Activity activity) {
    switch (activity) {
    case Activity::Training:
        return DelayPanel::tr("Training…");
    case Activity::Scoring:
        return DelayPanel::tr("Sending every row through the model…");
    case Activity::EditingRows:
        return DelayPanel::tr("Preparing the rows…");
    }
    return {};
}

QString headlineOf(const Delay& delay) {
    switch (delay.kind) {
    case Delay::Kind::Working:
        return textOf(delay.activity);
    case Delay::Kind::Stopped:
        return DelayPanel::tr("Stopped. The views are not up to date.");
    case Delay::Kind::OutOfMemory:
        return DelayPanel::tr("There is not enough memory for that.");
    }
    return {};
}

} // namespace

DelayPanel::DelayPanel(Session& session, QWidget* window)
    : QWidget(window), session_(session), headline_(new Label({}, Type::Strong, &Theme::ink)),
      advice_(new Label(tr("Your work is kept. You can save it, change it or undo."))),
      bar_(new QProgressBar), cancel_(new Button(tr("Cancel"), tr("Stops this. Your work is kept."),
                                                 Button::Appearance::Offer)),
      resume_(new Button(tr("Try again"), tr("Brings the views up to date."),
                         Button::Appearance::Offer)) {
    setAttribute(Qt::WA_NoMousePropagation);
    markAsMessage(*this);
    bar_->setTextVisible(false);
    bar_->setAccessibleName(tr("Progress"));
    auto* row = new QHBoxLayout(this);
    auto* column = new QVBoxLayout;
    row->addLayout(column, 1);
    for (QWidget* part : std::initializer_list<QWidget*>{headline_, advice_, bar_}) {
        column->addWidget(part);
    }
    row->addWidget(cancel_);
    row->addWidget(resume_);
    followTheme(this, [this, row, column] {
        const Theme& t = theme();
        row->setContentsMargins(t.padding(), t.px(12), t.padding(), t.px(12));
        row->setSpacing(t.padding());
        column->setSpacing(t.px(4));
        bar_->setFixedHeight(t.px(8));
        place();
    });
    window->installEventFilter(this);
    connect(cancel_, &Button::clicked, &session, &Session::stop);
    connect(resume_, &Button::clicked, &session, &Session::resume);
    connect(&session, &Session::delayChanged, this, &DelayPanel::present);
    connect(&session, &Session::remarked, window,
            [window](const QString& text) { Toast::say(*window, text); });
    present();
}

void DelayPanel::present() {
    const std::optional<Delay>& delay = session_.delay();
    if (!delay) {
        hide();
        return;
    }
    const bool working = delay->kind == Delay::Kind::Working;
    const int done = qRound(delay->share * fullBar);
    bar_->setRange(0, done > 0 ? fullBar : 0);
    bar_->setValue(done);
    bar_->setVisible(working);
    cancel_->setVisible(working);
    advice_->setVisible(!working);
    resume_->setVisible(!working);
    const QString headline = headlineOf(*delay);
    const bool isNews = headline != accessibleName();
    headline_->setText(headline);
    setAccessibleName(headline);
    show();
    if (isNews || !working) {
        announce(*this);
    }
}

void DelayPanel::place() {
    const QSize room = parentWidget()->size();
    const QSize size(std::min(theme().px(460), room.width()), theme().px(66));
    const int bottom = room.height() - theme().px(66); // Above the transport, over the message.
    setGeometry({QPoint((room.width() - size.width()) * 4 / 7, bottom - size.height()), size});
}

bool DelayPanel::eventFilter(QObject* /*watched*/, QEvent* event) {
    if (event->type() == QEvent::Resize) {
        place();
    } else if (event->type() == QEvent::UpdateRequest && isVisible()) {
        // A page that is turned to comes to the front. Only a blanked screen may cover this.
        const auto* blankScreen =
            parentWidget()->findChild<BlankScreen*>({}, Qt::FindDirectChildrenOnly);
        if ((blankScreen == nullptr || blankScreen->isHidden()) &&
            parent()->children().last() != this) {
            raise();
        }
    }
    return false;
}

void DelayPanel::paintEvent(QPaintEvent* /*event*/) {
    const Theme& t = theme();
    const bool failed = session_.lacksMemory();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(QPen(failed ? t.wrong : t.accent, 1.5));
    painter.setBrush(t.card);
    painter.drawRoundedRect(QRectF(rect()).adjusted(1, 1, -1, -1), t.px(10), t.px(10));
}

} // namespace neuronlab
