#include "ui/widgets/toast.h"

#include "ui/widgets/announcement.h"
#include "ui/widgets/text.h"
#include "ui/widgets/theme.h"

#include <QPainter>

namespace neuronlab {
namespace {

constexpr int shownMilliseconds = 4000;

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
    const int wanted = QFontMetrics(t.font(Type::Body)).horizontalAdvance(text) + t.px(36);
    const int width = std::min(wanted, window.width() - t.px(40));
    toast->setAccessibleName(text);
    toast->setGeometry((window.width() - width) * 4 / 7, t.px(5), width, t.px(32));
    toast->show();
    toast->raise();
    toast->update();
    toast->timer_.start(shownMilliseconds);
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
    drawText(painter, QRectF(rect()).center(), Qt::AlignCenter, accessibleName(),
             {t.font(Type::Body), t.card}, width() - t.px(24));
}

} // namespace neuronlab
