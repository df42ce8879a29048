#include "ui/widgets/toast.h"

#include "ui/style/text.h"
#include "ui/style/theme.h"
#include "ui/widgets/announcement.h"
#include "ui/widgets/card.h"

#include <QPainter>

namespace neuronlab {
namespace {

constexpr int shownMilliseconds = 4000; ///< For each line.
constexpr int widest = 760;
constexpr int wrapping = Qt::AlignCenter | Qt::TextWordWrap;

bool coversACard(const QWidget& window, const QRect& place) {
    return std::ranges::any_of(window.findChildren<QWidget*>(), [&](const QWidget* part) {
        return dynamic_cast<const Card*>(part) != nullptr && part->isVisible() &&
               place.intersects({part->mapTo(&window, QPoint()), part->size()});
    });
}

} // namespace

Toast::Toast(QWidget& window) : QWidget(&window) {
    setAttribute(Qt::WA_TransparentForMouseEvents);
    markAsMessage(*this);
    timer_.setSingleShot(true);
    connect(&timer_, &QTimer::timeout, this, &QWidget::hide);
    followTheme(this, [this] { hide(); }); // It was placed for another size.
}

void Toast::say(QWidget& window, const QString& text) {
    auto* toast = window.findChild<Toast*>({}, Qt::FindDirectChildrenOnly);
    toast = toast != nullptr ? toast : new Toast(window);
    const Theme& t = theme();
    const QFontMetrics metrics(t.font(Type::Body));
    const QRect room(0, 0, std::min(window.width() - t.px(40), t.px(widest)) - t.px(36), 0);
    const QSize size = metrics.boundingRect(room, wrapping, text).size();
    const int count = qRound(1.0 * size.height() / metrics.lineSpacing());
    const int width = std::min(size.width(), room.width()) + t.px(36);
    toast->setAccessibleName(text);
    QRect place((window.width() - width) * 4 / 7, t.px(5), width, size.height() + t.px(16));
    if (coversACard(window, place)) {
        place.moveBottom(window.height() - t.px(5));
    }
    toast->setGeometry(place);
    toast->show();
    toast->raise();
    toast->update();
    toast->timer_.start(shownMilliseconds * count);
    announce(*toast);
}

void Toast::dismiss(QWidget& window) {
    if (auto* toast = window.findChild<Toast*>({}, Qt::FindDirectChildrenOnly)) {
        toast->hide();
    }
}

void Toast::paintEvent(QPaintEvent* /*event*/) {
    const Theme& t = theme();
    QPainter painter(this);
    painter.setRenderHint(QPainter::Antialiasing);
    painter.setPen(Qt::NoPen);
    painter.setBrush(t.ink);
    painter.drawRoundedRect(rect(), t.px(8), t.px(8));
    painter.setFont(t.font(Type::Body));
    painter.setPen(t.card);
    painter.drawText(rect().adjusted(t.px(17), 0, -t.px(17), 0), wrapping, accessibleName());
}

} // namespace neuronlab
