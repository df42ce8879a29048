#include "ui/widgets/card.h"

#include "ui/style/text.h"
#include "ui/style/theme.h"

#include <QAbstractScrollArea>
#include <QBoxLayout>
#include <QPaintEvent>
#include <QPainter>
#include <QRegularExpression>

namespace neuronlab {
namespace {

/// Of "Next step: row 3", it is "Row 3".
QString gistOf(const QString& title) {
    static const QRegularExpression lead(R"(^[^:：]+(: |：))");
    const QString gist = QString(title).remove(lead);
    return gist == title ? title : gist.left(1).toUpper() + gist.mid(1);
}

} // namespace

Card::Card(const QString& title, QWidget* parent)
    : QWidget(parent), title_(title), hasHeader_(!title.isEmpty()), column_(new QVBoxLayout(this)),
      tabs_(new QWidget), tools_(new QWidget) {
    setAttribute(Qt::WA_OpaquePaintEvent);
    setAccessibleName(title);
    setSizePolicy(QSizePolicy::Ignored, QSizePolicy::Ignored);
    auto* header = new QHBoxLayout;
    for (QWidget* part : {tabs_, tools_}) {
        auto* row = new QHBoxLayout(part);
        row->setSpacing(0);
        row->setContentsMargins({});
        header->addWidget(part, 0, Qt::AlignTop | (part == tabs_ ? Qt::AlignLeft : Qt::AlignRight));
    }
    column_->setSpacing(0);
    column_->addLayout(header);
    followTheme(this, [this] {
        const int margin = theme().px(6);
        for (QWidget* part : {tabs_, tools_}) {
            part->setFixedHeight(hasHeader_ ? headerHeight() - margin : 0);
        }
        column_->setContentsMargins(margin, margin, margin, margin);
    });
}

void Card::setTitle(const QString& title) {
    if (title != title_) {
        title_ = title;
        update(0, 0, width(), headerHeight());
    }
}

void Card::setFigure() {
    isFigure_ = true;
    for (QWidget* part : {tabs_, tools_}) {
        part->setMaximumWidth(0);
    }
    for (QWidget* child : findChildren<QWidget*>()) {
        child->setAttribute(Qt::WA_TransparentForMouseEvents); // It then draws no arrow or handle.
    }
    for (auto* area : findChildren<QAbstractScrollArea*>(Qt::FindDirectChildrenOnly)) {
        area->setVerticalScrollBarPolicy(Qt::ScrollBarAlwaysOff);
    }
}

void Card::setBare() {
    isBare_ = true;
    tools_->hide();
}

void Card::addTab(QWidget* tab) {
    tabs_->layout()->addWidget(tab);
}

void Card::drawHint(QPainter& painter, const QString& hint) const {
    if (hasHints()) {
        drawText(painter, {body().center().x(), body().bottom()}, Qt::AlignBottom, hint,
                 {theme().font(Type::Caption), theme().quiet}, body().width());
    }
}

void Card::addTool(QWidget* tool) {
    tools_->layout()->addWidget(tool);
}

void Card::setBody(QWidget* body) {
    column_->addWidget(body, 1);
}

int Card::headerHeight() const {
    return theme().px(34);
}

QRectF Card::body() const {
    const int padding = theme().padding();
    // Before its first layout a card is tiny. No view should have to reckon with negative room.
    const QSize least(theme().px(200), theme().px(130));
    return QRectF({}, size().expandedTo(least))
        .adjusted(padding, hasHeader_ ? headerHeight() : 0, -padding, -padding / 2.0);
}

void Card::paintEvent(QPaintEvent* /*event*/) {
    const Theme& t = theme();
    QPainter painter(this);
    painter.fillRect(rect(), t.card);
    if (!isFigure_) {
        // Only the corners are curved. Smoothing one large rounded shape costs a millisecond.
        const int radius = t.px(8);
        painter.setPen(t.border);
        painter.drawRect(rect().adjusted(0, 0, -1, -1));
        painter.setRenderHint(QPainter::Antialiasing);
        painter.setBrush(t.card);
        for (const int x : {0, width() - radius}) {
            for (const int y : {0, height() - radius}) {
                const QRect corner(x, y, radius, radius);
                painter.setClipRect(corner);
                painter.fillRect(corner, t.window);
                painter.drawEllipse(QPointF(x == 0 ? radius : x, y == 0 ? radius : y), radius - 0.5,
                                    radius - 0.5);
            }
        }
        painter.setClipping(false);
    }
    painter.setRenderHint(QPainter::Antialiasing);
    if (isFigure_ || tabs_->layout()->isEmpty()) {
        const QFont font = t.font(Type::Title);
        const int room = width() - t.padding() - t.px(10) - (isBare_ ? 0 : tools_->width());
        const QString shown =
            QFontMetrics(font).horizontalAdvance(title_) <= room ? title_ : gistOf(title_);
        const int size = std::max(t.px(12), shrunkToFit(font, shown, room).pixelSize());
        drawText(painter, QPointF(t.padding(), t.px(20)), Qt::AlignLeft, shown,
                 {t.font(size, font.weight()), t.ink}, room);
    }
    paintBody(painter);
}

} // namespace neuronlab
