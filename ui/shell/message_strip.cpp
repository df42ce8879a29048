#include "ui/shell/message_strip.h"

#include "ui/shell/narration.h"
#include "ui/widgets/button.h"
#include "ui/widgets/text.h"
#include "ui/widgets/theme.h"

#include <QBoxLayout>
#include <QPainter>

namespace neuronlab {

MessageStrip::MessageStrip(Session& session)
    : session_(session), remedy_(new Button(QString(), tr("Makes this change. It can be undone."),
                                            Button::Look::Outline)) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    auto* row = new QHBoxLayout(this);
    row->addStretch(1);
    row->addWidget(remedy_);
    remedy_->hide();
    followTheme(this, [this, row] {
        setFixedHeight(theme().px(40));
        remedy_->setFixedHeight(theme().px(30));
        row->setContentsMargins(0, 0, theme().px(6), 0);
    });
    connect(remedy_, &Button::clicked, this, [this] {
        if (message_.remedy) {
            session_.take(*message_.remedy);
        }
    });
    connect(&session, &Session::presented, this, &MessageStrip::present);
}

void MessageStrip::present() {
    const Frame& frame = *session_.frame();
    Verdict message =
        frame.verdict ? *frame.verdict : narrationOf(frame, session_.playback().isBlur());
    const bool same = message.headline == message_.headline && message.reason == message_.reason &&
                      message.mood == message_.mood;
    message_ = std::move(message);
    remedy_->setVisible(message_.remedy.has_value());
    if (message_.remedy) {
        remedy_->setText(qt(message_.remedy->label));
    }
    if (!same) {
        const QString whole = qt(message_.headline + " " + message_.reason);
        describe(this, whole, whole);
        update();
    }
}

void MessageStrip::paintEvent(QPaintEvent* /*event*/) {
    const Theme& t = theme();
    const QColor colour = message_.mood == Verdict::Mood::Success   ? t.success
                          : message_.mood == Verdict::Mood::Failure ? t.wrong
                                                                    : t.accent;
    QPainter painter(this);
    painter.fillRect(rect(), t.window);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(t.wash(colour, 0.25));
    painter.setBrush(t.wash(colour, 0.07));
    painter.drawRoundedRect(QRectF(rect()).adjusted(0.5, 0.5, -0.5, -0.5), t.px(8), t.px(8));

    const double left =
        drawText(painter, {static_cast<double>(t.padding()), height() / 2.0}, Qt::AlignLeft,
                 qt(message_.headline), {t.font(Type::Title), colour})
            .right() +
        t.px(10);
    const int right = width() - (remedy_->isVisible() ? remedy_->sizeHint().width() + t.px(6) : 0);
    const QRectF room(left, 0, right - t.px(10) - left, height());
    const QFontMetricsF metrics(t.font(Type::Body));
    painter.setFont(t.font(Type::Body));
    painter.setPen(t.ink);
    painter.drawText(
        room, Qt::AlignVCenter | Qt::TextWordWrap,
        metrics.elidedText(qt(message_.reason), Qt::ElideRight, 2 * room.width() - t.px(70)));
}

} // namespace neuronlab
